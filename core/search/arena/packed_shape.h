#pragma once

#include "core/analysis/shapes.h"

#include <cstdint>
#include <vector>

namespace vivarium::search {

/// Cells from their top left corner, in a form that is quick to make and to compare.
struct PackedShape {
    std::int64_t blocksAcross = 0;
    /// Squares of 8 by 8 cells, row by row. Cell (x, y) of one is bit 8y + x.
    std::vector<std::uint64_t> blocks;

    [[nodiscard]] Cells cells() const;
    [[nodiscard]] int population() const;
    [[nodiscard]] std::uint64_t hash() const;

    friend bool operator==(const PackedShape&, const PackedShape&) = default;
};

struct PackedShapeHash {
    std::size_t operator()(const PackedShape& shape) const noexcept { return static_cast<std::size_t>(shape.hash()); }
};

/// Stirs `word` into `hash`.
[[nodiscard]] constexpr std::uint64_t hashedWith(std::uint64_t hash, std::uint64_t word)
{
    const std::uint64_t mixed = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return mixed ^ (mixed >> 29);
}

} // namespace vivarium::search
