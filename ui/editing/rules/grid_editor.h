#pragma once

#include "core/rules/topology.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace vivarium {

/// Picks the shape and size of a grid. It offers only what can be written after a rule.
class GridEditor : public QWidget {
    Q_OBJECT

public:
    explicit GridEditor(QWidget* parent = nullptr);

    /// Emits nothing. The unbounded plane leaves the size as it is, ready for the next bounded shape.
    void setTopology(const Topology& topology);
    [[nodiscard]] Topology topology() const;

signals:
    void edited();

private:
    /// Nothing for the unbounded plane.
    [[nodiscard]] std::optional<Topology::Shape> shape() const;
    void adaptToShape();
    void onEdit();

    QComboBox* m_shape;
    QLabel* m_explanation;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QComboBox* m_edges;
    QSpinBox* m_shift;
    bool m_isUpdating = false;
};

} // namespace vivarium
