#include "ui/panels/plot/population_plot.h"

#include "core/session/wording.h"
#include "ui/panels/plot/plot_axis.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace vivarium {

namespace {

constexpr int tickDigits = 7;
constexpr int labelGap = 6;

/// The same picture from at most two points in each column of pixels.
QPolygonF coarsened(const QPolygonF& points)
{
    QPolygonF line;
    for (auto from = points.begin(); from != points.end();) {
        const auto to = std::ranges::lower_bound(from, points.end(), std::floor(from->x()) + 1, {}, &QPointF::x);
        const auto [top, bottom] = std::ranges::minmax_element(from, to, {}, &QPointF::y);
        line << *std::min(top, bottom) << *std::max(top, bottom);
        from = to;
    }
    return line;
}

} // namespace

PopulationPlot::PopulationPlot(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Population by generation"));
    setMouseTracking(true);
    setMinimumSize(200, 80);
}

void PopulationPlot::setSamples(std::vector<PopulationSample> samples)
{
    m_samples = std::move(samples);
    layOut();
}

void PopulationPlot::setLogarithmic(bool isLogarithmic)
{
    m_isLogarithmic = isLogarithmic;
    layOut();
}

QSize PopulationPlot::sizeHint() const
{
    return {400, 9 * fontMetrics().height()};
}

void PopulationPlot::layOut()
{
    m_points.clear();
    m_xTicks.clear();
    m_yTicks.clear();
    if (m_samples.empty()) {
        showReading();
        return;
    }
    const QFontMetrics metrics = fontMetrics();
    const int digit = metrics.horizontalAdvance(u'0');
    m_frame = QRectF(rect()).adjusted(0, metrics.height() / 2.0, -4 * digit, -(metrics.height() + labelGap));

    const auto [lowest, highest] = std::ranges::minmax_element(m_samples, {}, &PopulationSample::population);
    const int rows = std::max(static_cast<int>(m_frame.height() / (1.6 * metrics.height())), 2);
    const PlotAxis up = m_isLogarithmic ? PlotAxis::logarithmic(lowest->population, highest->population, rows)
                                        : PlotAxis::rounded(0, highest->population, rows);
    const auto yOf = [&](const BigInt& value) { return m_frame.bottom() - (up.placeOf(value) * m_frame.height()); };
    for (const BigInt& tick : up.ticks()) {
        m_yTicks.append({yOf(tick), formatNumber(tick, tickDigits)});
        m_frame.setLeft(std::max<double>(m_frame.left(), metrics.horizontalAdvance(m_yTicks.last().label) + labelGap));
    }

    // Far from generation 0, short labels would all read the same.
    const BigInt& first = m_samples.front().generation;
    const BigInt last = std::max<BigInt>(m_samples.back().generation, first + 10);
    const bool countsFromFirst = first > 10 * (last - first) && last >= 10'000'000;
    const BigInt origin = countsFromFirst ? first : BigInt(0);
    const PlotAxis along =
        PlotAxis::linear(first - origin, last - origin, std::max(static_cast<int>(m_frame.width()) / (12 * digit), 2));
    const auto xOf = [&](const BigInt& value) { return m_frame.left() + (along.placeOf(value) * m_frame.width()); };
    for (const BigInt& tick : along.ticks()) {
        const QString label = formatNumber(tick == 0 ? origin : tick, tickDigits);
        m_xTicks.append({xOf(tick), countsFromFirst && tick != 0 ? u'+' + label : label});
    }

    for (const auto& [generation, population] : m_samples)
        m_points << QPointF(xOf(generation - origin), yOf(population));
    showReading();
}

void PopulationPlot::showReading()
{
    QString reading;
    if (!m_samples.empty()) {
        const auto distance = [this](QPointF point) { return std::abs(point.x() - *m_pointerX); };
        m_marked = m_pointerX
                       ? std::ranges::min_element(m_points, {}, distance) - m_points.begin()
                       : std::ranges::max_element(m_samples, {}, &PopulationSample::population) - m_samples.begin();
        const auto& [generation, population] = m_samples[m_marked];
        reading = (m_pointerX ? tr("Population %1\nat generation %2") : tr("Highest seen: %1\nat generation %2"))
                      .arg(formatNumber(population, 15), formatNumber(generation, 15));
    }
    setAccessibleDescription(reading);
    emit readingChanged(reading);
    update();
}

/// Whether so much went unseen that a solid line would mislead.
bool PopulationPlot::hasGapBefore(qsizetype index) const
{
    return m_points[index].x() - m_points[index - 1].x() > 24 &&
           m_samples[index].generation - m_samples[index - 1].generation > 8;
}

void PopulationPlot::paintAxes(QPainter& painter) const
{
    const QColor text = palette().color(QPalette::PlaceholderText);
    const double lineHeight = fontMetrics().height();
    for (const auto& [y, label] : m_yTicks) {
        painter.setPen(palette().color(QPalette::Midlight));
        painter.drawLine(QLineF(m_frame.left(), y, m_frame.right(), y));
        painter.setPen(text);
        painter.drawText(QRectF(0, y - (lineHeight / 2), m_frame.left() - labelGap, lineHeight),
                         Qt::AlignRight | Qt::AlignAbsolute | Qt::TextDontClip, label);
    }
    for (const auto& [x, label] : m_xTicks) {
        const double half = fontMetrics().horizontalAdvance(label) / 2.0;
        painter.drawLine(QLineF(x, m_frame.bottom(), x, m_frame.bottom() + 3));
        painter.drawText(QPointF(std::max(x - half, 0.0), m_frame.bottom() + labelGap + fontMetrics().ascent()), label);
    }
}

void PopulationPlot::paintEvent(QPaintEvent* /*event*/)
{
    if (m_points.isEmpty())
        return;
    QPainter painter(this);
    paintAxes(painter);

    const QColor accent = palette().color(QPalette::Link);
    QPolygonF area = coarsened(m_points);
    area << QPointF(m_points.last().x(), m_frame.bottom()) << QPointF(m_points.first().x(), m_frame.bottom());
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(accent.red(), accent.green(), accent.blue(), 36));
    painter.drawPolygon(area);

    // A wider pen takes far longer over a jagged line.
    painter.setRenderHint(QPainter::Antialiasing);
    qsizetype from = 0;
    for (qsizetype to = 1; to <= m_points.size(); ++to) {
        if (to < m_points.size() && !hasGapBefore(to))
            continue;
        painter.setPen(QPen(accent, 0));
        painter.drawPolyline(coarsened(m_points.mid(from, to - from)));
        painter.setPen(QPen(accent, 0, Qt::DotLine));
        painter.drawPolyline(m_points.mid(to - 1, 2));
        from = to;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(accent);
    painter.drawEllipse(m_points.last(), 2.5, 2.5);
    painter.setPen(palette().color(QPalette::Text));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(m_points[m_marked], 3.5, 3.5);
}

void PopulationPlot::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void PopulationPlot::mouseMoveEvent(QMouseEvent* event)
{
    m_pointerX = event->position().x();
    showReading();
}

void PopulationPlot::leaveEvent(QEvent* /*event*/)
{
    m_pointerX.reset();
    showReading();
}

} // namespace vivarium
