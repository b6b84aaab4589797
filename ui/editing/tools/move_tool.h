#pragma once

#include "ui/canvas/tool.h"
#include "ui/shell/context.h"

namespace vivarium {

class SelectionEditor;

/// The canvas's mover. It drags a floating piece whatever tool is in hand, and a selection for the select tool.
/// It also takes the click that commits a piece, so that the click draws nothing.
class MoveTool : public Tool {
public:
    MoveTool(Context& context, SelectionEditor& editor);

    [[nodiscard]] bool claims(const Pointer& pointer) const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;
    [[nodiscard]] bool scrollsView() const override { return m_isDragging; }
    [[nodiscard]] QCursor cursor() const override;

private:
    [[nodiscard]] bool isOnSelection(QPointF position) const;

    Context& m_context;
    SelectionEditor& m_editor;
    std::optional<Pointer> m_press;
    bool m_isDragging = false;
    Pointer m_last;
};

} // namespace vivarium
