#include "ui/files/new_document_dialog.h"

#include "ui/shell/number_box.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

#include <utility>

namespace vivarium {

NewDocumentDialog::NewDocumentDialog(Grid grid, QSize size, QWidget* parent)
    : QDialog(parent)
    , m_grids(new QButtonGroup(this))
    , m_width(makeNumberBox({}, 1, static_cast<int>(Topology::maxSide)))
    , m_height(makeNumberBox({}, 1, static_cast<int>(Topology::maxSide)))
{
    setWindowTitle(tr("New Pattern"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(2);
    column->setSizeConstraint(QLayout::SetFixedSize);

    const auto addGrid = [&](Grid choice, const QString& name, const QString& explanation) {
        auto* button = new QRadioButton(name);
        button->setAccessibleDescription(explanation);
        m_grids->addButton(button, std::to_underlying(choice));
        button->setChecked(choice == grid);
        auto* label = new QLabel(explanation);
        label->setProperty("muted", true);
        label->setContentsMargins(22, 0, 0, 10);
        column->addWidget(button);
        column->addWidget(label);
    };
    addGrid(Grid::Plane, tr("&Plane"), tr("No edges: patterns can grow and travel for ever."));
    addGrid(Grid::Torus, tr("&Torus"), tr("What leaves at one edge comes back at the other."));
    addGrid(Grid::DeadEdges, tr("&Dead edges"), tr("Nothing lives beyond the edges."));
    addGrid(Grid::Lenia, tr("&Lenia"), tr("Soft creatures, in cells that are any number from 0 to 1."));
    addGrid(Grid::SmoothLife, tr("&SmoothLife"), tr("Life's own rule, made continuous."));

    auto* sizes = new QWidget;
    auto* form = new QFormLayout(sizes);
    form->setContentsMargins(0, 6, 0, 16);
    for (QSpinBox* side : {m_width, m_height})
        side->setSuffix(tr(" cells"));
    m_width->setValue(size.width());
    m_height->setValue(size.height());
    form->addRow(tr("&Width:"), m_width);
    form->addRow(tr("&Height:"), m_height);
    column->addWidget(sizes);
    const auto enableSizes = [this, sizes] { sizes->setEnabled(this->grid() != Grid::Plane); };
    connect(m_grids, &QButtonGroup::idToggled, this, enableSizes);
    enableSizes();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    column->addWidget(buttons);
}

NewDocumentDialog::Grid NewDocumentDialog::grid() const
{
    return static_cast<Grid>(std::max(m_grids->checkedId(), 0));
}

QSize NewDocumentDialog::gridSize() const
{
    return {m_width->value(), m_height->value()};
}

Topology NewDocumentDialog::topology() const
{
    if (grid() == Grid::Plane)
        return {};
    return {grid() == Grid::Torus ? Topology::Shape::Torus : Topology::Shape::Plane, m_width->value(),
            m_height->value()};
}

} // namespace vivarium
