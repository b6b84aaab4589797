#pragma once

#include "ui/canvas/tool.h"

namespace vivarium {

class Canvas;

/// Drags the view, for pointers without a middle button.
class PanTool : public Tool {
public:
    explicit PanTool(Canvas& canvas);

    [[nodiscard]] Purpose purpose() const override { return Purpose::Looks; }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    [[nodiscard]] QCursor cursor() const override;

private:
    Canvas& m_canvas;
    std::optional<QPointF> m_position;
};

} // namespace vivarium
