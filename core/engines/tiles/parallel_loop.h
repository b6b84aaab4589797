#pragma once

#include <functional>
#include <memory>

namespace vivarium::tiles {

/// Shares out a loop with oneTBB, so that each thread tends to meet the same tiles in the next round.
class ParallelLoop {
public:
    /// Does the items from `first` to `last` - 1. `worker` is below the number of threads. It must not throw.
    using Task = std::function<void(int worker, std::size_t first, std::size_t last)>;

    explicit ParallelLoop(int threads);
    ~ParallelLoop();

    /// Does `count` items, in parts of about `chunk` or more.
    void run(std::size_t count, std::size_t chunk, const Task& task);

private:
    struct Arena;

    std::unique_ptr<Arena> m_arena;
};

} // namespace vivarium::tiles
