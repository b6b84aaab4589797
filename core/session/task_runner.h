#pragma once

#include "core/base/job.h"
#include "core/base/result.h"

#include <QObject>
#include <QThreadPool>

#include <list>
#include <memory>
#include <mutex>
#include <optional>

namespace vivarium {

/// Runs work on other threads, and hands the results back to the thread that owns the runner.
class TaskRunner : public QObject {
    Q_OBJECT

public:
    /// With NewestOnly, starting a task cancels those before it, and a cancelled task is never heard of again.
    enum class Order { Parallel, InOrder, NewestOnly };

    struct Progress {
        QString label;
        std::optional<double> fraction; ///< Nothing until the work reports one.
    };

    explicit TaskRunner(Order order);
    /// Cancels what is left and waits for it.
    ~TaskRunner() override;

    /// Calls `work(job)` on another thread, and then `done(result)` on this one, also after Cancel.
    /// The stop source that this returns cancels the task. If memory runs out, a Result says so, and for any other
    /// type `done` is not called.
    template <typename Work, typename Done>
    std::stop_source run(Work work, Done done, const QString& label = {})
    {
        using Answer = std::invoke_result_t<Work, const Job&>;
        auto result = std::make_shared<std::optional<Answer>>();
        auto deliver = [result, done = std::move(done)] {
            if (*result)
                done(std::move(**result));
            else if constexpr (requires { typename Answer::unexpected_type; })
                done(Answer(outOfMemory()));
        };
        return start([result, work = std::move(work)](const Job& job) { result->emplace(work(job)); },
                     std::move(deliver), label);
    }

    [[nodiscard]] bool isIdle() const { return m_tasks.empty(); }
    /// Of the oldest task. There must be one.
    [[nodiscard]] Progress progress() const;
    void cancelOldest();
    void cancel();
    /// Blocks until the work is over. The results still come through the event loop.
    void waitForDone();

signals:
    void idleChanged();

private:
    struct Task;

    [[nodiscard]] static std::unexpected<Error> outOfMemory();
    std::stop_source start(std::function<void(const Job&)> work, std::function<void()> done, const QString& label);
    void finish(Task* task);

    Order m_order;
    std::list<std::unique_ptr<Task>> m_tasks;
    /// Taken whenever a task changes threads. Qt's own locks would do, but ThreadSanitizer cannot see them.
    std::mutex m_handOver;
    QThreadPool m_pool;
};

} // namespace vivarium
