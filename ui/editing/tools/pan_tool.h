#pragma once

#include "ui/canvas/canvas.h"
#include "ui/shell/context.h"

#include <utility>

namespace vivarium {

/// Drags the view, for pointers without a middle button.
class PanTool : public Tool {
public:
    explicit PanTool(Context& context)
        : m_canvas(context.canvas)
    {
    }

    [[nodiscard]] Purpose purpose() const override { return Purpose::Looks; }
    [[nodiscard]] QCursor cursor() const override { return m_position ? Qt::ClosedHandCursor : Qt::OpenHandCursor; }

    void press(const Pointer& pointer) override { m_position = pointer.position; }
    void drag(const Pointer& pointer) override
    {
        m_canvas.pan(pointer.position - *std::exchange(m_position, pointer.position));
    }
    void release(const Pointer& /*pointer*/) override { m_position.reset(); }

private:
    Canvas& m_canvas;
    std::optional<QPointF> m_position;
};

} // namespace vivarium
