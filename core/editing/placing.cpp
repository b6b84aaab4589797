#include "core/editing/placing.h"

#include "core/pattern/combine.h"
#include "core/pattern/transform.h"

#include <algorithm>

namespace vivarium {

namespace {

/// Where a piece of that length starts along one axis of the grid.
BigInt startAlong(std::int64_t centre, const BigInt& length, std::int64_t gridLength, bool wraps)
{
    if (gridLength == 0)
        return toBig(centre) - (length / 2);
    const std::int64_t first = -(gridLength / 2);
    const BigInt start = toBig(std::clamp(centre, first, first + gridLength - 1)) - (length / 2);
    return wraps ? start : std::clamp<BigInt>(start, toBig(first), toBig(first + gridLength) - length);
}

} // namespace

Result<World> withPiecePlaced(const World& world, const Pattern& piece, Point centre)
{
    const std::optional<BigRect> bounds = piece.bounds();
    if (!bounds)
        return world;
    const Topology& grid = world.rule.topology();
    if ((grid.width > 0 && bounds->width > toBig(grid.width)) ||
        (grid.height > 0 && bounds->height > toBig(grid.height))) {
        return fail(ErrorCode::OverLimit, translatable("Editing", "A pattern of %1 × %2 cells does not fit this grid.")
                                              .arg(bounds->width.get_str())
                                              .arg(bounds->height.get_str()));
    }
    if (piece.highestState() >= world.rule.stateCount()) {
        return fail(ErrorCode::Unsupported,
                    translatable("Editing", "The pattern uses state %1, which the rule %2 lacks.")
                        .arg(piece.highestState())
                        .arg(world.rule.name()));
    }

    const bool wraps = grid.shape == Topology::Shape::Torus && grid.shiftX == 0 && grid.shiftY == 0;
    const Pattern moved =
        translated(piece, BigPoint{startAlong(centre.x, bounds->width, grid.width, wraps) - bounds->x,
                                   startAlong(centre.y, bounds->height, grid.height, wraps) - bounds->y});
    World next = world;
    const int reach = wraps ? 1 : 0;
    for (int down = -reach; down <= reach; ++down) {
        for (int across = -reach; across <= reach; ++across) {
            const Pattern image = translated(moved, Point{across * grid.width, down * grid.height});
            next.pattern = combined(next.pattern, fittedTo(image, world.rule), Blend::Over);
        }
    }
    return next;
}

} // namespace vivarium
