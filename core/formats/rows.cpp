#include "core/formats/rows.h"

#include "core/formats/format_limits.h"

#include <algorithm>

namespace vivarium {

Result<void> forEachRow(const Pattern& pattern, Output& output,
                        const std::function<void(std::int64_t, std::span<const RowPiece>)>& visit)
{
    struct Placed {
        Point corner;
        const Tile* tile = nullptr;
    };

    const BigInt leafCount = pattern.leafCount();
    if (leafCount > toBigUnsigned(maxPlanes))
        return tooLargeToWrite();
    std::vector<Placed> leaves;
    std::size_t planes = 0;
    pattern.forEachLeaf(Rect::everything(), [&](Point corner, const Node& leaf) {
        leaves.push_back({corner, &leaf.tile()});
        planes += leaf.tile().size();
        return true;
    });
    const bool someAreOutOfReach = toBigUnsigned(leaves.size()) != leafCount;
    if (someAreOutOfReach || planes > maxPlanes)
        return tooLargeToWrite();
    std::ranges::sort(leaves, {}, [](const Placed& leaf) { return std::pair(leaf.corner.y, leaf.corner.x); });

    std::vector<RowPiece> pieces;
    for (auto band = leaves.begin(); band != leaves.end();) {
        const auto end =
            std::find_if(band, leaves.end(), [&](const Placed& p) { return p.corner.y != band->corner.y; });
        pieces.resize(end - band);
        for (int row = 0; row < tileSide; ++row) {
            std::size_t count = 0;
            for (const Placed& leaf : std::span(band, end)) {
                std::uint64_t columns = 0;
                for (const Plane& plane : *leaf.tile)
                    columns |= plane[row];
                pieces[count] = {leaf.corner.x, columns, leaf.tile};
                count += columns != 0 ? 1 : 0;
            }
            if (count > 0)
                visit(band->corner.y + row, std::span(pieces).first(count));
        }
        band = end;
        if (auto going =
                output.proceed(static_cast<double>(band - leaves.begin()) / static_cast<double>(leaves.size()));
            !going)
            return going;
    }
    return {};
}

} // namespace vivarium
