#pragma once

#include "core/base/geometry.h"
#include "core/rules/topology.h"

#include <QWidget>

#include <functional>
#include <optional>
#include <vector>

class QLabel;
class QPainter;
class QTreeView;

namespace vivarium {

class Canvas;

/// Places on the canvas, listed by their top left cells, under buttons that step through them.
class PlaceList : public QWidget {
    Q_OBJECT

public:
    /// The text in one of the columns after x and y, which are counted from 0.
    using Detail = std::function<QString(int row, int column)>;

    PlaceList(Canvas& canvas, const QString& name, const QStringList& detailHeadings, QAction& previous, QAction& next);

    /// `places` must be in reading order. The current one stays so if it is still there.
    void setPlaces(std::vector<Rect> places, const Topology& grid, Detail detail);
    void clear() { setPlaces({}, {}, {}); }
    /// Goes to the next place or the previous, and round at the ends. It goes on from one that is no longer listed.
    void step(bool isForwards);

    /// -1 if there is none.
    [[nodiscard]] int currentRow() const;
    void paintCurrent(QPainter& painter) const;

signals:
    void currentChanged();

private:
    class Model;

    void showCurrent();
    void showPosition();

    Canvas& m_canvas;
    Model* m_model;
    QTreeView* m_view;
    QLabel* m_position;
    Topology m_grid;
    std::optional<Rect> m_lastVisited;
    bool m_isRefilling = false;
};

} // namespace vivarium
