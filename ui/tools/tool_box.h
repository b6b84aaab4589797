#pragma once

#include "core/pattern/tile.h"
#include "ui/actions/action_registry.h"
#include "ui/canvas/tool.h"

#include <QActionGroup>

#include <memory>
#include <vector>

namespace vivarium {

class Bars;
class Canvas;

/// The tools, which of them is in hand, and the state that they draw.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(ActionRegistry& actions, Bars& bars, Canvas& canvas);
    ~ToolBox() override;

    /// Lists the tool in the Edit menu and the toolbar. The first is in hand; triggering an action takes up its tool.
    QAction* add(const Command& command, std::unique_ptr<Tool> tool);

    /// Always one of the current rule's states.
    [[nodiscard]] State drawingState() const { return m_drawingState; }
    void setDrawingState(State state);

signals:
    void drawingStateChanged();

private:
    ActionRegistry& m_actions;
    Bars& m_bars;
    Canvas& m_canvas;
    QActionGroup m_group{nullptr};
    std::vector<std::unique_ptr<Tool>> m_tools;
    State m_drawingState = 1;
};

} // namespace vivarium
