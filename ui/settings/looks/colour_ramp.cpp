#include "ui/settings/looks/colour_ramp.h"

#include "core/render/palette.h"

#include <QPainter>

namespace vivarium {

ColourRamp::ColourRamp(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("The colours of a cell, from newborn to old"));
    setToolTip(accessibleName());
    setFixedHeight(18);
}

void ColourRamp::setLook(const Look& look)
{
    constexpr int liveAges = 80;
    const int trailSteps = look.trail > 0 ? 24 : 0;
    const Palette colours(look, Rule());
    m_strip = QImage(liveAges + trailSteps, 1, QImage::Format_RGB32);
    for (int age = 1; age <= liveAges; ++age)
        m_strip.setPixel(age - 1, 0, colours.colour(1, age));
    for (int step = 0; step < trailSteps; ++step)
        m_strip.setPixel(liveAges + step, 0, colours.colour(0, 1 + (step * look.trail / trailSteps)));
    update();
}

void ColourRamp::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(m_strip.scaled(size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

} // namespace vivarium
