#pragma once

#include "core/engines/engine.h"

#include <memory>
#include <unordered_map>

namespace vivarium::script {

/// A world for millions of small reads, writes and steps.
///
/// Writes collect in loose tiles over the Pattern, and an engine stays loaded between steps. Each of the two is
/// brought up to date only when it is needed, and a few cells pass between them without a snapshot or a reload. That
/// holds even when one small pattern takes the place of another.
class Board {
public:
    explicit Board(World world = {});

    [[nodiscard]] const Rule& rule() const { return m_world.rule; }
    /// The rule's grid.
    [[nodiscard]] const Rect& area() const { return m_area; }
    [[nodiscard]] int stateCount() const { return m_stateCount; }
    [[nodiscard]] const BigInt& generation() const { return m_world.generation; }

    /// Nothing until it has stepped.
    [[nodiscard]] std::optional<EngineKind> engine() const { return m_lastEngine; }

    [[nodiscard]] const World& world();
    [[nodiscard]] const Pattern& pattern() { return world().pattern; }
    [[nodiscard]] BigInt population();
    [[nodiscard]] bool isEmpty();
    [[nodiscard]] std::optional<BigRect> bounds();

    /// Both take only cells on the grid, and `set` only the rule's states.
    [[nodiscard]] State at(Point position);
    void set(Point position, State state);
    void replace(World world);
    void replace(Pattern pattern, const BigInt& generation);

    /// When stopped, it stays at the generation that it has reached, and throws Abort.
    void advance(const BigInt& generations, const std::stop_token& stop);

private:
    /// What is known of the stepping since the pattern was replaced.
    struct Run {
        std::int64_t length = 0;
        double secondsPerGeneration = 0; ///< Before HashLife's trial.
        double credit = 0;               ///< The seconds that this trial may lose.
        bool hasWeighedHashLife = false;
    };

    [[nodiscard]] std::optional<EngineKind> engineFor(std::int64_t generations);
    /// Returns how many it got through.
    [[nodiscard]] BigInt step(const BigInt& generations, const Interrupt& interrupt);
    void readEngine();
    void updateEngine();
    void loadEngine(std::optional<EngineKind> kind);
    [[nodiscard]] bool refillsEngine();
    void forgetTiles();

    World m_world;
    Rect m_area;
    int m_stateCount = 2;

    bool m_isPatternCurrent = true; ///< With the loose tiles.
    std::unordered_map<Point, Tile, PointHash> m_looseTiles;
    // The tile that was last used, for reading and for writing.
    std::optional<Point> m_tileIndex;
    std::span<const Plane> m_readTile;
    Tile* m_writeTile = nullptr;

    bool m_isEngineCurrent = false; ///< With the pending cells.
    std::vector<Cell> m_pendingCells;
    std::unique_ptr<Engine> m_engine;
    bool m_hasEngineForRule = false;
    std::optional<Pattern> m_engineCells; ///< As last read, unless it has changed since.
    std::optional<EngineKind> m_lastEngine;
    std::optional<EngineKind> m_loadedKind; ///< Nothing for the automatic engine.
    Run m_run;
    int m_peeks = 0;
};

} // namespace vivarium::script
