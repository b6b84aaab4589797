#pragma once

#include "core/analysis/measures.h"
#include "core/rules/rule.h"
#include "ui/canvas/stencil.h"

#include <QCoreApplication>
#include <QWidget>

#include <list>

class QCheckBox;
class QHBoxLayout;
class QLabel;

namespace vivarium {

/// A pattern's cells coloured by their own periods: as a picture with its key, and on request over the canvas.
class PeriodMapView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PeriodMapView)

public:
    explicit PeriodMapView(Canvas& canvas);

    /// It hides while the map is empty.
    void setMap(const std::vector<PeriodCells>& map, const Rule& rule);
    /// Does nothing unless the user has asked for it.
    void paintOnCanvas(QPainter& painter);

private:
    struct Layer {
        Stencil cells;
        QColor colour;
    };

    Canvas& m_canvas;
    QLabel* m_picture;
    QHBoxLayout* m_row;
    QWidget* m_key;
    QCheckBox* m_showsOnCanvas;
    std::list<Layer> m_layers;
};

} // namespace vivarium
