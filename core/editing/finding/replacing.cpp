#include "core/editing/finding/replacing.h"

#include "core/analysis/shapes.h"
#include "core/editing/finding/alignment.h"
#include "core/editing/finding/find.h"
#include "core/editing/placing.h"
#include "core/engines/engines.h"
#include "core/pattern/combine.h"
#include "core/rules/parity.h"

#include <map>

namespace vivarium {

namespace {

/// Where the replacement lies when the part is as `Sought::part` has it.
Result<Pattern> laidOnPart(const Matches& matches, const Replacement& replacement, const Job& job)
{
    const World& part = matches.sought().part;
    Result<Pattern> cells = withoutNotesUnder(matches.world().rule, replacement.world);
    if (cells && replacement.world.rule.alternates())
        cells = cellsInStepWith(part, {*cells, part.rule, replacement.world.generation}, Parity::Keep, job.stop);
    if (!cells)
        return cells;
    Pattern laid = translated(*cells, replacement.isAligned ? shiftToCentre(*cells, {}, part.rule, Parity::Keep)
                                                            : matches.sought().shift);
    if (replacement.isAligned) {
        const Pattern aligned = translated(laid, shiftToAlign(part.pattern, laid, part.rule, job));
        if (2 * countAgreeing(part.pattern, aligned) > std::max(part.pattern.population(), laid.population()))
            laid = aligned;
    }
    laid = translated(laid, shiftKeepingParity(part.rule, replacement.offset));
    constexpr int farthestLevel = 40;
    if (laid.level() > farthestLevel)
        return fail(ErrorCode::OverLimit, translatable("Finding", "The replacement is too far from the pattern."));
    return laid;
}

/// The replacement in each guise of the part, worked out when first needed.
class ReplacementGuises {
public:
    ReplacementGuises(const Sought& sought, const Pattern& laid, const Job& job)
        : m_sought(sought)
        , m_phases{{0, World{laid, sought.part.rule, sought.part.generation}}}
        , m_job(job)
    {
    }

    Result<std::span<const Cell>> cellsFor(std::size_t index)
    {
        if (const auto found = m_cells.find(index); found != m_cells.end())
            return found->second;
        const Guise& guise = m_sought.guises[index];
        const auto& [phase, earlier] = *std::prev(m_phases.upper_bound(guise.phase));
        const Result<World> world = phase == guise.phase ? earlier : advanced(earlier, guise.phase - phase, m_job.stop);
        if (!world)
            return std::unexpected(world.error());
        m_phases.emplace(guise.phase, *world);
        const Motion motion = guise.pose.motionUnder(world->rule);
        std::vector<Cell> cells = world->pattern.cells();
        for (Cell& cell : cells)
            cell.position = motion.map(cell.position) - guise.anchor;
        // A large replacement in many guises would fill the memory.
        m_cellsKept += cells.size();
        if (m_cellsKept > 8 * std::size_t{Sought::maxCells}) {
            m_cells.clear();
            m_cellsKept = cells.size();
        }
        return m_cells[index] = std::move(cells);
    }

private:
    const Sought& m_sought;
    std::map<int, World> m_phases;
    std::map<std::size_t, std::vector<Cell>> m_cells;
    std::size_t m_cellsKept = 0;
    const Job& m_job;
};

Result<Pattern> stampedOnMatches(const Matches& matches, const std::optional<Match>& only, const Matches::Stamp& stamp,
                                 const Job& job)
{
    if (!only)
        return matches.stamped(stamp, job);
    const Result<std::span<const Cell>> cells = stamp(only->guise);
    if (!cells)
        return std::unexpected(cells.error());
    return translated(Pattern::fromCells(*cells), only->box.topLeft() - matches.guiseOf(*only).box.topLeft());
}

/// Laid out flat.
Result<Pattern> replacementCells(const Matches& matches, const std::optional<Match>& only,
                                 const Replacement& replacement, const Job& job)
{
    Result<Pattern> laid = laidOnPart(matches, replacement, job);
    if (!laid)
        return laid;
    ReplacementGuises guises(matches.sought(), *laid, job);
    return stampedOnMatches(matches, only, [&guises](std::size_t guise) { return guises.cellsFor(guise); }, job);
}

} // namespace

Result<Pattern> cellsReplacing(const Matches& matches, const Match& match, const Replacement& replacement,
                               const Job& job)
{
    Result<Pattern> flat = replacementCells(matches, match, replacement, job);
    return flat ? seenRoundTorus(*flat, matches.world().rule.topology(), 0) : flat;
}

Result<DocumentState> replaced(DocumentState state, const Matches& matches, const std::optional<Match>& only,
                               const Replacement& replacement, const Job& job)
{
    World& world = state.world;
    if (world != matches.world())
        return fail(ErrorCode::BadInput, translatable("Finding", "The pattern has changed since it was searched."));
    const Result<Pattern> flat = replacementCells(matches, only, replacement, job);
    if (!flat)
        return std::unexpected(flat.error());
    job.report(0.5);
    const auto ownCells = [&matches](std::size_t guise) { return std::span(matches.sought().guises[guise].cells); };
    const Result<Pattern> matched = stampedOnMatches(matches, only, ownCells, job);
    if (!matched)
        return std::unexpected(matched.error());

    const Topology& grid = world.rule.topology();
    const Point turn = grid.wrapsPlainly() ? Point{grid.width, grid.height} : Point{};
    const Rect area = grid.area();
    const Rect room{area.x - turn.x, area.y - turn.y, area.width + (2 * turn.x), area.height + (2 * turn.y)};
    if (!grid.isUnbounded() && !erased(*flat, room).isEmpty())
        return fail(ErrorCode::BadInput, translatable("Finding", "The replacement does not fit on the grid there."));

    Pattern added = seenRoundTorus(*flat, grid, 0);
    const Pattern removed = combined(seenRoundTorus(*matched, grid, 0), added, Blend::KeepOutside);
    // A cell that stays alive keeps its mark.
    if (world.rule.annotated())
        added = combined(added, withoutNotes(world), Blend::KeepOutside);
    world.pattern = combined(combined(world.pattern, removed, Blend::KeepOutside), added, Blend::Over);
    return state;
}

} // namespace vivarium
