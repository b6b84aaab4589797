#pragma once

#include "core/editing/symmetry.h"
#include "core/rules/world.h"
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
    void setCells(const World& source);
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
    World m_source;
    std::vector<Orientation> m_turns;
    /// The turned cells, and their copies by each motion of the symmetry. They are made for these:
    std::vector<Stencil> m_images;
    Symmetry m_imageSymmetry;
    Rule m_imageRule;
    TaskRunner m_imageTask{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
