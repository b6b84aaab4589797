#include "ui/editing/rules/shape_controls.h"

#include "core/rules/variations.h"
#include "ui/editing/rules/shape_picture.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/number_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

#include <utility>

namespace vivarium {

namespace {

template <typename Change>
RuleEdit editOfShape(Change change)
{
    return [change](const Rule& rule) {
        RangeRule wide = std::get<RangeRule>(rule.family());
        change(wide);
        return withinItsCounts(wide);
    };
}

} // namespace

ShapeControls::ShapeControls(QWidget* parent)
    : QWidget(parent)
    , m_form(new QFormLayout)
    , m_shape(new QComboBox)
    , m_range(makeNumberBox(tr("Range"), 1, RangeRule::maxRange))
    , m_tiling(new QComboBox)
    , m_countsCentre(new QCheckBox(tr("Count the cell &itself")))
    , m_hint(makeHint())
    , m_picture(new ShapePicture)
{
    m_shape->setAccessibleName(tr("Shape of the neighbourhood"));
    m_shape->setMaxVisibleItems(20);
    // In the order of RangeRule::Shape, and of Tiling.
    m_shape->addItems({tr("Square"), tr("Diamond"), tr("Circle"), tr("Tight circle"), tr("Cross"), tr("Saltire"),
                       tr("Star"), tr("Hash"), tr("Checkerboard"), tr("Aligned checkerboard"), tr("Hexagon"),
                       tr("Asterisk"), tr("Tripod"), tr("Triangle"), tr("Gaussian"), tr("Custom"), tr("Weighted")});
    m_tiling->setAccessibleName(tr("Cells"));
    m_tiling->addItems({tr("Squares"), tr("Hexagons"), tr("Triangles")});
    m_form->addRow(tr("Shape:"), m_shape);
    m_form->addRow(tr("Range:"), m_range);
    m_form->addRow(tr("Cells:"), m_tiling);
    m_form->addRow(m_countsCentre);
    m_form->addRow(m_hint);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addLayout(m_form, 1);
    row->addSpacing(8);
    row->addWidget(m_picture);

    connect(m_shape, &QComboBox::activated, this, &ShapeControls::reshape);
    connect(m_range, &QSpinBox::valueChanged, this, &ShapeControls::reshape);
    connect(m_tiling, &QComboBox::activated, this, [this](int tiling) {
        emit edited(editOfShape([tiling](RangeRule& rule) { rule.weightsTiling = static_cast<Tiling>(tiling); }));
    });
    connect(m_countsCentre, &QCheckBox::clicked, this, [this](bool counts) {
        emit edited(editOfShape([counts](RangeRule& rule) { rule.countsCentre = counts; }));
    });
    connect(m_picture, &ShapePicture::cellChanged, this, [this](QPoint cell, int change) {
        emit edited([=](const Rule& rule) {
            return withCellChanged(std::get<RangeRule>(rule.family()), {cell.x(), cell.y()}, change);
        });
    });
}

void ShapeControls::setRule(const RangeRule& rule)
{
    const QSignalBlocker blocker(m_range);
    const bool isWeighted = rule.shape == RangeRule::Shape::Weighted;
    m_shape->setCurrentIndex(std::to_underlying(rule.shape));
    m_range->setMaximum(RangeRule::maxRangeOf(rule.shape));
    m_range->setValue(rule.range);
    m_tiling->setCurrentIndex(std::to_underlying(rule.tiling()));
    m_tiling->setEnabled(rule.hasOwnWeights());
    m_countsCentre->setChecked(rule.countsCentre);
    // Only Larger than Life's notation, with one interval in each list, can count the centre.
    m_countsCentre->setEnabled(rule.birth.size() == 1 && rule.survival.size() == 1 && !isWeighted);
    if (rule.columns() > ShapePicture::widestEdited)
        m_hint->setText(tr("Too large to draw in."));
    else if (isWeighted || rule.shape == RangeRule::Shape::Gaussian)
        m_hint->setText(tr("Click a cell for more weight, and right-click for less."));
    else
        m_hint->setText(tr("Click cells in the picture to draw your own."));
    m_picture->setRule(rule);
}

void ShapeControls::reshape()
{
    emit edited([range = m_range->value(), shape = static_cast<RangeRule::Shape>(m_shape->currentIndex())](
                    const Rule& rule) { return withRange(rule, range, shape); });
}

} // namespace vivarium
