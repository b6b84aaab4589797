#include "core/editing/symmetry.h"

#include "core/pattern/combine.h"
#include "core/rules/parity.h"

#include <algorithm>

namespace vivarium {

namespace {

bool includes(Symmetry::Kind kind, Orientation orientation)
{
    const auto [swaps, flipsX, flipsY] = orientation;
    switch (kind) {
    case Symmetry::Kind::None:
        return !swaps && !flipsX && !flipsY;
    case Symmetry::Kind::LeftRight:
        return !swaps && !flipsY;
    case Symmetry::Kind::TopBottom:
        return !swaps && !flipsX;
    case Symmetry::Kind::BothAxes:
        return !swaps;
    case Symmetry::Kind::Diagonal:
        return !flipsX && !flipsY;
    case Symmetry::Kind::HalfTurn:
        return !swaps && flipsX == flipsY;
    case Symmetry::Kind::QuarterTurn:
        return swaps == (flipsX != flipsY);
    case Symmetry::Kind::Full:
        break;
    }
    return true;
}

bool includes(Symmetry::Kind kind, bool mirrors, int sixths)
{
    switch (kind) {
    case Symmetry::Kind::None:
        return false;
    case Symmetry::Kind::LeftRight:
        return sixths == 0;
    case Symmetry::Kind::TopBottom:
        return mirrors && sixths == 3;
    case Symmetry::Kind::BothAxes:
        return sixths % 3 == 0;
    case Symmetry::Kind::Diagonal:
        return !mirrors && sixths % 2 == 0;
    case Symmetry::Kind::HalfTurn:
        return !mirrors && sixths == 3;
    case Symmetry::Kind::QuarterTurn:
        return !mirrors;
    case Symmetry::Kind::Full:
        break;
    }
    return true;
}

/// The cells of a square at the origin with x up to y. Each doubling adds a square and a copy of the triangle so far.
Pattern lowerTriangle(std::int64_t side)
{
    Pattern triangle = Pattern::filled(Rect{0, 0, 1, 1});
    for (std::int64_t done = 1; done < side; done *= 2) {
        triangle = combined(combined(triangle, translated(triangle, Point{done, done}), Blend::Over),
                            Pattern::filled(Rect{0, done, done, done}), Blend::Over);
    }
    return cropped(triangle, {0, 0, side, side});
}

} // namespace

Symmetry Symmetry::about(const Rect& box, Kind kind, const Rule& rule)
{
    const Point even = evenCorner(rule, centreOf(box));
    if (rule.tiling() != Tiling::Square)
        return {kind, {(2 * even.x) + 1, (2 * even.y) + 1}, rule.tiling()};
    // About a corner of the blocks, whichever generation it is, blocks go to blocks.
    if (rule.hasBlocks())
        return {kind, {2 * even.x, 2 * even.y}};
    Point centre{(2 * box.x) + box.width, (2 * box.y) + box.height};
    // Swapping the axes takes cells to cells only about the middle of a cell, or a corner.
    if (swapsAxes(kind) && (centre.x - centre.y) % 2 != 0)
        ++centre.y;
    return {kind, centre};
}

Result<void> Symmetry::checkCopying(const Pattern& pattern) const
{
    return kind == Kind::None ? Result<void>() : checkTurnable(pattern, tiling);
}

std::vector<Motion> Symmetry::motions() const
{
    std::vector<Motion> motions{Motion()};
    if (tiling != Tiling::Square) {
        for (int each = 1; each < 12; ++each) {
            if (includes(kind, each >= 6, each % 6))
                motions.push_back({.sixfold = Sixfold{tiling, {centre.x >> 1, centre.y >> 1}, each >= 6, each % 6}});
        }
        return motions;
    }
    for (const Orientation orientation : Orientation::all()) {
        if (orientation == Orientation() || !includes(kind, orientation))
            continue;
        const Point shift = centre - (orientation.map(centre) - orientation.map(Point{}));
        motions.push_back({orientation, {shift.x / 2, shift.y / 2}});
    }
    return motions;
}

bool swapsAxes(Symmetry::Kind kind)
{
    return std::ranges::any_of(Orientation::all(), [kind](Orientation orientation) {
        return orientation.swapAxes && includes(kind, orientation);
    });
}

Pattern symmetrised(const Pattern& pattern, const Symmetry& symmetry)
{
    Pattern all;
    for (const Motion& motion : symmetry.motions())
        all = combined(motion.map(pattern), all, Blend::Over);
    return all;
}

Pattern repeatedPart(Symmetry::Kind kind, std::int64_t width, std::int64_t height)
{
    // These halves take in a middle column or row.
    const std::int64_t left = width - (width / 2);
    const std::int64_t top = height - (height / 2);
    const auto joined = [](const Rect& a, const Rect& b) {
        return combined(Pattern::filled(a), Pattern::filled(b), Blend::Over);
    };
    switch (kind) {
    case Symmetry::Kind::None:
        break;
    case Symmetry::Kind::LeftRight:
        return Pattern::filled(Rect{0, 0, left, height});
    case Symmetry::Kind::TopBottom:
        return Pattern::filled(Rect{0, 0, width, top});
    case Symmetry::Kind::BothAxes:
        return Pattern::filled(Rect{0, 0, left, top});
    case Symmetry::Kind::Diagonal:
        return lowerTriangle(width);
    case Symmetry::Kind::HalfTurn:
        return joined({0, 0, width, height / 2}, {0, height / 2, left, height % 2});
    case Symmetry::Kind::QuarterTurn:
        return joined({0, 0, left, height / 2}, {width / 2, height / 2, width % 2, height % 2});
    case Symmetry::Kind::Full:
        return lowerTriangle(left);
    }
    return Pattern::filled(Rect{0, 0, width, height});
}

} // namespace vivarium
