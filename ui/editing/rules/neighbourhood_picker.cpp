#include "ui/editing/rules/neighbourhood_picker.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

#include <array>

namespace vivarium {

namespace {

/// Buttons are numbered by Neighbourhood, and from here on by RangeRule::Shape.
constexpr int firstShapeButton = 3;
constexpr int neighbourhoodIconSide = 36;

QIcon neighbourhoodIcon(int button, const QWidget& widget)
{
    const bool showsHexagons = button == static_cast<int>(Neighbourhood::Hexagonal);
    RangeRule drawn;
    if (button >= firstShapeButton)
        drawn = {.range = 3, .shape = static_cast<RangeRule::Shape>(button - firstShapeButton)};
    else if (button == static_cast<int>(Neighbourhood::VonNeumann))
        drawn.shape = RangeRule::Shape::Diamond;

    QPixmap pixmap(QSize(neighbourhoodIconSide, neighbourhoodIconSide) * widget.devicePixelRatio());
    pixmap.setDevicePixelRatio(widget.devicePixelRatio());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(neighbourhoodIconSide / 2.0, neighbourhoodIconSide / 2.0);
    const double pitch = drawn.range == 1 ? 11 : 5;
    for (int dy = -drawn.range; dy <= drawn.range; ++dy) {
        for (int dx = -drawn.reach(dy); dx <= drawn.reach(dy); ++dx) {
            painter.setBrush(widget.palette().color(dx == 0 && dy == 0 ? QPalette::ButtonText : QPalette::Link));
            if (!showsHexagons)
                painter.drawRect(QRectF(((dx - 0.5) * pitch) + 0.5, ((dy - 0.5) * pitch) + 0.5, pitch - 1, pitch - 1));
            else if (dx * dy != -1)
                painter.drawEllipse(QPointF(dx - (dy / 2.0), dy * 0.87) * (pitch + 1), pitch / 2, pitch / 2);
        }
    }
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
        {tr("Square"), tr("A square of any range (Larger than Life)")},
        {tr("Diamond"), tr("A diamond of any range (Larger than Life)")},
        {tr("Circle"), tr("A circle of any range (Larger than Life)")},
    }};
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (const auto& [name, explanation] : texts) {
        auto* button = new QToolButton;
        button->setText(name);
        button->setAccessibleName(name);
        button->setToolTip(explanation);
        button->setIcon(neighbourhoodIcon(row->count(), *this));
        button->setIconSize({neighbourhoodIconSide, neighbourhoodIconSide});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_buttons->addButton(button, row->count());
        row->addWidget(button, 1);
    }
    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int button) {
        if (button < firstShapeButton)
            emit neighbourhoodPicked(static_cast<Neighbourhood>(button));
        else
            emit shapePicked(static_cast<RangeRule::Shape>(button - firstShapeButton));
    });
}

void NeighbourhoodPicker::setRule(const Rule& rule)
{
    const int button = rule.visit([](const NeighbourRule& counted) { return static_cast<int>(counted.neighbourhood); },
                                  [](const RangeRule& wide) { return firstShapeButton + static_cast<int>(wide.shape); },
                                  [](const TreeRule& table) { return static_cast<int>(table.tree->neighbourhood); });
    m_buttons->button(button)->setChecked(true);
}

} // namespace vivarium
