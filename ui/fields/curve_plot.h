#pragma once

#include <QWidget>

namespace vivarium {

/// A small plot with a title, and figures at the ends of its axes. The last curve stands out.
class CurvePlot : public QWidget {
    Q_OBJECT

public:
    explicit CurvePlot(const QString& title);

    /// `range` is in the curves' units, with its top the lowest value.
    void setCurves(const QList<QPolygonF>& curves, const QRectF& range, const QString& remark = {});
    [[nodiscard]] const QList<QPolygonF>& curves() const { return m_curves; }
    /// 200 points of a function, from 0 to `end`.
    [[nodiscard]] static QPolygonF sampled(double end, const std::function<double(double)>& function);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<QPolygonF> m_curves;
    QRectF m_range;
};

} // namespace vivarium
