#pragma once

#include "core/pattern/tile.h"
#include "ui/canvas/tool.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

#include <memory>

namespace vivarium {

/// Draws the chosen state along the pointer's path, or erases if the stroke starts on a cell in that state.
class PencilTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PencilTool)

public:
    explicit PencilTool(Context& context);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void paintOverlay(QPainter& painter) override;

private:
    void drawTo(Point cell);

    Context& m_context;
    std::optional<Point> m_lastCell;
    /// During a run, what the stroke starts on is known only once the simulation has answered.
    std::shared_ptr<std::optional<State>> m_ink;
};

} // namespace vivarium
