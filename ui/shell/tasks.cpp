#include "ui/shell/tasks.h"

#include "ui/shell/progress_strip.h"

#include <QStatusBar>

#include <algorithm>
#include <atomic>
#include <utility>

namespace vivarium {

struct Tasks::Task {
    Lane lane = Lane::Parallel;
    QString label;
    std::function<void()> done;
    std::stop_source stop;
    std::atomic<double> progress = -1;
};

Tasks::Tasks(QStatusBar& statusBar)
    : m_strip(new ProgressStrip)
{
    statusBar.addPermanentWidget(m_strip);
    m_strip->hide();
    connect(m_strip, &ProgressStrip::cancelled, this, &Tasks::cancelShown);
    m_filePool.setMaxThreadCount(1);
    m_progressTimer.setInterval(200);
    connect(&m_progressTimer, &QTimer::timeout, this, &Tasks::showProgress);
}

Tasks::~Tasks()
{
    for (const std::shared_ptr<Task>& task : std::as_const(m_tasks))
        task->stop.request_stop();
    m_filePool.waitForDone();
    m_parallelPool.waitForDone();
}

bool Tasks::isBusy(Lane lane) const
{
    return std::ranges::any_of(m_tasks, [lane](const std::shared_ptr<Task>& task) { return task->lane == lane; });
}

bool Tasks::cancelShown()
{
    if (m_strip->isHidden())
        return false;
    m_tasks.first()->stop.request_stop();
    return true;
}

std::stop_source Tasks::start(Lane lane, const QString& label, std::function<void(const Job&)> work,
                              std::function<void()> done)
{
    // Only the list owns a task, so whatever `done` holds is destroyed on this thread.
    Task* task = m_tasks.emplaceBack(std::make_shared<Task>()).get();
    task->lane = lane;
    task->label = label;
    task->done = std::move(done);
    if (!m_progressTimer.isActive())
        m_progressTimer.start();

    const auto finish = [this, task] {
        const std::function<void()> whenDone = std::move(task->done);
        m_tasks.removeIf([task](const std::shared_ptr<Task>& other) { return other.get() == task; });
        if (m_tasks.isEmpty()) {
            m_progressTimer.stop();
            m_strip->hide();
        }
        whenDone();
    };
    (lane == Lane::Files ? m_filePool : m_parallelPool).start([this, task, finish, work = std::move(work)] {
        work({task->stop.get_token(), [task](double fraction) { task->progress = fraction; }});
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
    return task->stop;
}

void Tasks::showProgress()
{
    const Task& task = *m_tasks.first();
    const double progress = task.progress;
    m_strip->showProgress(task.label, progress < 0 ? std::nullopt : std::optional(progress));
}

} // namespace vivarium
