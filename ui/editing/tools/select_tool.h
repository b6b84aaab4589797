#pragma once

#include "ui/editing/tools/drag_tool.h"

namespace vivarium {

class SelectionEditor;

/// A drag selects a rectangle, a double click an object, and a click nothing. Shift adds.
class SelectTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    SelectTool(Context& context, SelectionEditor& editor);

    [[nodiscard]] Purpose purpose() const override { return Purpose::Selects; }
    [[nodiscard]] QString hint() const override;
    void doubleClick(const Pointer& pointer) override;

private:
    [[nodiscard]] Pattern shapeOf(Drag& drag) const override;
    void paintShape(QPainter& painter, Stencil& shape, const Drag& drag) override;
    void apply(const Pattern& shape, const Drag& drag) override;

    SelectionEditor& m_editor;
};

} // namespace vivarium
