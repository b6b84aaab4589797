#pragma once

// Which rows of which tiles must be stepped.
//
// A step writes generation g + 1 over generation g - 1. Where a cell's neighbourhood is the same at g as at g - 2, the
// right state is there already. So only rows near a change over two generations are due, and still lifes and blinkers
// sleep. An edited cell does not follow from the generation before it, so it counts as changed twice running.
//
// Where nearly everything is busy, following changes costs more than it saves. Changes spread by at most the rule's
// range a generation, so the busy tiles and those within 64 cells of them can be stepped whole for a while: a burst.
//
// Where little is busy in each of many tiles, following changes is a good part of the work, and one thread that did it
// would draw every tile back to its own core. So for some generations the world can be cut into stripes, each planned
// and stepped by one thread. Only changes at a stripe's rim, or beside a missing tile, wait for the calling thread.

#include "core/engines/tiles/tile_store.h"

#include <functional>
#include <vector>

namespace vivarium::tiles {

class Schedule {
public:
    /// `rowCost` is the kernel's.
    Schedule(TileStore& store, std::size_t rowCost);

    /// Records that these rows were set by hand in the generation of that parity.
    void noteEdit(LiveTile& tile, Rows rows, int parity);
    /// The same for a new tile's cells.
    void noteLoad(LiveTile& tile, int parity);

    /// The visits that make the next generation; none if the world repeats every two generations.
    /// If this throws StoreFull, it can be called again.
    [[nodiscard]] std::span<Visit> plan();
    /// How many rows are due in the last plan.
    [[nodiscard]] std::size_t dueRowCount() const { return m_dueRowCount; }
    /// Whether the last plan is part of a burst.
    [[nodiscard]] bool isInBurst() const { return m_burstLeft > 0; }
    /// How many generations that plan is good for.
    [[nodiscard]] int burstLeft() const { return m_burstLeft; }
    /// Follows the kernel's run on the plan, which made the generation of that parity.
    void noteStep(int parity);

    // In stripes, for a plan that is no burst and follows no edit. Each generation calls `stepStripe` for every stripe,
    // side by side, and then `joinStripes`. `endStripes` must follow.
    [[nodiscard]] bool canStripe() const { return m_burstLeft == 0 && m_edits.empty() && m_lastEdits.empty(); }
    void beginStripes(std::size_t count);
    void stepStripe(std::size_t index, const std::function<void(std::span<Visit>)>& step);
    /// May throw as `plan` does.
    void joinStripes();
    void endStripes();

    /// A plan forgets the populations of its tiles, but a burst is planned only once. Call this when it may go on after
    /// they have been counted.
    void forgetPopulations();

    /// Drops the tiles that `isBlank` and that no visit refers to.
    void removeIdleTiles(const std::function<bool(LiveTile&)>& isBlank);

private:
    struct alignas(cacheLine) Stripe {
        std::int64_t firstRow = 0; ///< Of tiles.
        std::int64_t lastRow = 0;
        std::vector<Visit> visits;
        std::vector<LiveTile*> woken;
        std::vector<Visit> handedOn; ///< Changes that it could not follow.
        bool isPlanned = false;
    };

    void follow(const Visit& change);
    void wakeThroughGrid(const Visit& change);
    void markChanged(const Visit& edit, int parity, int editedParity);
    void considerBurst();
    void makeRoomInStripes();

    TileStore& m_store;
    std::size_t m_rowCost;
    std::vector<Visit> m_visits;    ///< The last plan, and once it has run, what it changed.
    std::vector<Visit> m_edits;     ///< Since the last step.
    std::vector<Visit> m_lastEdits; ///< Before the last step.
    std::vector<LiveTile*> m_woken;
    std::vector<Stripe> m_stripes;
    std::size_t m_dueRowCount = 0;
    int m_burstLeft = 0;
    int m_burstWait = 0;
};

} // namespace vivarium::tiles
