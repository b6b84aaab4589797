#pragma once

#include "core/base/job.h"
#include "core/base/result.h"
#include "core/pattern/pattern.h"

#include <array>
#include <vector>

namespace vivarium {

/// The nodes of a macrocell file, numbered from 1. Node 0 is an empty square of any size.
class MacrocellTree {
public:
    using Id = std::uint32_t;
    using Parts = std::array<Id, 4>;

    /// The number that the next node will get.
    [[nodiscard]] std::size_t nextId() const { return m_nodes.size(); }
    [[nodiscard]] int levelOf(Id id) const { return m_nodes[id].level; }

    /// 8x8 cells, a byte for each row from the lowest.
    void addBlock(std::uint64_t cells);
    /// The parts are states at level 1, and otherwise earlier nodes of the level below.
    void addNode(int level, const Parts& parts);

    /// The last node, placed as Golly places it.
    [[nodiscard]] Result<Pattern> toPattern(const Job& job) &&;

private:
    struct Entry {
        Parts parts{};
        std::int16_t level = 0;
        bool isBlock = false;
        bool touchesBottom = false; ///< Whether its last row has a cell.
    };
    class Lowering;

    /// Draws the part of a node that falls in the tile. `y` may be negative.
    void draw(Id id, int x, int y, Tile& tile) const;

    std::vector<Entry> m_nodes{Entry{}};
};

} // namespace vivarium
