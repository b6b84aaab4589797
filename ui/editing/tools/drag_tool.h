#pragma once

#include "ui/canvas/stencil.h"
#include "ui/canvas/tool.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

/// A tool that drags out a shape between two cells. It shows the shape and its size, and Esc gives it up.
class DragTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(DragTool)

public:
    explicit DragTool(Context& context);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    [[nodiscard]] bool scrollsView() const override { return m_drag && !m_drag->isClick; }
    [[nodiscard]] bool wantsKey(const QKeyEvent& event) const override;
    void pressKey(const QKeyEvent& event) override;
    void paintOverlay(QPainter& painter) override;

protected:
    struct Drag {
        Point from;
        Point to;
        Qt::KeyboardModifiers modifiers;
        bool isClick = true; ///< The pointer has hardly moved.
    };

    /// The shape on the grid. It may move the drag's end.
    [[nodiscard]] virtual Pattern shapeOf(Drag& drag) const = 0;
    virtual void paintShape(QPainter& painter, Stencil& shape, const Drag& drag) = 0;
    virtual void apply(const Pattern& shape, const Drag& drag) = 0;

    [[nodiscard]] Context& context() const { return m_context; }

private:
    void end();

    Context& m_context;
    std::optional<Drag> m_drag;
    QPointF m_start;
    QPointF m_position;
    Stencil m_shape;
};

} // namespace vivarium
