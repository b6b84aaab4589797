#pragma once

#include "core/rules/topology.h"

#include <QDialog>

class QButtonGroup;
class QSpinBox;

namespace vivarium {

/// Asks for the grid of a new document: the unbounded plane, a torus, dead edges, or a continuous world.
class NewDocumentDialog : public QDialog {
    Q_OBJECT

public:
    enum class Grid { Plane, Torus, DeadEdges, Lenia, SmoothLife };

    NewDocumentDialog(Grid grid, QSize size, QWidget* parent);

    [[nodiscard]] Grid grid() const;
    [[nodiscard]] QSize gridSize() const;
    [[nodiscard]] Topology topology() const;

private:
    QButtonGroup* m_grids;
    QSpinBox* m_width;
    QSpinBox* m_height;
};

} // namespace vivarium
