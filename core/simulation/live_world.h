#pragma once

#include "core/engines/automatic/automatic_engine.h"
#include "core/simulation/simulation.h"
#include "core/simulation/timeline.h"

namespace vivarium {

/// A world that can be stepped, edited, drawn and taken back, with no thread of its own.
///
/// The cells live in a World, in an engine, or in both. An engine is loaded only when there is stepping to do, so that
/// opening and editing cost it nothing, and is read back only when someone needs the World.
class LiveWorld {
public:
    LiveWorld(World world, Simulation::Options options);

    /// For stepping that nobody watches, which needs neither ages nor a way back.
    [[nodiscard]] static Simulation::Options unwatched(const EngineOptions& engine = {}, ShaderFactory shader = {})
    {
        return {.engine = engine, .shader = std::move(shader), .timelineBudget = 0};
    }

    void load(World world, const std::optional<World>& runStart);
    /// Replaces the world by an edit of it.
    void replace(World edited);
    void paint(std::vector<Cell> cells);
    void setEngine(std::optional<EngineKind> kind);

    /// `demand` is the speed wanted, for the automatic choice of engine.
    [[nodiscard]] Result<void> advance(const BigInt& generations, double demand, const Interrupt& interrupt);
    /// Goes on to that generation as fast as it can, and reports its progress ten times a second. Cancel is no error:
    /// the world stays at the generation that it has reached.
    [[nodiscard]] Result<void> travel(const BigInt& target, const Job& job);
    /// Moves to the checkpoint from which `generation` is best reached, if that beats going on from here.
    void jumpTowards(const BigInt& generation);

    [[nodiscard]] const World& world();
    [[nodiscard]] std::optional<Ages> ages();
    [[nodiscard]] BigInt generation() const;
    [[nodiscard]] BigInt timelineStart() const;
    [[nodiscard]] EngineKind engine() const { return m_kind; }
    /// All of a frame that does not depend on the clock or on commands.
    [[nodiscard]] Frame frame(const Viewports& viewports, bool withBounds);

private:
    struct Painted {
        BigInt generation;
        std::vector<Cell> cells;
    };

    /// Gets on with the `remaining` generations of a journey of `distance`. It may return early.
    [[nodiscard]] Result<void> leap(const BigInt& remaining, const BigInt& distance, const Interrupt& interrupt);
    [[nodiscard]] Result<void> loadEngine(double demand, const BigInt& generations);
    void readEngine();
    void leaveEngine();
    void dropEngine();
    void recoverWithoutShader(const BigInt& generation);
    void startTimeline();
    void predictEngine();
    [[nodiscard]] BigInt countLiveCells();
    [[nodiscard]] Raster rasteriseWorld(const Viewport& viewport) const;

    Simulation::Options m_options;
    World m_world;
    bool m_isWorldCurrent = true;
    std::optional<Ages> m_ages; ///< While no engine holds them. Nothing means that every cell is newborn.

    // The last count of live cells, so that a view that only moves does not count them again.
    std::weak_ptr<const Node> m_countedCells;
    BigInt m_liveCount;

    std::optional<EngineKind> m_forcedKind;
    EngineKind m_kind = EngineKind::Tiles;
    std::unique_ptr<Engine> m_engine;
    AutomaticEngine* m_automatic = nullptr; ///< `m_engine`, unless a kind is forced.
    bool m_isEngineCurrent = false;
    bool m_hasLostShader = false;

    Timeline m_timeline;
    std::vector<Painted> m_painted; ///< What only the engine has got since `m_world` was read.
    double m_secondsSinceCheckpoint = 0;
    double m_checkpointSeconds = 0;
};

} // namespace vivarium
