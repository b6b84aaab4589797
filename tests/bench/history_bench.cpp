// Measures a step back in a run of 100,000 generations, and the memory of a thousand small edits to a million cells.

#include "core/base/stopwatch.h"
#include "core/editing/history.h"
#include "core/editing/random_fill.h"
#include "core/simulation/simulation.h"
#include "tests/bench/figures.h"

#include <algorithm>
#include <fstream>
#include <random>
#include <semaphore>

namespace {

using namespace vivarium;
using namespace Qt::StringLiterals;

/// Zero where the system does not say.
double residentMegabytes()
{
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmRSS:")
            status >> kilobytes;
    }
    return kilobytes / 1024;
}

void measureEdits(bench::Figures& figures)
{
    constexpr int side = 1500;
    const DocumentState start{{*randomPattern({0, 0, side, side}, 0.5, 1)}};
    const double before = residentMegabytes();
    History history("Start", start, std::size_t{512} << 20);
    std::mt19937 random(1);
    for (int edit = 0; edit < 1000; ++edit) {
        DocumentState next = history.current().state;
        const Point corner{static_cast<std::int64_t>(random() % side), static_cast<std::int64_t>(random() % side)};
        std::vector<Cell> stroke;
        stroke.reserve(20);
        for (std::int64_t cell = 0; cell < 20; ++cell)
            stroke.push_back({corner + Point{cell, cell / 2}});
        next.world.pattern = next.world.pattern.withCells(stroke);
        history.recordEdit("Draw", std::move(next));
    }
    figures.atMost(u"1,000 strokes on a million cells, as counted"_s, static_cast<double>(history.bytes()) / (1 << 20),
                   50, "MB");
    if (before > 0)
        figures.atMost(u"1,000 strokes on a million cells, resident"_s, residentMegabytes() - before, 50, "MB");
}

void measureStepsBack(bench::Figures& figures, const QString& name, const World& world)
{
    constexpr int runLength = 100'000;
    std::counting_semaphore<> news(0);
    Simulation simulation(world, {.onNews = [&news] { news.release(); }});
    const auto milliseconds = [&](const auto& command) {
        const Stopwatch watch;
        command();
        while (simulation.takeReports().empty())
            news.acquire();
        return 1000 * watch.seconds();
    };
    const auto slowestOf = [&](int count, const auto& command) {
        double slowest = 0;
        for (int turn = 0; turn < count; ++turn)
            slowest = std::max(slowest, milliseconds(command));
        return slowest;
    };

    milliseconds([&] { simulation.advance(runLength); });
    figures.atMost(name + u", slowest of 50 steps back"_s, slowestOf(50, [&] { simulation.stepBack(1); }), 100, "ms");
    std::mt19937 random(1);
    const auto scrub = [&] { simulation.seek(static_cast<int>(random() % runLength)); };
    figures.atMost(name + u", slowest of 20 scrubs"_s, slowestOf(20, scrub), 500, "ms");
}

} // namespace

int main()
{
    bench::Figures figures;
    measureEdits(figures);
    const std::vector<Cell> rPentomino{{{1, 0}}, {{2, 0}}, {{0, 1}}, {{1, 1}}, {{1, 2}}};
    measureStepsBack(figures, u"R-pentomino"_s, {Pattern::fromCells(rPentomino)});
    for (const int side : {256, 2048}) {
        const Topology torus{Topology::Shape::Torus, side, side};
        measureStepsBack(figures, u"Soup on a torus of side %1"_s.arg(side),
                         {*randomPattern(torus.area(), 0.3, 1), Rule().withTopology(torus)});
    }
    return figures.allHold() ? 0 : 1;
}
