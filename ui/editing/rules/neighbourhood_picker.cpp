#include "ui/editing/rules/neighbourhood_picker.h"

#include "ui/editing/rules/shape_picture.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

#include <array>
#include <utility>

namespace vivarium {

namespace {

constexpr int neighbourhoodIconSide = 36;

QIcon neighbourhoodIcon(NeighbourhoodPicker::Choice choice, const QWidget& widget)
{
    using enum RangeRule::Shape;
    const std::array<RangeRule, 6> shapes{{{1, Square},
                                           {1, Diamond},
                                           {1, Hexagon},
                                           {1, Triangle},
                                           {3, Circle},
                                           {.shape = Custom, .weights = {0, 0, 0, 0, 0, 1, 0, 1, 1}}}};
    QPixmap pixmap(QSize(neighbourhoodIconSide, neighbourhoodIconSide) * widget.devicePixelRatio());
    pixmap.setDevicePixelRatio(widget.devicePixelRatio());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintShape(painter, {0, 0, neighbourhoodIconSide, neighbourhoodIconSide}, shapes.at(std::to_underlying(choice)),
               widget.palette());
    painter.end();
    return pixmap;
}

} // namespace

NeighbourhoodPicker::NeighbourhoodPicker(QWidget* parent)
    : QWidget(parent)
    , m_buttons(new QButtonGroup(this))
{
    const std::array<std::pair<QString, QString>, 6> texts{{
        {tr("Eight"), tr("The eight cells that touch it (Moore)")},
        {tr("Four"), tr("The four cells that share a side with it (von Neumann)")},
        {tr("Hexagon"), tr("The six cells around it on a honeycomb")},
        {tr("Triangles"), tr("The twelve triangles that touch it")},
        {tr("Range"), tr("A shape of any size, or one that you draw (Larger than Life)")},
        {tr("Blocks"), tr("Blocks of four cells, which shift every generation (Margolus)")},
    }};
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (const auto& [name, explanation] : texts) {
        auto* button = new QToolButton;
        button->setText(name);
        button->setAccessibleName(name);
        button->setToolTip(explanation);
        button->setIcon(neighbourhoodIcon(static_cast<Choice>(row->count()), *this));
        button->setIconSize({neighbourhoodIconSide, neighbourhoodIconSide});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_buttons->addButton(button, row->count());
        row->addWidget(button, 1);
    }
    connect(m_buttons, &QButtonGroup::idClicked, this,
            [this](int button) { emit picked(static_cast<Choice>(button)); });
}

void NeighbourhoodPicker::setRule(const Rule& rule)
{
    const Choice choice = rule.visit(
        [](const NeighbourRule& counted) { return static_cast<Choice>(counted.neighbourhood); },
        [](const RangeRule& wide) { return wide.tiling() == Tiling::Triangular ? Choice::Triangles : Choice::Range; },
        [](const BlockRule&) { return Choice::Blocks; },
        [](const TreeRule& table) { return static_cast<Choice>(table.tree->neighbourhood); });
    m_buttons->button(std::to_underlying(choice))->setChecked(true);
}

} // namespace vivarium
