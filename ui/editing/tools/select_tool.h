#pragma once

#include "ui/editing/selection/handles.h"
#include "ui/editing/tools/drag_tool.h"

namespace vivarium {

class SelectionEditor;

/// A drag selects a rectangle, a double click an object, and a click nothing. With Shift the first two add, and a
/// click resizes, as a drag of a handle does.
class SelectTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    SelectTool(Context& context, SelectionEditor& editor);

    [[nodiscard]] Purpose purpose() const override { return Purpose::Selects; }
    [[nodiscard]] QString hint() const override;
    void press(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    [[nodiscard]] QCursor cursor() const override { return m_handle ? m_handle->cursor() : Qt::CrossCursor; }

private:
    [[nodiscard]] Pattern shapeOf(Drag& drag) const override;
    void paintShape(QPainter& painter, Stencil& shape, const Drag& drag) override;
    void apply(const Pattern& shape, const Drag& drag) override;

    SelectionEditor& m_editor;
    std::optional<Handle> m_handle;
    Point m_pressed;
    Pattern m_selectedAtPress;
};

} // namespace vivarium
