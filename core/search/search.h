#pragma once

#include "core/search/searcher.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace vivarium::search {

/// A search under way. It hands out blocks of the soups that its haul lacks, to its own threads and to anyone else who
/// asks, and adds up what comes back. Any thread may call it.
class Search {
public:
    /// `earlier` is of the plan's rule and symmetry. `helpers` is how many others will take blocks.
    Search(SearchPlan plan, Haul earlier, int threads, int helpers = 0);
    ~Search();

    /// At most `wanted` soups, and fewer near the end so that all finish together. Empty if no more are to be done.
    [[nodiscard]] SoupRange take(std::int64_t wanted);
    [[nodiscard]] Result<void> add(const Haul& block);

    /// Its threads hand in what they have, and end.
    void stop() { m_stop.request_stop(); }
    /// Whether its own threads have ended within that time.
    [[nodiscard]] bool waitFor(std::chrono::milliseconds time);
    /// Stops, and waits for them.
    void finish();

    [[nodiscard]] Haul haul() const;
    [[nodiscard]] std::int64_t soupCount() const;
    [[nodiscard]] std::size_t kindCount() const;
    [[nodiscard]] bool mostlyExplodes() const;
    /// Whether the haul has every soup of the plan.
    [[nodiscard]] bool isComplete() const;
    /// Why its threads have stopped of their own accord, if they have.
    [[nodiscard]] std::optional<Error> error() const;

    /// One for each core.
    [[nodiscard]] static int usualThreads();

private:
    void work(int threads);

    const SearchPlan m_plan;
    const int m_workers;
    std::stop_source m_stop;
    mutable std::mutex m_mutex;
    std::condition_variable m_ended;
    Haul m_haul;
    std::optional<Error> m_error;
    std::int64_t m_next; ///< No soup from here on has been handed out.
    int m_running;
    std::vector<std::jthread> m_threads;
};

} // namespace vivarium::search
