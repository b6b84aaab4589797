#include "ui/editing/commands/random_fill_dialog.h"

#include "ui/editing/tools/symmetry_controls.h"
#include "ui/shell/number_box.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

#include <limits>
#include <utility>

namespace vivarium {

RandomFillDialog::RandomFillDialog(const Soup& soup, const QString& target, Tiling tiling, QWidget* parent)
    : QDialog(parent)
    , m_density(makeNumberBox(tr("Density"), 1, 100))
    , m_seed(makeNumberBox(tr("Seed"), 0, std::numeric_limits<int>::max()))
    , m_symmetry(new QComboBox)
{
    setWindowTitle(tr("Random Fill"));
    m_density->setObjectName("density");
    m_density->setSuffix(tr("%"));
    m_density->setValue(qRound(soup.density * 100));
    m_seed->setObjectName("seed");
    m_seed->setValue(static_cast<int>(soup.seed));
    m_symmetry->setObjectName("symmetry");
    m_symmetry->setAccessibleName(tr("Symmetry"));
    m_symmetry->addItems(SymmetryControls::names(tiling));
    m_symmetry->setCurrentIndex(std::to_underlying(soup.symmetry));

    auto* note = new QLabel(tr("%1\nThe same seed gives the same cells.").arg(target));
    note->setProperty("muted", true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Fill"));
    connect(buttons->addButton(tr("&New Seed"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            [this] { m_seed->setValue(newSeed()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(20, 18, 20, 16);
    form->setVerticalSpacing(10);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Density:"), m_density);
    form->addRow(tr("&Seed:"), m_seed);
    form->addRow(tr("S&ymmetry:"), m_symmetry);
    form->addRow(note);
    form->addRow(buttons);
    m_density->selectAll();
}

int RandomFillDialog::newSeed()
{
    return QRandomGenerator::global()->bounded(1'000'000);
}

Soup RandomFillDialog::soup() const
{
    return {m_density->value() / 100.0, static_cast<std::uint64_t>(m_seed->value()),
            static_cast<Symmetry::Kind>(m_symmetry->currentIndex())};
}

} // namespace vivarium
