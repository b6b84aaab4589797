#include "core/analysis/objects.h"

#include "core/analysis/envelope.h"
#include "core/analysis/pseudo_objects.h"
#include "core/pattern/combine.h"

#include <algorithm>

namespace vivarium {

ObjectCounter::ObjectCounter(Laboratory& lab)
    : m_lab(lab)
{
}

void ObjectCounter::add(const Moment& flock, const Velocity& velocity)
{
    for (const Part& part : objectsIn(flock, velocity))
        m_tallies[part.tally].places.push_back(part.place);
}

std::vector<ObjectCounter::Part> ObjectCounter::objectsIn(const Moment& flock, const Velocity& velocity)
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

    std::vector<Part> objects;
    for (Cells& cluster : clusters) {
        if (m_lab.effort().isOver())
            break;
        const Cells cells = unwrapped(std::move(cluster), topology);
        const auto [known, isNew] = m_partsOfShape.try_emplace(shapeUnder(m_lab.rule(), cells));
        if (isNew)
            known->second = partsOf(known->first, flock.generation, velocity.period);
        for (const Part& part : known->second)
            objects.push_back({part.tally, part.place.translated(placeUnder(m_lab.rule(), cells))});
    }
    return objects;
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
