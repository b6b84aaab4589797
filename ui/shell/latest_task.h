#pragma once

#include <QObject>
#include <QThreadPool>

#include <stop_token>
#include <utility>

namespace vivarium {

/// Quiet work off the window's thread, of which only the newest matters. Starting some stops what came before.
class LatestTask : public QObject {
public:
    LatestTask() { m_pool.setMaxThreadCount(1); }
    ~LatestTask() override
    {
        cancel();
        m_pool.waitForDone();
    }

    /// Calls `work(stop)` on another thread, and then `done(result)` on this one unless it has been overtaken.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        cancel();
        m_stop = {};
        m_pool.start([this, work = std::move(work), done = std::move(done), stop = m_stop.get_token()] {
            const auto deliver = [done, stop, result = work(stop)] {
                if (!stop.stop_requested())
                    done(result);
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }

    void cancel()
    {
        m_pool.clear();
        m_stop.request_stop();
    }

private:
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace vivarium
