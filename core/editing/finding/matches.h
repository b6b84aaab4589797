#pragma once

#include "core/editing/finding/sought.h"

#include <memory>

namespace vivarium {

struct Match {
    Rect box;              ///< Across a torus's seam it reaches past the right or the bottom edge.
    std::size_t guise = 0; ///< An index into `Sought::guises`.
};

/// Every copy of a pattern in a world. Like the cells, they lie in a quadtree of shared squares, so there can be far
/// more of them than any list could hold. Immutable, and cheap to copy.
class Matches {
public:
    struct Square;
    using SquarePtr = std::shared_ptr<const Square>; ///< Null where there is no match.
    /// The matches whose anchors are in one node of the pattern.
    struct Square {
        struct Hit {
            std::uint8_t x = 0;
            std::uint8_t y = 0;
            std::uint32_t guise = 0;
        };

        BigInt count;
        std::array<SquarePtr, 4> quarters;
        std::vector<Hit> hits; ///< Only in a leaf.
    };

    /// `root` is the square of that level around the origin.
    Matches(World world, Sought sought, SquarePtr root, int level);

    [[nodiscard]] const World& world() const { return m_world; }
    [[nodiscard]] const Sought& sought() const { return *m_sought; }
    [[nodiscard]] const Guise& guiseOf(const Match& match) const { return m_sought->guises[match.guise]; }
    [[nodiscard]] BigInt count() const { return m_root ? m_root->count : BigInt(0); }

    /// In reading order. If there are more than `most`, they are from the top left of the pattern.
    [[nodiscard]] std::vector<Match> list(std::size_t most) const;
    /// The boxes of those in or near `area`. If there are more than `most`, squares that hold several each.
    [[nodiscard]] std::vector<Rect> placesIn(const Rect& area, std::size_t most) const;

    /// Gives the cells for a guise, measured from its anchor. They must stay valid until the next call.
    using Stamp = std::function<Result<std::span<const Cell>>(std::size_t guise)>;
    /// A stamp at each match, laid out flat. It shares nodes wherever the matches do.
    [[nodiscard]] Result<Pattern> stamped(const Stamp& stamp, const Job& job) const;

private:
    using Visitor = std::function<bool(const Square&, const Rect&)>;
    /// Visits the squares of level `grain` that touch `area`, until `visit` returns false.
    bool forEachSquare(const Rect& area, int grain, const Visitor& visit) const;
    [[nodiscard]] Match matchAt(const Square::Hit& hit, const Rect& square) const;

    World m_world;
    std::shared_ptr<const Sought> m_sought;
    SquarePtr m_root;
    int m_level;
};

} // namespace vivarium
