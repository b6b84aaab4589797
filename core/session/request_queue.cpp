#include "core/session/request_queue.h"

#include <algorithm>

namespace vivarium {

RequestQueue::RequestQueue()
{
    m_longWorkTimer.setSingleShot(true);
    m_longWorkTimer.setInterval(250);
    connect(&m_longWorkTimer, &QTimer::timeout, this, [this] {
        m_longWork = m_awaited->work;
        emit changed();
    });
}

void RequestQueue::add(Kind kind, std::function<void()> start)
{
    m_waiting.push_back({kind, std::move(start)});
    startNext();
    emit changed();
}

void RequestQueue::await(Ticket ticket, const QString& work, std::function<void(const Report&)> finish)
{
    m_awaited = {*m_starting, ticket, work, std::move(finish)};
    m_longWorkTimer.start();
}

void RequestQueue::answer(const Report& report)
{
    if (!m_awaited || m_awaited->ticket != report.ticket)
        return;
    m_lastAnswered = report.ticket;
    m_longWorkTimer.stop();
    m_longWork.clear();
    m_awaited->finish(report);
    m_awaited.reset();
}

void RequestQueue::startNext()
{
    // A request may add others as it starts.
    while (!m_starting && !m_awaited && !m_waiting.empty()) {
        const Request request = std::move(m_waiting.front());
        m_waiting.pop_front();
        m_starting = request.kind;
        request.start();
        m_starting.reset();
    }
}

void RequestQueue::drop(Kind kind)
{
    std::erase_if(m_waiting, [kind](const Request& request) { return request.kind == kind; });
}

bool RequestQueue::hasWaiting(Kind kind) const
{
    return std::ranges::find(m_waiting, kind, &Request::kind) != m_waiting.end();
}

std::optional<RequestQueue::Kind> RequestQueue::awaitedKind() const
{
    return m_awaited ? std::optional(m_awaited->kind) : std::nullopt;
}

} // namespace vivarium
