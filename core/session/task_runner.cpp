#include "core/session/task_runner.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QtConcurrentRun>

#include <mutex>
#include <utility>

namespace vivarium {

struct TaskRunner::Task {
    static constexpr int progressSteps = 1000;

    /// Held by whichever thread has the task. Qt's own locks would do, but ThreadSanitizer cannot see them.
    std::mutex turn;
    std::function<void(const Job&)> work;
    std::function<void()> done;
    QString label;
    bool isDroppedIfCancelled = false;
    std::stop_source stop;
    QFutureWatcher<void>* watcher = nullptr;

    static void perform(QPromise<void>& promise, Task* task)
    {
        const std::scoped_lock lock(task->turn);
        promise.setProgressRange(0, progressSteps);
        const auto report = [&promise](double done) { promise.setProgressValue(qRound(done * progressSteps)); };
        if (!task->isDroppedIfCancelled || !task->stop.stop_requested())
            std::exchange(task->work, {})({task->stop.get_token(), report});
    }
};

TaskRunner::TaskRunner(Order order)
    : m_order(order)
{
    if (order != Order::Parallel)
        m_pool.setMaxThreadCount(1);
}

TaskRunner::~TaskRunner()
{
    cancel();
    waitForDone();
}

TaskRunner::Progress TaskRunner::progress() const
{
    const Task& task = *m_tasks.front();
    const double steps = task.watcher->progressValue();
    return {task.label, steps > 0 ? std::optional(steps / Task::progressSteps) : std::nullopt};
}

void TaskRunner::cancelOldest()
{
    m_tasks.front()->stop.request_stop();
}

void TaskRunner::cancel()
{
    for (const std::unique_ptr<Task>& task : m_tasks)
        task->stop.request_stop();
}

void TaskRunner::waitForDone()
{
    m_pool.waitForDone();
    for (const std::unique_ptr<Task>& task : m_tasks)
        const std::scoped_lock takenBack(task->turn);
}

std::stop_source TaskRunner::start(std::function<void(const Job&)> work, std::function<void()> done,
                                   const QString& label)
{
    if (m_order == Order::NewestOnly)
        cancel();
    Task* task = m_tasks.emplace_back(std::make_unique<Task>()).get();
    {
        const std::scoped_lock lock(task->turn);
        task->work = std::move(work);
        task->done = std::move(done);
        task->label = label;
        task->isDroppedIfCancelled = m_order == Order::NewestOnly;
        task->watcher = new QFutureWatcher<void>(this);
        connect(task->watcher, &QFutureWatcherBase::finished, this, [this, task] { finish(task); });
        task->watcher->setFuture(QtConcurrent::run(&m_pool, &Task::perform, task));
    }
    if (m_tasks.size() == 1)
        emit idleChanged();
    return task->stop;
}

void TaskRunner::finish(Task* task)
{
    std::function<void()> done;
    {
        const std::scoped_lock takenBack(task->turn);
        if (!task->isDroppedIfCancelled || !task->stop.stop_requested())
            done = std::move(task->done);
    }
    task->watcher->deleteLater();
    m_tasks.remove_if([task](const std::unique_ptr<Task>& other) { return other.get() == task; });
    if (isIdle())
        emit idleChanged();
    if (done)
        done();
}

} // namespace vivarium
