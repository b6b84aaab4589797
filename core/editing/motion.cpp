#include "core/editing/motion.h"

#include <algorithm>

namespace vivarium {

Motion Motion::inPlace(Orientation orientation, const Rect& box)
{
    const Rect turned = orientation.map(box);
    // Division rounds towards zero, so the next quarter turn takes back exactly this shift.
    const Point corner = box.topLeft() + Point{(box.width - turned.width) / 2, (box.height - turned.height) / 2};
    return {orientation, corner - turned.topLeft()};
}

Pattern Motion::map(const Pattern& pattern) const
{
    return translated(orientation == Orientation() ? pattern : oriented(pattern, orientation), offset);
}

Motion Motion::then(const Motion& next) const
{
    // No two orientations take this cell to the same place.
    constexpr Point probe{0, 1};
    const std::array<Orientation, 8> all = Orientation::all();
    const Orientation both = *std::ranges::find(all, next.orientation.map(orientation.map(probe)),
                                                [probe](Orientation candidate) { return candidate.map(probe); });
    return {both, next.map(map(probe)) - both.map(probe)};
}

Pattern centredOn(const Pattern& pattern, Point centre)
{
    const BigRect box = pattern.bounds().value_or(BigRect{});
    return translated(pattern,
                      BigPoint{toBig(centre.x) - box.x - (box.width / 2), toBig(centre.y) - box.y - (box.height / 2)});
}

std::optional<Rect> boxOf(const Pattern& pattern)
{
    return toRect(pattern.bounds().value_or(BigRect{}));
}

} // namespace vivarium
