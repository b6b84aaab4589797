#pragma once

#include "core/base/job.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <memory>
#include <optional>

class QStatusBar;

namespace vivarium {

class ProgressStrip;

/// Runs work off the window's thread. Work that takes long shows its progress and Cancel in the status bar.
class Tasks : public QObject {
    Q_OBJECT

public:
    /// File work goes one task at a time, so that reads and writes keep their order. Exports run in parallel, and
    /// quitting asks before it cancels one.
    enum class Lane { Files, Parallel, Exports };

    explicit Tasks(QStatusBar& statusBar);
    /// Cancels what is left and waits for it.
    ~Tasks() override;

    /// Calls `work(job)` on another thread, and then `done(result)` on this one, also after Cancel.
    /// `label` is plain text. The stop source that this returns cancels the task.
    template <typename Work, typename Done>
    std::stop_source run(Lane lane, const QString& label, Work work, Done done)
    {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Job&>>>();
        return start(
            lane, label, [result, work = std::move(work)](const Job& job) { result->emplace(work(job)); },
            [result, done = std::move(done)] { done(std::move(**result)); });
    }

    [[nodiscard]] bool isIdle() const { return m_tasks.isEmpty(); }
    [[nodiscard]] bool isBusy(Lane lane) const;
    /// Cancels the task whose progress is showing, and says whether there was one.
    bool cancelShown();

private:
    struct Task;

    std::stop_source start(Lane lane, const QString& label, std::function<void(const Job&)> work,
                           std::function<void()> done);
    void showProgress();

    QList<std::shared_ptr<Task>> m_tasks;
    ProgressStrip* m_strip;
    QTimer m_progressTimer;
    QThreadPool m_filePool;
    QThreadPool m_parallelPool;
};

} // namespace vivarium
