#pragma once

#include "ui/canvas/tool.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

/// A click fills the area of one state around it.
class FloodTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(FloodTool)

public:
    explicit FloodTool(Context& context)
        : m_context(context)
    {
    }

    void press(const Pointer& pointer) override;
    void drag(const Pointer& /*pointer*/) override {}
    void release(const Pointer& /*pointer*/) override {}
    [[nodiscard]] QString hint() const override;

private:
    Context& m_context;
};

} // namespace vivarium
