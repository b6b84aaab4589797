#pragma once

// Threads for work that comes in rounds of a few microseconds.
//
// Each thread starts on its own share of a round, so that it meets the same tiles again, and then helps with the
// others'. The caller never waits for a helper to arrive, only for one to finish what it took. Where that wait is
// long, or the threads do not really run side by side, the cores are wanted elsewhere and the caller works alone for
// a while.

#include "core/engines/tiles/live_tile.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace vivarium::tiles {

class WorkerPool {
public:
    /// Does the items from `first` to `last` - 1. The caller is worker 0. It must not throw.
    using Task = std::function<void(int worker, std::size_t first, std::size_t last)>;

    /// Starts `size` - 1 threads.
    explicit WorkerPool(int size);
    ~WorkerPool();

    /// Does `count` items, at most `chunk` at a time.
    void run(std::size_t count, std::size_t chunk, const Task& task);

private:
    using Clock = std::chrono::steady_clock;

    struct alignas(cacheLine) Share {
        std::atomic<std::size_t> next = 0;
        std::size_t end = 0;
    };

    void serve(int worker);
    std::size_t work(int worker);
    template <typename Condition>
    void await(const Condition& isMet);
    void wakeSleepers();

    std::vector<Share> m_shares;
    std::atomic<std::uint64_t> m_round = 0; ///< Odd while helpers may join.
    std::atomic<int> m_helpersAtWork = 0;
    std::atomic<int> m_sleepers = 0;
    std::atomic<bool> m_isClosing = false;
    const Task* m_task = nullptr;
    std::size_t m_chunk = 1;

    std::mutex m_mutex;
    std::condition_variable m_signal;
    Clock::time_point m_aloneUntil;
    int m_lopsidedRounds = 0;
    std::vector<std::jthread> m_threads; ///< Last, so that they end before what they use.
};

} // namespace vivarium::tiles
