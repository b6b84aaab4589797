#include "core/editing/finding/comparison.h"

#include "core/analysis/shapes.h"
#include "core/editing/finding/alignment.h"
#include "core/editing/finding/sought.h"
#include "core/pattern/combine.h"

#include <algorithm>
#include <bit>

namespace vivarium {

namespace {

Rect boxInLeaf(const Node& leaf)
{
    Rect box;
    const Plane set = occupied(leaf.tile());
    for (int y = 0; y < tileSide; ++y) {
        if (set[y] != 0)
            box = box.united(Rect::spanning({std::countr_zero(set[y]), y}, {63 - std::countl_zero(set[y]), y}));
    }
    return box;
}

/// Up to one more than `Comparison::maxPlaces`. Where there are too many cells to group, each leaf is a place.
std::vector<Rect> placesOfDifferences(const Pattern& differing, const Topology& grid)
{
    constexpr int widestGap = 4;
    std::vector<Rect> places;
    if (differing.population() <= toBigUnsigned(Comparison::maxPlaces)) {
        for (const Cells& cluster : clustersOf(differing.cells(), widestGap, grid))
            places.push_back(boundsOf(unwrapped(cluster, grid)));
    } else {
        differing.forEachLeaf(Rect::everything(), [&places](Point corner, const Node& leaf) {
            places.push_back(boxInLeaf(leaf).translated(corner));
            return places.size() <= Comparison::maxPlaces;
        });
    }
    std::ranges::sort(places, {}, [](const Rect& place) { return std::pair(place.y, place.x); });
    return places;
}

} // namespace

Result<Comparison> compareWorlds(const World& here, const World& there, bool aligns, const Job& job)
{
    const Pattern ours = withoutNotes(here);
    Pattern theirs = withoutNotes(there);
    // Cells from another grid do not wrap round this one.
    const Rule rule = here.rule.topology() == there.rule.topology() ? here.rule : here.rule.withoutEdges();
    Comparison comparison{.shift = aligns ? shiftToAlign(ours, theirs, rule, job) : Point{}};
    if (job.isCancelled())
        return cancelled();
    theirs = shiftedOnGrid(theirs, comparison.shift, rule.topology());

    const Pattern differing = combined(ours, theirs, Blend::Difference);
    const Pattern differingHere = combined(differing, ours, Blend::KeepInside);
    comparison.onlyThere = combined(differing, ours, Blend::KeepOutside);
    comparison.onlyHere = combined(differingHere, theirs, Blend::KeepOutside);
    comparison.changed = combined(differingHere, theirs, Blend::KeepInside);
    if (job.isCancelled())
        return cancelled();
    comparison.places = placesOfDifferences(differing, rule.topology());
    comparison.hasMorePlaces = comparison.places.size() > Comparison::maxPlaces;
    if (comparison.hasMorePlaces)
        comparison.places.pop_back();
    return comparison;
}

} // namespace vivarium
