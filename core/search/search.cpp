#include "core/search/search.h"

#include <QThread>

#include <algorithm>

namespace vivarium::search {

Search::Search(SearchPlan plan, Haul earlier, int threads, int helpers)
    : m_plan(std::move(plan))
    , m_workers(threads + helpers)
    , m_haul(std::move(earlier))
    , m_next(m_plan.range.first)
    , m_running(threads)
{
    m_haul.soups.try_emplace(m_plan.root);
    for (int i = 0; i < threads; ++i)
        m_threads.emplace_back([this, threads] { work(threads); });
}

Search::~Search()
{
    stop();
}

void Search::work(int threads)
{
    constexpr double secondsPerBlock = 0.1;

    Result<void> added;
    try {
        Searcher searcher(m_plan, m_stop.get_token(), threads);
        for (SoupRange block; added && !(block = take(searcher.soupsFor(secondsPerBlock))).isEmpty();)
            added = add(searcher.search(block));
    } catch (const std::bad_alloc&) {
        added = fail(ErrorCode::OutOfMemory, translatable("Search", "There is not enough memory to go on searching."));
    }
    const std::scoped_lock lock(m_mutex);
    if (!added) {
        m_error = added.error();
        stop();
    }
    --m_running;
    m_ended.notify_all();
}

SoupRange Search::take(std::int64_t wanted)
{
    const std::scoped_lock lock(m_mutex);
    const SoupRange free = m_haul.soups[m_plan.root].firstMissing({m_next, m_plan.range.end});
    if (free.isEmpty() || m_stop.stop_requested())
        return {};
    const std::int64_t share = (m_plan.range.end - free.first) / (2 * std::int64_t{m_workers});
    m_next = free.first + std::clamp<std::int64_t>(std::min(wanted, share), 1, free.size());
    return {free.first, m_next};
}

Result<void> Search::add(const Haul& block)
{
    const std::scoped_lock lock(m_mutex);
    return m_haul.add(block);
}

bool Search::waitFor(std::chrono::milliseconds time)
{
    std::unique_lock lock(m_mutex);
    return m_ended.wait_for(lock, time, [this] { return m_running == 0; });
}

void Search::finish()
{
    stop();
    std::unique_lock lock(m_mutex);
    m_ended.wait(lock, [this] { return m_running == 0; });
}

Haul Search::haul() const
{
    const std::scoped_lock lock(m_mutex);
    return m_haul;
}

std::int64_t Search::soupCount() const
{
    const std::scoped_lock lock(m_mutex);
    return m_haul.soupCount();
}

std::size_t Search::kindCount() const
{
    const std::scoped_lock lock(m_mutex);
    return m_haul.finds.size();
}

bool Search::mostlyExplodes() const
{
    const std::scoped_lock lock(m_mutex);
    return m_haul.mostlyExplodes();
}

bool Search::isComplete() const
{
    const std::scoped_lock lock(m_mutex);
    return m_haul.soups.at(m_plan.root).firstMissing(m_plan.range).isEmpty();
}

std::optional<Error> Search::error() const
{
    const std::scoped_lock lock(m_mutex);
    return m_error;
}

int Search::usualThreads()
{
    return std::max(QThread::idealThreadCount(), 1);
}

} // namespace vivarium::search
