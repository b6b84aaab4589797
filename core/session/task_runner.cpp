#include "core/session/task_runner.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QtConcurrentRun>

#include <mutex>
#include <new>
#include <utility>

namespace vivarium {

namespace {

void passThrough(std::mutex& handOver)
{
    const std::scoped_lock lock(handOver);
}

} // namespace

struct TaskRunner::Task {
    static constexpr int progressSteps = 1000;

    std::function<void(const Job&)> work;
    std::function<void()> done;
    QString label;
    bool isDroppedIfCancelled = false;
    std::stop_source stop;
    QFutureWatcher<void>* watcher = nullptr;

    static void perform(QPromise<void>& promise, Task* task, std::mutex* handOver)
    {
        passThrough(*handOver);
        promise.setProgressRange(0, progressSteps);
        const auto report = [&promise](double done) { promise.setProgressValue(qRound(done * progressSteps)); };
        try {
            if (!task->isDroppedIfCancelled || !task->stop.stop_requested())
                std::exchange(task->work, {})({task->stop.get_token(), report});
        } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch): the missing result tells of it.
        }
        passThrough(*handOver);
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
    passThrough(m_handOver);
}

std::unexpected<Error> TaskRunner::outOfMemory()
{
    return fail(ErrorCode::OutOfMemory, translatable("Tasks", "The computer has run out of memory."));
}

std::stop_source TaskRunner::start(std::function<void(const Job&)> work, std::function<void()> done,
                                   const QString& label)
{
    if (m_order == Order::NewestOnly)
        cancel();
    Task* task = m_tasks.emplace_back(std::make_unique<Task>()).get();
    {
        const std::scoped_lock lock(m_handOver);
        task->work = std::move(work);
        task->done = std::move(done);
        task->label = label;
        task->isDroppedIfCancelled = m_order == Order::NewestOnly;
        task->watcher = new QFutureWatcher<void>(this);
        connect(task->watcher, &QFutureWatcherBase::finished, this, [this, task] { finish(task); });
        task->watcher->setFuture(QtConcurrent::run(&m_pool, &Task::perform, task, &m_handOver));
    }
    if (m_tasks.size() == 1)
        emit idleChanged();
    return task->stop;
}

void TaskRunner::finish(Task* task)
{
    passThrough(m_handOver);
    std::function<void()> done;
    if (!task->isDroppedIfCancelled || !task->stop.stop_requested())
        done = std::move(task->done);
    task->watcher->deleteLater();
    m_tasks.remove_if([task](const std::unique_ptr<Task>& other) { return other.get() == task; });
    if (isIdle())
        emit idleChanged();
    if (done)
        done();
}

} // namespace vivarium
