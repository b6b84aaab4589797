#include "ui/settings/looks/colour_ramp.h"

#include "core/render/palette.h"

#include <QPainter>

namespace vivarium {

namespace {

constexpr int stripHeight = 16;
constexpr int liveAges = 80;

} // namespace

ColourRamp::ColourRamp(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("The colours of a cell, from newborn to old"));
    setToolTip(accessibleName());
    setFixedHeight(stripHeight + fontMetrics().height() + 2);
}

void ColourRamp::setLook(const Look& look)
{
    const int trailSteps = look.trail > 0 ? 24 : 0;
    const bool ages = look.scheme != Scheme::Plain && look.scheme != Scheme::State;
    m_captions = {ages ? tr("newborn") : tr("alive"), ages ? tr("%1 generations old").arg(liveAges) : QString(),
                  tr("dead")};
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
    painter.drawRoundedRect(QRectF(0.5, 0.5, width() - 1, stripHeight - 1), 5, 5);

    const int split = width() * liveAges / std::max(m_strip.width(), 1);
    const QRect living(0, stripHeight, split, height() - stripHeight);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(living, Qt::AlignLeft | Qt::AlignVCenter, m_captions.value(0));
    painter.drawText(living, Qt::AlignRight | Qt::AlignVCenter, m_captions.value(1));
    painter.drawText(QRect(split, living.y(), width() - split, living.height()), Qt::AlignRight | Qt::AlignVCenter,
                     m_captions.value(2));
}

} // namespace vivarium
