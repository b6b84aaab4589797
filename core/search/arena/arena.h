#pragma once

#include "core/search/arena/arena_kernel.h"
#include "core/search/arena/cluster_finder.h"

namespace vivarium::search {

/// Where one soup after another runs: 1,536 cells each way, under a rule of two states. A tile sleeps while all that it
/// sees is as it was four generations ago. Coordinates count from the top left corner.
class Arena {
public:
    explicit Arena(const NeighbourRule& rule);

    /// Empties it and goes back to generation 0.
    void reset();
    void add(std::span<const Cell> cells, Point offset);
    void erase(const TileSet& tiles);
    /// Four generations. Only during a trace may cells come near the outermost tiles, and there they are lost.
    void step();

    [[nodiscard]] std::int64_t generation() const { return m_generation; }
    [[nodiscard]] const TileSet& occupied() const { return m_occupied; }
    /// Empty once every cell repeats after four generations.
    [[nodiscard]] const TileSet& due() const { return m_due[m_now]; }
    /// How many tiles were stepped in the last step, and in all.
    [[nodiscard]] int activity() const { return m_activity; }
    [[nodiscard]] std::int64_t work() const { return m_work; }
    /// Of the tiles that are due, so it repeats when the cells do.
    [[nodiscard]] std::uint64_t hash() const;

    /// Visits the clusters of the cells in these tiles, as `ClusterFinder` does. No trace may be under way.
    bool forEachCluster(const TileSet& tiles, int reach, const ClusterFinder::Visit& visit);

    /// Keeps a copy of the cells, and from now on marks each cell that lives. Only `step` may change them meanwhile.
    void startTrace();
    [[nodiscard]] bool isAsTraceBegan() const;
    /// Visits the cells of the copy, in groups that have had no effect on each other since.
    void finishTrace(const ClusterFinder::Visit& visit);
    void dropTrace();

private:
    void wakeAround(const TileSet& tiles);

    std::unique_ptr<ArenaKernel> m_kernel;
    std::array<Layer, 2> m_cells; ///< They differ only in tiles that are due.
    std::array<TileSet, 2> m_due;
    int m_now = 0;
    TileSet m_occupied;
    std::int64_t m_generation = 0;
    int m_activity = 0;
    std::int64_t m_work = 0;

    bool m_isTracing = false;
    Layer m_envelope;
    Layer m_copy;
    TileSet m_traced; ///< Outside of these tiles, the envelope and the copy are empty.
    ClusterFinder m_finder;
};

} // namespace vivarium::search
