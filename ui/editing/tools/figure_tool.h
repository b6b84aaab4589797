#pragma once

#include "core/editing/drawing.h"
#include "ui/editing/tools/drag_tool.h"

namespace vivarium {

/// Draws a line or a rectangle. Shift makes it regular, and Ctrl erases.
class FigureTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(FigureTool)

public:
    using DragTool::DragTool;

    [[nodiscard]] QString hint() const override;

private:
    [[nodiscard]] virtual Figure figure() const = 0;

    [[nodiscard]] Pattern shapeOf(Drag& drag) const override;
    void paintShape(QPainter& painter, Stencil& shape, const Drag& drag) override;
    void apply(const Pattern& shape, const Drag& drag) override;
    [[nodiscard]] Result<void> checkCopying(const Pattern& flat) const;
    [[nodiscard]] State inkOf(const Drag& drag) const;
};

class LineTool : public FigureTool {
public:
    using FigureTool::FigureTool;

private:
    [[nodiscard]] Figure figure() const override { return Figure::Line; }
};

class RectangleTool : public FigureTool {
public:
    using FigureTool::FigureTool;

private:
    [[nodiscard]] Figure figure() const override;
};

} // namespace vivarium
