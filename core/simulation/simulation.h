#pragma once

#include "core/base/job.h"
#include "core/engines/engines.h"

#include <cstdint>
#include <functional>
#include <map>
#include <memory>

namespace vivarium {

struct Speed {
    enum class Mode {
        Fixed,       ///< `generationsPerSecond`, or as near as the machine gets.
        Fastest,     ///< As fast as a step-by-step engine goes, with a frame about 60 times a second.
        Accelerating ///< The step keeps growing, without limit, while frames keep coming.
    };
    Mode mode = Mode::Fixed;
    double generationsPerSecond = 30;
    /// Above 1, all of this counts steps of so many generations. Frames and pauses fall between steps, unless one is
    /// too slow to wait for.
    BigInt stepSize = 1;

    friend bool operator==(const Speed&, const Speed&) = default;
};

/// Commands are numbered in the order given.
using Ticket = std::uint64_t;

/// Tells the views of one world apart.
using ViewId = int;
using Viewports = std::map<ViewId, Viewport>;

/// What to show. Only the latest one is kept.
struct Frame {
    Ticket ticket = 0; ///< Every command up to this one has taken effect.
    std::map<ViewId, Raster> rasters;
    BigInt generation;
    BigInt population;
    BigInt livePopulation;         ///< The same without the trails, dead marks and walls of History and Super.
    std::optional<BigRect> bounds; ///< Only after `setReportsBounds(true)`.
    EngineKind engine = EngineKind::Tiles;
    bool hasLostShader = false;      ///< It failed, and the choice of engine became automatic.
    double generationsPerSecond = 0; ///< As measured; 0 when paused.
    std::optional<double> progress;  ///< From 0 to 1 during a long `advance`, `seek` or `edit`.
    BigInt timelineStart;            ///< `seek` reaches from here...
    BigInt timelineEnd;              ///< ...to here: the furthest that this run has been.

    /// Empty for a view that has no viewport.
    [[nodiscard]] const Raster& raster(ViewId view = 0) const;
};

/// What to tell the user when a frame `hasLostShader`.
[[nodiscard]] Error shaderWasLost();

/// The answer to a command. None is dropped, and they come in the order of their tickets.
struct Report {
    Ticket ticket = 0;               ///< 0 if a run stopped by itself, with `error` as the reason.
    World world;                     ///< As the command left it.
    std::optional<World> beforeEdit; ///< What a successful `edit` started from.
    std::optional<Error> error;
};

/// Runs one world on a thread of its own, which alone touches the engine. Commands return at once and take effect in
/// order. Those that return a ticket are answered by exactly one Report.
class Simulation {
public:
    using Edit = std::function<Result<World>(const World&, const Job&)>;

    struct Options {
        EngineOptions engine{.tracksAges = true};
        ShaderFactory shader;
        std::size_t timelineBudget = std::size_t{256} << 20; ///< With 0, no checkpoints are taken.
        /// Called on the simulation's thread when there is a frame or a report to take.
        std::function<void()> onNews;
    };

    Simulation(World world, Options options);
    ~Simulation();

    /// Cancels what is under way, pauses, and replaces the world. No older frame is delivered after this call.
    /// `runStart` is an earlier generation of the same run, to step back to.
    Ticket load(World world, std::optional<World> runStart = {});

    void play();
    /// Also cancels every `advance` and `seek` before it, each at the generation that it has reached.
    Ticket pause();
    /// Like `pause`, and also cancels every `edit` before it that has not finished.
    Ticket cancel();
    /// Pauses, and steps exactly that far.
    Ticket advance(BigInt generations);
    /// Pauses, and goes to that generation of this run: forwards, or back as far as the timeline's start.
    Ticket seek(BigInt generation);
    /// Pauses, and goes back that far, or to the timeline's start.
    Ticket stepBack(BigInt generations);

    /// Sets cells, running or not, and starts a new timeline. Cells off the grid are ignored.
    void paint(std::vector<Cell> cells);
    /// Changes the world, running or not. A changed world starts a new timeline; untouched cells keep their ages.
    Ticket edit(Edit edit);
    /// Reports the world without stopping it.
    Ticket checkpoint();
    /// The same, and first calls `take` on the simulation's thread with the ages. Nothing means newborn cells.
    Ticket checkpointWithAges(std::function<void(std::optional<Ages>)> take);

    void setSpeed(Speed speed);
    /// With an empty viewport, as at first, frames carry no picture for that view.
    void setViewport(Viewport viewport, ViewId view = 0);
    /// Nothing means automatic. An engine that cannot run the rule stops the run with an error.
    void setEngine(std::optional<EngineKind> kind);
    void setReportsBounds(bool reportsBounds);

    [[nodiscard]] std::optional<Frame> takeFrame();
    [[nodiscard]] std::vector<Report> takeReports();

private:
    class Worker;
    std::unique_ptr<Worker> m_worker;
};

} // namespace vivarium
