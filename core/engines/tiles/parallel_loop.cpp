#include "core/engines/tiles/parallel_loop.h"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>

// ThreadSanitizer cannot see how oneTBB orders its threads, so it is told where a round starts and ends.
#ifdef VIVARIUM_TSAN
#include <sanitizer/tsan_interface.h>
#define HAPPENS_BEFORE(address) __tsan_release(address)
#define HAPPENS_AFTER(address) __tsan_acquire(address)
#else
#define HAPPENS_BEFORE(address)
#define HAPPENS_AFTER(address)
#endif

namespace vivarium::tiles {

struct ParallelLoop::Arena {
    tbb::task_arena threads;
    tbb::affinity_partitioner affinity;
};

ParallelLoop::ParallelLoop(int threads)
    : m_arena(std::make_unique<Arena>())
{
    m_arena->threads.initialize(std::min(threads, tbb::info::default_concurrency()));
}

ParallelLoop::~ParallelLoop() = default;

void ParallelLoop::run(std::size_t count, std::size_t chunk, const Task& task)
{
    using Range = tbb::blocked_range<std::size_t>;
    const auto runPart = [&](const Range& part) {
        HAPPENS_AFTER(&count);
        task(tbb::this_task_arena::current_thread_index(), part.begin(), part.end());
        HAPPENS_BEFORE(&chunk);
    };
    HAPPENS_BEFORE(&count);
    m_arena->threads.execute([&] { tbb::parallel_for(Range(0, count, chunk), runPart, m_arena->affinity); });
    HAPPENS_AFTER(&chunk);
}

} // namespace vivarium::tiles
