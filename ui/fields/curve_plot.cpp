#include "ui/fields/curve_plot.h"

#include <QLocale>
#include <QPainter>

#include <cmath>

namespace vivarium {

CurvePlot::CurvePlot(const QString& title)
{
    setAccessibleName(title);
    setMinimumSize(100, 6 * fontMetrics().height());
}

void CurvePlot::setCurves(const QList<QPolygonF>& curves, const QRectF& range, const QString& remark)
{
    m_curves = curves;
    m_range = range;
    setAccessibleDescription(remark);
    update();
}

QPolygonF CurvePlot::sampled(double end, const std::function<double(double)>& function)
{
    constexpr int points = 200;
    QPolygonF curve;
    for (int index = 0; index <= points; ++index)
        curve << QPointF(end * index / points, function(end * index / points));
    return curve;
}

void CurvePlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int line = fontMetrics().height();
    const QRectF frame = QRectF(rect()).adjusted(0, line + 2, 0, -line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(frame, 4, 4);
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, accessibleName());
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignRight, accessibleDescription());
    if (m_range.isEmpty())
        return;

    const QColor muted = palette().color(QPalette::PlaceholderText);
    const auto figure = [](double value) {
        return QLocale().toString(value, value >= 1000 ? 'f' : 'g', value >= 1000 ? 0 : 3);
    };
    painter.setPen(muted);
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, figure(m_range.left()));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, figure(m_range.right()));
    const QRectF area = frame.adjusted(5, 5, -5, -5);
    const QTransform place = QTransform::fromTranslate(area.left(), area.bottom())
                                 .scale(area.width() / m_range.width(), -area.height() / m_range.height())
                                 .translate(-m_range.left(), -m_range.top());
    painter.setPen(QPen(muted, 1, Qt::DotLine));
    painter.drawLine(place.map(QLineF(m_range.left(), 0, m_range.right(), 0)));
    for (const QPolygonF& curve : std::as_const(m_curves)) {
        painter.setPen(&curve == &m_curves.constLast() ? QPen(palette().link(), 1.5) : QPen(muted, 1));
        painter.drawPolyline(place.map(curve));
    }
}

} // namespace vivarium
