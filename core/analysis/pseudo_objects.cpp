#include "core/analysis/pseudo_objects.h"

#include "core/analysis/disjoint_sets.h"
#include "core/pattern/combine.h"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

namespace vivarium {

namespace {

/// There are exponentially many ways to choose islands. The small choices come first, and this many are tried.
constexpr int mostIslandChoices = 400;

/// Cells that touch, in one phase or from one to the next.
struct Island {
    Cells cells; ///< In the first phase.
    Rect ground; ///< Holds it in every phase.
};

/// Whether each of some islands is chosen.
using IslandChoice = std::vector<char>;
using IslandChoices = std::set<IslandChoice, std::greater<>>;

Cells joinedIslands(std::span<const Island> islands)
{
    Cells cells;
    for (const Island& island : islands)
        cells.insert(cells.end(), island.cells.begin(), island.cells.end());
    return cells;
}

std::vector<Island> islandsThrough(std::span<const Pattern> phases, std::span<const Cells> first, const Rule& rule)
{
    DisjointSets sets(first.size());
    std::vector<Rect> grounds;
    std::unordered_map<Point, std::size_t, PointHash> islandAt;
    for (const Cells& cells : first) {
        for (const Cell& cell : cells)
            islandAt.emplace(cell.position, grounds.size());
        grounds.push_back(boundsOf(cells));
    }
    const bool isStill = phases.size() == 2 && phases[0] == phases[1];
    for (std::size_t phase = 1; !isStill && phase < phases.size(); ++phase) {
        const Pattern both = combined(phases[phase - 1], phases[phase], Blend::Over);
        const auto islandBefore = std::exchange(islandAt, {});
        for (const Cells& cluster : clustersOf(both.cells(), rule.range(), {}, rule.tiling())) {
            std::optional<std::size_t> island;
            for (const Cell& cell : cluster) {
                if (const auto before = islandBefore.find(cell.position); before != islandBefore.end()) {
                    island = island.value_or(before->second);
                    sets.join(*island, before->second);
                }
            }
            if (!island)
                continue;
            grounds[*island] = grounds[*island].united(boundsOf(cluster));
            for (const Cell& cell : cluster) {
                if (phases[phase].at(cell.position) != 0)
                    islandAt.emplace(cell.position, *island);
            }
        }
    }

    std::vector<Island> islands(first.size());
    for (std::size_t i = 0; i < first.size(); ++i) {
        auto& [cells, ground] = islands[sets.find(i)];
        cells.insert(cells.end(), first[i].begin(), first[i].end());
        ground = ground.united(grounds[i]);
    }
    std::erase_if(islands, [](const Island& island) { return island.cells.empty(); });
    return islands;
}

/// Each choice with one more island that is near to it. A choice in two distant parts need never be tried, because if
/// it comes away then so does each part.
IslandChoices widenedChoices(const IslandChoices& choices, std::span<const Island> islands, std::int64_t reach)
{
    IslandChoices wider;
    for (const IslandChoice& choice : choices) {
        for (std::size_t chosen = 0; chosen < islands.size(); ++chosen) {
            for (std::size_t other = 0; choice[chosen] && other < islands.size(); ++other) {
                if (choice[other] || islands[chosen].ground.grown(reach).intersected(islands[other].ground).isEmpty())
                    continue;
                IslandChoice next = choice;
                next[other] = 1;
                wider.insert(std::move(next));
            }
        }
        if (std::ssize(wider) >= mostIslandChoices)
            break;
    }
    return wider;
}

class PseudoSplitter {
public:
    PseudoSplitter(const Flock& whole, Laboratory& lab)
        : m_whole(whole)
        , m_stepper(lab.plane())
        , m_reach(lab.reach())
    {
        m_stepper.forEachPhase(whole.start, whole.velocity.period + 1,
                               [&](const Pattern& phase) { m_phases.push_back(phase); });
    }

    [[nodiscard]] std::span<const Pattern> phases() const { return m_phases; }

    /// `isWhole` says that these are all the islands.
    void split(const std::vector<Island>& islands, bool isWhole, std::vector<Cells>& parts)
    {
        std::vector<Cells> apart;
        IslandChoices choices;
        for (std::size_t i = 0; i < islands.size(); ++i) {
            apart.push_back(islands[i].cells);
            if (std::ssize(choices) < mostIslandChoices) {
                IslandChoice one(islands.size());
                one[i] = 1;
                choices.insert(std::move(one));
            }
        }
        // Some groups come apart in three or more, though not in two.
        if (islands.size() > 2 && runApart(apart, islands, isWhole)) {
            parts.insert(parts.end(), apart.begin(), apart.end());
            return;
        }
        int choicesLeft = mostIslandChoices;
        for (std::size_t size = 1; 2 * size <= islands.size() && choicesLeft > 0; ++size) {
            if (size > 1)
                choices = widenedChoices(choices, islands, m_reach);
            for (auto choice = choices.begin(); choice != choices.end() && choicesLeft-- > 0; ++choice) {
                std::array<std::vector<Island>, 2> sides;
                for (std::size_t i = 0; i < islands.size(); ++i)
                    sides[(*choice)[i] ? 0 : 1].push_back(islands[i]);
                if (runApart(std::array{joinedIslands(sides[0]), joinedIslands(sides[1])}, islands, isWhole)) {
                    split(sides[0], false, parts);
                    split(sides[1], false, parts);
                    return;
                }
            }
        }
        parts.push_back(joinedIslands(islands));
    }

private:
    /// The population in each phase, if alone these cells repeat and never stray from the whole's.
    std::optional<std::vector<std::int64_t>> runAlone(const Cells& cells)
    {
        const Pattern start = Pattern::fromCells(cells);
        m_stepper.load({start, m_whole.start.generation});
        std::vector<std::int64_t> populations;
        for (std::size_t phase = 1; phase < m_phases.size(); ++phase) {
            if (!m_stepper.advance(1) || m_stepper.population() == 0 ||
                !containsPattern(m_phases[phase], m_stepper.pattern()))
                return std::nullopt;
            populations.push_back(m_stepper.population());
        }
        if (m_stepper.pattern() != translated(start, m_whole.velocity.displacement))
            return std::nullopt;
        return populations;
    }

    bool runApart(std::span<const Cells> groups, std::span<const Island> together, bool isWhole)
    {
        std::vector<std::int64_t> total(m_phases.size() - 1);
        for (const Cells& group : groups) {
            const auto populations = runAlone(group);
            if (!populations)
                return false;
            std::ranges::transform(total, *populations, total.begin(), std::plus());
        }
        // Together they may make a spark that none makes alone.
        if (isWhole)
            return std::ranges::equal(total, phases().subspan(1), {}, {}, populationOf);
        return runAlone(joinedIslands(together)) == total;
    }

    const Flock& m_whole;
    Stepper& m_stepper;
    std::int64_t m_reach;
    std::vector<Pattern> m_phases;
};

} // namespace

std::vector<Cells> splitPseudoObject(const Flock& whole, Laboratory& lab)
{
    std::vector<Cells> first = clustersOf(whole.start.pattern.cells(), lab.rule().range(), {}, lab.rule().tiling());
    if (first.size() < 2)
        return first;
    std::vector<Cells> parts;
    PseudoSplitter splitter(whole, lab);
    splitter.split(islandsThrough(splitter.phases(), first, lab.rule()), true, parts);
    return parts;
}

} // namespace vivarium
