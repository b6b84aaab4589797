#include "core/pattern/state_counts.h"

#include <bit>
#include <unordered_map>
#include <utility>

namespace vivarium {

std::vector<BigInt> countByState(const Pattern& pattern)
{
    // Going down a level at a time, each distinct node is met once, with the number of places in which it stands.
    std::vector<std::pair<const Node*, BigInt>> places;
    if (!pattern.isEmpty())
        places.emplace_back(pattern.root().get(), 1);
    for (int level = pattern.level(); level > tileLevel; --level) {
        std::vector<std::pair<const Node*, BigInt>> below;
        std::unordered_map<const Node*, std::size_t> indices;
        for (const auto& [node, count] : places) {
            for (const NodePtr& child : node->children()) {
                if (!child)
                    continue;
                const auto [found, isNew] = indices.try_emplace(child.get(), below.size());
                if (isNew)
                    below.emplace_back(child.get(), 0);
                below[found->second].second += count;
            }
        }
        places = std::move(below);
    }

    std::vector<BigInt> counts(pattern.highestState() + 1);
    for (const auto& [leaf, count] : places) {
        std::array<int, 256> inLeaf{};
        const Plane set = occupied(leaf->tile());
        for (int y = 0; y < tileSide; ++y) {
            for (std::uint64_t left = set[y]; left != 0;) {
                const State state = stateAt(leaf->tile(), std::countr_zero(left), y);
                std::uint64_t alike = left;
                for (std::size_t p = 0; p < leaf->tile().size(); ++p)
                    alike &= ((state >> p) & 1) != 0 ? leaf->tile()[p][y] : ~leaf->tile()[p][y];
                inLeaf[state] += std::popcount(alike);
                left ^= alike;
            }
        }
        for (std::size_t state = 1; state < counts.size(); ++state) {
            if (inLeaf[state] != 0)
                counts[state] += count * inLeaf[state];
        }
    }
    return counts;
}

} // namespace vivarium
