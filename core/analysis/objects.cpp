#include "core/analysis/objects.h"

#include "core/analysis/envelope.h"
#include "core/pattern/combine.h"

#include <algorithm>

namespace vivarium {

namespace {

/// There are exponentially many ways to choose islands. The small choices come first, and this many are tried.
constexpr int mostIslandChoices = 400;

Cells joinedIslands(std::span<const Cells> islands)
{
    Cells cells;
    for (const Cells& island : islands)
        cells.insert(cells.end(), island.begin(), island.end());
    return cells;
}

class PseudoSplitter {
public:
    PseudoSplitter(const Flock& whole, Laboratory& lab)
        : m_whole(whole)
        , m_stepper(lab.plane())
    {
        m_stepper.forEachPhase(whole.start, whole.velocity.period + 1,
                               [&](const Pattern& phase) { m_phases.push_back(phase); });
    }

    void split(const std::vector<Cells>& islands, std::vector<Cells>& parts)
    {
        // Some groups come apart in three or more, though not in two.
        if (islands.size() > 2 && runApart(islands)) {
            parts.insert(parts.end(), islands.begin(), islands.end());
            return;
        }
        int choicesLeft = mostIslandChoices;
        for (std::size_t size = 1; 2 * size <= islands.size() && choicesLeft > 0; ++size) {
            std::vector<char> isChosen(islands.size());
            std::fill_n(isChosen.begin(), size, 1);
            do {
                std::array<std::vector<Cells>, 2> sides;
                for (std::size_t i = 0; i < islands.size(); ++i)
                    sides[isChosen[i] ? 0 : 1].push_back(islands[i]);
                if (runApart(std::array{joinedIslands(sides[0]), joinedIslands(sides[1])})) {
                    split(sides[0], parts);
                    split(sides[1], parts);
                    return;
                }
            } while (--choicesLeft > 0 && std::ranges::prev_permutation(isChosen).found);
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

    bool runApart(std::span<const Cells> groups)
    {
        std::vector<std::int64_t> total(m_phases.size() - 1);
        for (const Cells& group : groups) {
            const auto populations = runAlone(group);
            if (!populations)
                return false;
            std::ranges::transform(total, *populations, total.begin(), std::plus());
        }
        // Together they may make a spark that none makes alone.
        return runAlone(joinedIslands(groups)) == total;
    }

    const Flock& m_whole;
    Stepper& m_stepper;
    std::vector<Pattern> m_phases;
};

} // namespace

std::vector<Cells> splitPseudoObject(const Flock& whole, Laboratory& lab)
{
    std::vector<Cells> islands = clustersOf(whole.start.pattern.cells(), lab.rule().range(), {}, lab.rule().tiling());
    if (islands.size() < 2)
        return islands;
    std::vector<Cells> parts;
    PseudoSplitter(whole, lab).split(islands, parts);
    return parts;
}

ObjectCounter::ObjectCounter(Laboratory& lab)
    : m_lab(lab)
{
}

void ObjectCounter::add(const Moment& flock, const Velocity& velocity)
{
    const Topology topology = velocity.isZero() ? m_lab.rule().topology() : Topology{};
    Pattern envelope = envelopeOf(flock, velocity.period, velocity.isZero() ? m_lab.grid() : m_lab.plane());
    // A spark that a ship has left behind touched it in the period before.
    envelope = combined(envelope, translated(envelope, Point{} - velocity.displacement), Blend::Over);

    std::vector<Cells> clusters = clustersOf(envelope.cells(), m_lab.reach(), topology, m_lab.rule().tiling());
    for (Cells& cluster : clusters) {
        for (Cell& cell : cluster)
            cell.state = flock.pattern.at(cell.position);
        std::erase_if(cluster, [](const Cell& cell) { return cell.state == 0; });
    }
    std::erase(clusters, Cells());
    // What the front of a long ship drops may lie apart for many periods, until its rear clears it away.
    const auto flies = [&](const Cells& cluster) {
        const auto alone = m_lab.isolate(cluster, flock.generation, velocity.period);
        return alone && alone->velocity.reduced() == velocity.reduced();
    };
    if (!velocity.isZero() && !std::ranges::all_of(clusters, flies))
        clusters = {flock.pattern.cells()};

    for (Cells& cluster : clusters) {
        if (m_lab.effort().isOver())
            return;
        const Cells cells = unwrapped(std::move(cluster), topology);
        const auto [known, isNew] = m_partsOfShape.try_emplace(shapeUnder(m_lab.rule(), cells));
        if (isNew)
            known->second = partsOf(known->first, flock.generation, velocity.period);
        for (const Part& part : known->second)
            m_tallies[part.tally].places.push_back(part.place.translated(placeUnder(m_lab.rule(), cells)));
    }
}

std::vector<Tally> ObjectCounter::tallies() &&
{
    std::ranges::sort(m_tallies, [](const Tally& a, const Tally& b) {
        return std::tuple(b.places.size(), a.identity.name.empty(), a.identity.name, a.identity.apgcode) <
               std::tuple(a.places.size(), b.identity.name.empty(), b.identity.name, b.identity.apgcode);
    });
    return std::move(m_tallies);
}

std::vector<ObjectCounter::Part> ObjectCounter::partsOf(const Cells& shape, std::int64_t generation,
                                                        std::int64_t period)
{
    const auto whole = m_lab.isolate(shape, generation, period);
    std::vector<Part> parts;
    for (const Cells& object : whole ? splitPseudoObject(*whole, m_lab) : std::vector<Cells>{shape})
        parts.push_back({tallyFor(object, generation, period), boundsOf(object)});
    return parts;
}

std::size_t ObjectCounter::tallyFor(const Cells& object, std::int64_t generation, std::int64_t period)
{
    const Rule& rule = m_lab.rule();
    for (const Turn turn : m_lab.symmetries()) {
        if (const auto known = m_tallyOfShape.find(shapeUnder(rule, object, turn)); known != m_tallyOfShape.end())
            return known->second;
    }
    const std::size_t tally = m_tallies.size();
    m_tallies.push_back({.sample = Pattern::fromCells(shapeUnder(rule, object))});
    m_tallyOfShape.emplace(shapeUnder(rule, object), tally);
    // An object that leans on the grid's edge does not repeat on the plane, and stays unknown.
    if (const auto flock = m_lab.isolate(object, generation, period)) {
        m_tallies.back().identity = m_lab.describe(flock->start, flock->velocity, m_lab.plane());
        // Where the rule alternates, the same cells in an odd phase may be another object.
        std::int64_t elapsed = 0;
        m_lab.plane().forEachPhase(flock->start, flock->velocity.period, [&](const Pattern& phase) {
            if (elapsed++ % 2 == 0 || !rule.alternates())
                m_tallyOfShape.emplace(shapeUnder(rule, phase.cells()), tally);
        });
    }
    return tally;
}

} // namespace vivarium
