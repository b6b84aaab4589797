#pragma once

#include "core/editing/drawing.h"
#include "ui/tools/drag_tool.h"

#include <functional>

namespace vivarium {

/// Draws a line or a rectangle. Shift makes it regular, and Ctrl erases.
class FigureTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(FigureTool)

public:
    FigureTool(Context& context, std::function<Figure()> figure);

    [[nodiscard]] QString hint() const override;

private:
    [[nodiscard]] Pattern shapeOf(Drag& drag) const override;
    void paintShape(QPainter& painter, Stencil& shape, const Drag& drag) override;
    void apply(const Pattern& shape, const Drag& drag) override;
    [[nodiscard]] State inkOf(const Drag& drag) const;

    std::function<Figure()> m_figure;
};

} // namespace vivarium
