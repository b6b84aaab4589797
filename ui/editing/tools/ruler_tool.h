#pragma once

#include "core/analysis/parts.h"
#include "core/session/task_runner.h"
#include "ui/canvas/tool.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

/// Measures from one cell to another, and from a ship to another of its kind.
class RulerTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RulerTool)

public:
    explicit RulerTool(Context& context);

    [[nodiscard]] Purpose purpose() const override { return Purpose::Looks; }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    [[nodiscard]] bool scrollsView() const override { return true; }
    [[nodiscard]] bool wantsKey(const QKeyEvent& event) const override;
    void pressKey(const QKeyEvent& /*event*/) override { finish(); }
    void finish() override;
    void paintOverlay(QPainter& painter) override;
    [[nodiscard]] QString hint() const override;

    /// Empty while nothing is measured.
    [[nodiscard]] QString reading() const;

private:
    void show();

    Context& m_context;
    std::optional<Point> m_from;
    Point m_to;
    std::optional<ShipGap> m_gap;
    int m_measurement = 0;
    TaskRunner m_finding{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
