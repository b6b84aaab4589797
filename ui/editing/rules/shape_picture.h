#pragma once

#include "core/rules/range_rule.h"

#include <QWidget>

namespace vivarium {

/// Draws the cells that a rule counts, on its tiling, as large as fits. Heavier cells are stronger.
void paintShape(QPainter& painter, const QRectF& area, const RangeRule& rule, const QPalette& palette);

/// A rule's neighbourhood, in which cells can be changed with the mouse or the keys.
class ShapePicture : public QWidget {
    Q_OBJECT

public:
    /// Beyond this the cells are too small to hit.
    static constexpr int widestEdited = 12;

    explicit ShapePicture(QWidget* parent = nullptr);

    void setRule(const RangeRule& rule);

signals:
    /// `change` is 1 or -1.
    void cellChanged(QPoint offset, int change);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    RangeRule m_rule;
    QPoint m_cursor;
};

} // namespace vivarium
