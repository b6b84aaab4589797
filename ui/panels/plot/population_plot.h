#pragma once

#include "core/session/population/population_log.h"

#include <QPolygonF>
#include <QWidget>

namespace vivarium {

/// Draws population against generation. It reads out the sample under the pointer, or else the highest.
class PopulationPlot : public QWidget {
    Q_OBJECT

public:
    explicit PopulationPlot(QWidget* parent = nullptr);

    /// By rising generation.
    void setSamples(std::vector<PopulationSample> samples);
    [[nodiscard]] const std::vector<PopulationSample>& samples() const { return m_samples; }
    void setLogarithmic(bool isLogarithmic);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void readingChanged(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Tick {
        double position = 0;
        QString label;
    };

    void layOut();
    void showReading();
    [[nodiscard]] bool hasGapBefore(qsizetype index) const;
    void paintAxes(QPainter& painter) const;

    std::vector<PopulationSample> m_samples;
    bool m_isLogarithmic = false;
    std::optional<double> m_pointerX;

    QRectF m_frame;
    QPolygonF m_points; ///< One for each sample.
    QList<Tick> m_xTicks;
    QList<Tick> m_yTicks;
    qsizetype m_marked = 0;
};

} // namespace vivarium
