#pragma once

#include "core/editing/symmetry.h"
#include "ui/canvas/tool.h"
#include "ui/shell/actions/action_registry.h"

#include <QActionGroup>

#include <algorithm>
#include <memory>
#include <vector>

namespace vivarium {

class Bars;
class Canvas;
class CellAccess;

/// The tools, which of them is in hand, and the settings that they draw with.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(CellAccess& cells, Bars& bars, Canvas& canvas);
    ~ToolBox() override;

    /// Lists the tool in the Edit menu, and if it has an icon in the toolbar. The first is in hand.
    void add(const Command& command, std::unique_ptr<Tool> tool);
    /// Null if there is none of that class.
    template <typename Wanted>
    [[nodiscard]] Wanted* find() const
    {
        for (const std::unique_ptr<Tool>& tool : m_tools) {
            if (auto* wanted = dynamic_cast<Wanted*>(tool.get()))
                return wanted;
        }
        return nullptr;
    }

    /// Always one of the current rule's states.
    [[nodiscard]] State drawingState() const { return m_drawingState; }
    void setDrawingState(State state);
    /// The state for a command that brings cells to life: the drawing state, unless that is 0.
    [[nodiscard]] State liveState() const { return std::max<State>(m_drawingState, 1); }

    [[nodiscard]] const Symmetry& symmetry() const { return m_symmetry; }
    void setSymmetry(const Symmetry& symmetry) { m_symmetry = symmetry; }

    [[nodiscard]] bool fillsRectangles() const { return m_fillsRectangles; }
    void setFillsRectangles(bool fills) { m_fillsRectangles = fills; }

signals:
    void drawingStateChanged();

private:
    CellAccess& m_cells;
    Bars& m_bars;
    Canvas& m_canvas;
    QActionGroup m_group{nullptr};
    std::vector<std::unique_ptr<Tool>> m_tools;
    State m_drawingState = 1;
    Symmetry m_symmetry;
    bool m_fillsRectangles = false;
};

} // namespace vivarium
