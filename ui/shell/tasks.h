#pragma once

#include "core/session/task_runner.h"

#include <QTimer>

#include <array>
#include <utility>

class QStatusBar;

namespace vivarium {

class ProgressStrip;

/// The window's background work. What takes long shows its progress and Cancel in the status bar.
class Tasks : public QObject {
public:
    /// File work goes one task at a time, so that reads and writes keep their order. Exports run in parallel, and
    /// quitting asks before it cancels one.
    enum class Lane { Files, Parallel, Exports };

    explicit Tasks(QStatusBar& statusBar);

    /// See `TaskRunner::run`. `label` is plain text.
    template <typename Work, typename Done>
    std::stop_source run(Lane lane, const QString& label, Work work, Done done)
    {
        return m_lanes.at(std::to_underlying(lane)).run(std::move(work), std::move(done), label);
    }

    [[nodiscard]] bool isIdle() const;
    [[nodiscard]] bool isBusy(Lane lane) const { return !m_lanes.at(std::to_underlying(lane)).isIdle(); }
    /// Cancels the task whose progress is showing, and says whether there was one.
    bool cancelShown();

private:
    [[nodiscard]] TaskRunner& shownLane();

    ProgressStrip* m_strip;
    QTimer m_progressTimer;
    std::array<TaskRunner, 3> m_lanes{TaskRunner(TaskRunner::Order::InOrder), TaskRunner(TaskRunner::Order::Parallel),
                                      TaskRunner(TaskRunner::Order::Parallel)};
};

} // namespace vivarium
