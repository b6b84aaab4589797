#include "core/engines/tiles/worker_pool.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <system_error>

namespace vivarium::tiles {

namespace {

using namespace std::chrono_literals;

constexpr int spinsBetweenYields = 128;
constexpr auto longestSpin = 100us;
constexpr auto longestFairWait = 300us;
constexpr auto longestTimeAlone = 50ms;
constexpr int mostLopsidedRounds = 32;

} // namespace

WorkerPool::WorkerPool(int size)
    : m_shares(size)
{
    m_threads.reserve(size);
    for (int worker = 1; worker < size; ++worker) {
        try {
            m_threads.emplace_back([this, worker] { serve(worker); });
        } catch (const std::system_error&) {
            break; // The threads that did start take the other shares.
        }
    }
}

WorkerPool::~WorkerPool()
{
    m_isClosing = true;
    wakeSleepers();
}

template <typename Condition>
void WorkerPool::await(const Condition& isMet)
{
    if (isMet())
        return;
    for (const auto patience = Clock::now() + longestSpin; Clock::now() < patience; std::this_thread::yield()) {
        for (int spin = 0; spin < spinsBetweenYields; ++spin) {
            if (isMet())
                return;
            hwy::Pause();
        }
    }
    std::unique_lock lock(m_mutex);
    ++m_sleepers;
    m_signal.wait(lock, isMet);
    --m_sleepers;
}

void WorkerPool::wakeSleepers()
{
    if (m_sleepers == 0)
        return;
    // With the lock, a sleeper is either waiting or has yet to test its condition.
    m_mutex.lock();
    m_mutex.unlock();
    m_signal.notify_all();
}

void WorkerPool::serve(int worker)
{
    for (std::uint64_t served = 0;;) {
        std::uint64_t round = 0;
        await([&] {
            round = m_round;
            return m_isClosing || (round != served && round % 2 == 1);
        });
        if (m_isClosing)
            return;
        served = round;
        ++m_helpersAtWork;
        if (m_round == round)
            work(worker);
        if (--m_helpersAtWork == 0 && m_round % 2 == 0)
            wakeSleepers();
    }
}

std::size_t WorkerPool::work(int worker)
{
    std::size_t done = 0;
    for (std::size_t i = 0; i < m_shares.size(); ++i) {
        Share& share = m_shares[(worker + i) % m_shares.size()];
        while (share.next.load(std::memory_order_relaxed) < share.end) {
            const std::size_t first = share.next.fetch_add(m_chunk);
            if (first >= share.end)
                break;
            const std::size_t last = std::min(first + m_chunk, share.end);
            (*m_task)(worker, first, last);
            done += last - first;
        }
    }
    return done;
}

void WorkerPool::run(std::size_t count, std::size_t chunk, const Task& task)
{
    const auto start = Clock::now();
    if (start < m_aloneUntil) {
        task(0, 0, count);
        return;
    }
    for (std::size_t i = 0; i < m_shares.size(); ++i) {
        m_shares[i].next.store(count * i / m_shares.size(), std::memory_order_relaxed);
        m_shares[i].end = count * (i + 1) / m_shares.size();
    }
    m_task = &task;
    m_chunk = chunk;
    ++m_round;
    wakeSleepers();
    const std::size_t done = work(0);
    ++m_round;

    const auto finish = Clock::now();
    await([&] { return m_helpersAtWork == 0; });
    const auto end = Clock::now();
    m_lopsidedRounds = done == 0 || done == count ? m_lopsidedRounds + 1 : 0;
    if (const auto wait = end - finish; wait > longestFairWait && wait > finish - start)
        m_aloneUntil = end + std::min<Clock::duration>(8 * wait, longestTimeAlone);
    else if (m_lopsidedRounds >= mostLopsidedRounds)
        m_aloneUntil = end + std::min<Clock::duration>(m_lopsidedRounds * (end - start), longestTimeAlone);
    m_lopsidedRounds %= mostLopsidedRounds;
}

} // namespace vivarium::tiles
