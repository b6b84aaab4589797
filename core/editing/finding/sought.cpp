#include "core/editing/finding/sought.h"

#include "core/analysis/shapes.h"
#include "core/analysis/stepper.h"
#include "core/editing/placing.h"
#include "core/rules/history_states.h"
#include "core/rules/parity.h"

#include <algorithm>
#include <set>

namespace vivarium {

namespace {

struct PartCycle {
    std::vector<Pattern> phases;
    int period = 0;
};

/// Whether the phases are three periods of a gun: each leaves every cell in place, and adds as many as the last did.
bool areThreeShots(std::span<const Pattern> phases)
{
    const std::size_t period = phases.size() / 3;
    if (phases.size() % 3 != 1)
        return false;
    const auto gain = [&](std::size_t shot) {
        return populationOf(phases[(shot + 1) * period]) - populationOf(phases[shot * period]);
    };
    if (gain(0) <= 0 || gain(1) != gain(0) || gain(2) != gain(0))
        return false;
    return std::ranges::all_of(std::array{0U, 1U, 2U}, [&](std::size_t shot) {
        return containsPattern(phases[(shot + 1) * period], phases[shot * period]);
    });
}

Result<PartCycle> cycleOfPart(const World& part, const Job& job)
{
    // The effort counts each phase's cells, so it limits their memory too. A first step is always paid for.
    Effort effort(std::max<std::int64_t>(Sought::maxCells, 3 * populationOf(part.pattern)), {job.stop});
    Stepper stepper(part.rule, effort);
    const Moment start = momentOf(part);
    const std::size_t stride = part.rule.alternates() ? 2 : 1;
    PartCycle cycle{{start.pattern}};
    stepper.load(start);
    while (cycle.period == 0 && stepper.population() > 0 && stepper.advance(1)) {
        const std::size_t age = cycle.phases.size();
        cycle.phases.push_back(stepper.pattern());
        if (stepper.repeatOf(start))
            cycle.period = static_cast<int>(age);
        else if (age % stride == 0 && areThreeShots(cycle.phases))
            cycle.period = static_cast<int>(age / 3);
    }
    if (const std::optional<Error> error = effort.error())
        return std::unexpected(*error);
    // Under a rule that alternates, the world may be a generation out of step with the part.
    cycle.phases.resize(cycle.period > 0 ? static_cast<std::size_t>(cycle.period) : stride);
    return cycle;
}

std::optional<Guise> guiseOf(std::vector<Cell> cells, const Pose& pose, int phase, const Rule& rule)
{
    const Motion motion = pose.motionUnder(rule);
    for (Cell& cell : cells)
        cell.position = motion.map(cell.position);
    std::ranges::sort(cells, {}, [](const Cell& cell) { return std::pair(cell.position.y, cell.position.x); });
    const auto first = std::ranges::find_if(cells, [&rule](const Cell& cell) { return rule.isAlive(cell.state); });
    if (first == cells.end())
        return std::nullopt;
    const Point anchor = first->position;
    cells = shifted(std::move(cells), Point{} - anchor);
    const Rect box = boundsOf(cells);
    return Guise{pose, phase, anchor, std::move(cells), box};
}

} // namespace

Result<Sought> Sought::in(const World& world, const World& part, const Job& job)
{
    const Rule rule = (world.rule.annotated() ? *world.rule.annotated() : world.rule).withoutEdges();
    const Result<Pattern> cells = withoutNotesUnder(world.rule, part);
    if (!cells)
        return std::unexpected(cells.error());
    Sought sought{.shift = shiftToCentre(*cells, {}, rule, Parity::Keep)};
    sought.part = {translated(*cells, sought.shift), rule, part.rule.alternates() ? part.generation : world.generation};
    const Result<PartCycle> cycle = cycleOfPart(sought.part, job);
    if (!cycle)
        return std::unexpected(cycle.error());
    sought.period = cycle->period;

    std::vector<Guise>& guises = sought.guises;
    const auto isBefore = [&](std::size_t a, std::size_t b) {
        const auto parityOf = [&](const Guise& guise) { return guise.anchor - evenCorner(rule, guise.anchor); };
        return std::forward_as_tuple(parityOf(guises[a]), guises[a].cells) <
               std::forward_as_tuple(parityOf(guises[b]), guises[b].cells);
    };
    std::set<std::size_t, decltype(isBefore)> distinct(isBefore);
    const int stride = rule.alternates() ? 2 : 1;
    const int firstPhase = (world.generation + sought.part.generation) % stride == 0 ? 0 : 1;
    const Topology& grid = world.rule.topology();
    bool hasLiveCells = false;
    for (const Pose& pose : posesUnder(rule)) {
        for (int phase = firstPhase; phase < std::ssize(cycle->phases); phase += stride) {
            if (job.isCancelled())
                return cancelled();
            std::optional<Guise> guise = guiseOf(cycle->phases[phase].cells(), pose, phase, rule);
            hasLiveCells |= guise.has_value();
            if (!guise || guise->box.width > grid.area().width || guise->box.height > grid.area().height)
                continue;
            guises.push_back(std::move(*guise));
            if (!distinct.insert(guises.size() - 1).second)
                guises.pop_back();
        }
    }
    if (!hasLiveCells)
        return fail(ErrorCode::BadInput, translatable("Finding", "The pattern to find has no live cells."));
    return sought;
}

Pattern withoutNotes(const World& world)
{
    return world.rule.annotated() && world.pattern.highestState() > 1 ? aliveInHistory(world.pattern) : world.pattern;
}

Result<Pattern> withoutNotesUnder(const Rule& rule, const World& source)
{
    constexpr int widestLevel = 30;
    const Pattern cells = withoutNotes(source);
    const BigRect box = cells.bounds().value_or(BigRect{});
    if (cells.population() > Sought::maxCells || std::max(box.width, box.height) > powerOfTwo(widestLevel)) {
        return fail(ErrorCode::OverLimit,
                    translatable("Finding", "A pattern to find, or its replacement, can have at most a million cells, "
                                            "and be 2^%1 cells across.")
                        .arg(widestLevel));
    }
    if (cells.highestState() >= (rule.annotated() ? 2 : rule.stateCount())) {
        return fail(ErrorCode::BadInput,
                    translatable("Finding", "That pattern has states that the rule %1 lacks.").arg(rule.name()));
    }
    // Cells at both ends of a torus are neighbours, and must be so on the plane too.
    Topology seams = source.rule.topology();
    seams.width = box.width == toBig(seams.width) ? seams.width : 0;
    seams.height = box.height == toBig(seams.height) ? seams.height : 0;
    const Pattern joined = seams.isUnbounded() ? cells : Pattern::fromCells(unwrapped(cells.cells(), seams));
    return cellsUnder(rule, {joined, source.rule});
}

} // namespace vivarium
