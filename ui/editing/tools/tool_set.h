#pragma once

#include "ui/editing/tools/move_tool.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

class StampTool;

/// Fills the tool box, and gives the canvas its mover.
class ToolSet {
    Q_DECLARE_TR_FUNCTIONS(ToolSet)

public:
    ToolSet(Context& context, SelectionEditor& editor);

    [[nodiscard]] StampTool& stamp() const { return *m_stamp; }

private:
    MoveTool m_mover;
    StampTool* m_stamp = nullptr;
};

} // namespace vivarium
