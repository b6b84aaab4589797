#pragma once

#include "core/editing/symmetry.h"
#include "core/session/task_runner.h"
#include "ui/canvas/stencil.h"
#include "ui/canvas/tool.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

#include <vector>

namespace vivarium {

class SelectionEditor;

/// Each click places a copy of a pattern: what was last copied or pasted, or selected when the tool was taken up.
class StampTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(StampTool)

public:
    StampTool(Context& context, SelectionEditor& editor);

    /// An empty pattern is ignored.
    void setCells(const Pattern& cells);
    /// Makes the selection the stamp, and lets go of it.
    void takeUp() override;
    void turn(Orientation orientation);

    [[nodiscard]] QString hint() const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& /*pointer*/) override {}
    void release(const Pointer& /*pointer*/) override {}
    void paintOverlay(QPainter& painter) override;

private:
    void prepareImages();

    Context& m_context;
    SelectionEditor& m_editor;
    Pattern m_cells;
    Motion m_turn;
    /// Turned and centred on the origin, and then one for each motion of that kind of symmetry.
    std::vector<Stencil> m_images;
    Symmetry::Kind m_imageSymmetry = Symmetry::Kind::None;
    TaskRunner m_imageTask{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
