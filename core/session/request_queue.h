#pragma once

#include "core/simulation/simulation.h"

#include <QObject>
#include <QTimer>

#include <deque>

namespace vivarium {

/// Starts a document's requests one at a time, in order. A request that gives the simulation a command holds up the
/// rest until its report has come.
class RequestQueue : public QObject {
    Q_OBJECT

public:
    /// An Urgent request ends a long Step that keeps it waiting.
    enum class Kind { Other, Step, HistoryMove, Urgent };

    RequestQueue();

    /// `start` is called before this returns if nothing is ahead of it.
    void add(Kind kind, std::function<void()> start);
    /// For the request that is starting. `work` names it, should it take long.
    void await(Ticket ticket, const QString& work, std::function<void(const Report&)> finish);
    /// Finishes the request that awaits this report, if one does. The next one waits for `startNext`.
    void answer(const Report& report);
    void startNext();
    /// Only those that have not started.
    void drop(Kind kind);

    [[nodiscard]] bool isEmpty() const { return m_waiting.empty() && !m_awaited; }
    [[nodiscard]] bool hasWaiting(Kind kind) const;
    /// Of the request that the simulation is working on.
    [[nodiscard]] std::optional<Kind> awaitedKind() const;
    [[nodiscard]] Ticket lastAnswered() const { return m_lastAnswered; }
    /// Empty unless that request has taken long enough to show progress for.
    [[nodiscard]] const QString& longWork() const { return m_longWork; }

signals:
    /// A request was added, or one has become long work.
    void changed();

private:
    struct Request {
        Kind kind = Kind::Other;
        std::function<void()> start;
    };
    struct Awaited {
        Kind kind = Kind::Other;
        Ticket ticket = 0;
        QString work;
        std::function<void(const Report&)> finish;
    };

    std::deque<Request> m_waiting;
    std::optional<Kind> m_starting;
    std::optional<Awaited> m_awaited;
    Ticket m_lastAnswered = 0;
    QTimer m_longWorkTimer;
    QString m_longWork;
};

} // namespace vivarium
