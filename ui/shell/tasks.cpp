#include "ui/shell/tasks.h"

#include "ui/shell/progress_strip.h"

#include <QStatusBar>

#include <algorithm>

namespace vivarium {

Tasks::Tasks(QStatusBar& statusBar)
    : m_strip(new ProgressStrip)
{
    statusBar.addPermanentWidget(m_strip);
    m_strip->hide();
    connect(m_strip, &ProgressStrip::cancelled, this, &Tasks::cancelShown);
    m_progressTimer.setInterval(200);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] {
        const auto [label, fraction] = shownLane().progress();
        m_strip->showProgress(label, fraction);
    });
    for (const TaskRunner& lane : m_lanes) {
        connect(&lane, &TaskRunner::idleChanged, this, [this] {
            if (isIdle()) {
                m_progressTimer.stop();
                m_strip->hide();
            } else if (!m_progressTimer.isActive()) {
                m_progressTimer.start();
            }
        });
    }
}

bool Tasks::isIdle() const
{
    return std::ranges::all_of(m_lanes, &TaskRunner::isIdle);
}

bool Tasks::cancelShown()
{
    if (m_strip->isHidden())
        return false;
    shownLane().cancelOldest();
    return true;
}

TaskRunner& Tasks::shownLane()
{
    return *std::ranges::find_if_not(m_lanes, &TaskRunner::isIdle);
}

} // namespace vivarium
