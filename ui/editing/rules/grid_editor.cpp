#include "ui/editing/rules/grid_editor.h"

#include "ui/shell/form_parts.h"
#include "ui/shell/number_box.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace vivarium {

namespace {

constexpr int usualGridSide = 256;

} // namespace

GridEditor::GridEditor(QWidget* parent)
    : QWidget(parent)
    , m_shape(new QComboBox)
    , m_explanation(makeHint())
    , m_width(makeNumberBox(tr("Width"), 0, Topology::maxSide))
    , m_height(makeNumberBox(tr("Height"), 0, Topology::maxSide))
    , m_edges(new QComboBox)
    , m_shift(makeNumberBox(tr("Shift"), -Topology::maxSide, Topology::maxSide))
{
    // After the first, in the order of Topology::Shape.
    m_shape->addItem(tr("Unbounded plane"), tr("The world has no edges."));
    m_shape->addItem(tr("Dead edges"), tr("Nothing lives beyond the edges."));
    m_shape->addItem(tr("Torus"), tr("Each edge is joined to the opposite one."));
    m_shape->addItem(tr("Klein bottle"), tr("One pair of edges is joined back to front."));
    m_shape->addItem(tr("Cross-surface"), tr("Both pairs of edges are joined back to front."));
    m_shape->addItem(tr("Sphere"), tr("Top joins left, and bottom joins right."));
    m_explanation->setWordWrap(false);
    m_shape->setAccessibleName(tr("Shape"));
    m_edges->addItems({tr("at top and bottom"), tr("at left and right")});
    m_edges->setAccessibleName(tr("Shifted or twisted edges"));
    m_edges->setToolTip(tr("The edges that are shifted, and on a Klein bottle twisted"));
    m_shift->setToolTip(tr("How far a cell moves along the edge as it crosses it"));
    m_shift->setFixedWidth(m_width->sizeHint().width());
    m_width->setValue(usualGridSide);
    m_height->setValue(usualGridSide);

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Sha&pe:"), m_shape);
    form->addRow(QString(), m_explanation);
    form->addRow(tr("Size:"), makeRow({m_width, new QLabel(QStringLiteral("×")), m_height}));
    form->addRow(tr("Shift:"), makeRow({m_shift, m_edges}));

    for (QComboBox* box : {m_shape, m_edges})
        connect(box, &QComboBox::currentIndexChanged, this, &GridEditor::onEdit);
    for (QSpinBox* box : {m_width, m_height, m_shift})
        connect(box, &QSpinBox::valueChanged, this, &GridEditor::onEdit);
    adaptToShape();
}

void GridEditor::setTopology(const Topology& topology)
{
    if (topology == this->topology())
        return;
    const QScopedValueRollback updating(m_isUpdating, true);
    m_shape->setCurrentIndex(topology.isUnbounded() ? 0 : 1 + static_cast<int>(topology.shape));
    adaptToShape();
    if (topology.isUnbounded())
        return;
    const bool isKlein = topology.shape == Topology::Shape::KleinBottle;
    m_edges->setCurrentIndex((isKlein ? topology.twistsTopAndBottom : topology.shiftY == 0) ? 0 : 1);
    m_width->setValue(static_cast<int>(topology.width));
    m_height->setValue(static_cast<int>(topology.height));
    adaptToShape();
    m_shift->setValue(static_cast<int>(topology.shiftX + topology.shiftY));
}

Topology GridEditor::topology() const
{
    if (!shape() || (m_width->value() == 0 && m_height->value() == 0))
        return {};
    const bool topAndBottom = m_edges->currentIndex() == 0;
    return {.shape = *shape(),
            .width = m_width->value(),
            .height = m_height->value(),
            .shiftX = topAndBottom ? m_shift->value() : 0,
            .shiftY = topAndBottom ? 0 : m_shift->value(),
            .twistsTopAndBottom = topAndBottom && shape() == Topology::Shape::KleinBottle};
}

std::optional<Topology::Shape> GridEditor::shape() const
{
    if (m_shape->currentIndex() == 0)
        return std::nullopt;
    return static_cast<Topology::Shape>(m_shape->currentIndex() - 1);
}

void GridEditor::adaptToShape()
{
    using enum Topology::Shape;
    const QScopedValueRollback updating(m_isUpdating, true);
    m_explanation->setText(m_shape->currentData().toString());

    const bool mayBeUnlimited = !shape() || shape() == Plane || shape() == Torus;
    for (QSpinBox* side : {m_width, m_height}) {
        if (!mayBeUnlimited && side->value() == 0)
            side->setValue(usualGridSide);
        side->setMinimum(mayBeUnlimited ? 0 : 1);
        side->setSpecialValueText(mayBeUnlimited ? tr("Unlimited") : QString());
    }
    if (shape() == Sphere)
        m_height->setValue(m_width->value());
    m_width->setEnabled(shape().has_value());
    m_height->setEnabled(shape() && shape() != Sphere);

    const bool isShiftable = shape() == Torus && m_width->value() > 0 && m_height->value() > 0;
    const int edgeLength = (m_edges->currentIndex() == 0 ? m_width : m_height)->value();
    if (isShiftable)
        m_shift->setRange(1 - edgeLength, edgeLength - 1);
    else
        m_shift->setRange(0, shape() == KleinBottle && edgeLength % 2 == 0 ? 1 : 0);
    m_shift->setEnabled(m_shift->maximum() > 0);
    m_edges->setEnabled(isShiftable || shape() == KleinBottle);
}

void GridEditor::onEdit()
{
    if (m_isUpdating)
        return;
    adaptToShape();
    emit edited();
}

} // namespace vivarium
