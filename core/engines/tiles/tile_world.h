#pragma once

#include "core/engines/engine.h"
#include "core/engines/tiles/kernel.h"
#include "core/engines/tiles/parallel_loop.h"
#include "core/engines/tiles/schedule.h"
#include "core/engines/tiles/sharing_trial.h"
#include "core/engines/tiles/tile_view.h"
#include <algorithm>

namespace vivarium::tiles {

/// A world under one rule. What adds tiles may throw StoreFull or std::bad_alloc, and then leaves a whole generation.
class TileWorld {
public:
    TileWorld(const World& world, const Ages* ages, const EngineOptions& options);

    /// Sets all of the cells or none.
    void apply(std::span<const Cell> cells);
    void advance(const BigInt& generations, const Interrupt& interrupt, bool isAlone);
    /// Only counts them. They must be an even number that brings the world back.
    void skip(const BigInt& generations) { m_clockStart += generations; }

    [[nodiscard]] const Rule& rule() const { return m_rule; }
    /// The tiles that there are for each one that the last generation visited, and at least 1.
    [[nodiscard]] std::size_t sleepiness() const
    {
        return std::max<std::size_t>(m_store.tiles().size() / std::max<std::size_t>(m_visitCount, 1), 1);
    }

    [[nodiscard]] BigInt generation() const { return m_clockStart + toBigUnsigned(m_clock); }
    [[nodiscard]] bool hasAges() const { return m_store.hasAges(); }
    [[nodiscard]] TileView view() const { return {m_store, m_clock}; }

private:
    [[nodiscard]] int parity() const { return static_cast<int>(m_clock % 2); }
    void loadCells(const Pattern& pattern);
    void loadAges(const Ages& ages);
    void wakeWholeGrid();
    void setCell(LiveTile& tile, const Cell& cell);
    void refreshAlive(LiveTile& tile, int firstRow, int rowCount) const;

    [[nodiscard]] std::span<Visit> plan();
    void stepVisits(std::span<Visit> visits, int worker, int ahead);
    void step(std::span<Visit> visits, std::size_t cost, bool isAlone);
    /// Returns how many generations it has stepped, or 0 if that would not pay.
    [[nodiscard]] int stepAsWave(std::span<Visit> visits, std::size_t cost, std::int64_t atMost, bool isAlone);
    /// The same for generations with little to do in each tile.
    [[nodiscard]] int stepInStripes(std::span<Visit> visits, std::size_t cost, std::int64_t atMost, bool isAlone);
    void sleepThrough(const BigInt& generations);
    void removeIdleTiles();
    /// Starts the helpers if need be. False if there is only this thread.
    [[nodiscard]] bool hasHelpers();
    Kernel& addKernel();

    Rule m_rule;
    int m_threads;
    TileStore m_store;
    std::vector<std::unique_ptr<Kernel>> m_kernels; ///< By worker.
    Schedule m_schedule;
    std::size_t m_visitCount = 0;
    std::size_t m_tidyAt = 0; ///< The number of tiles at which to look for idle ones.
    /// Counts generations, but skips most of a long sleep. Its parity is the generation's.
    std::uint64_t m_clock;
    BigInt m_clockStart;
    std::unique_ptr<ParallelLoop> m_loop; ///< Started by the first generation that is worth sharing.
    SharingTrial m_sharingTrial;
    std::uint64_t m_aloneUntil = 0; ///< On the clock, after the trial has said so.
};

} // namespace vivarium::tiles
