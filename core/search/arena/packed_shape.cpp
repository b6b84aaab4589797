#include "core/search/arena/packed_shape.h"

#include "core/search/arena/layer.h"

#include <bit>

namespace vivarium::search {

Cells PackedShape::cells() const
{
    Cells cells;
    for (std::int64_t block = 0; block < std::ssize(blocks); ++block) {
        const Point corner{8 * (block % blocksAcross), 8 * (block / blocksAcross)};
        forEachBit(blocks[block], [&](int bit) { cells.push_back({corner + Point{bit % 8, bit / 8}}); });
    }
    return cells;
}

int PackedShape::population() const
{
    int count = 0;
    for (const std::uint64_t block : blocks)
        count += std::popcount(block);
    return count;
}

std::uint64_t PackedShape::hash() const
{
    std::uint64_t hash = hashedWith(0, blocksAcross);
    for (const std::uint64_t block : blocks)
        hash = hashedWith(hash, block);
    return hash;
}

} // namespace vivarium::search
