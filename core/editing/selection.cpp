#include "core/editing/selection.h"

#include "core/analysis/object_at.h"
#include "core/analysis/parts.h"
#include "core/editing/floating.h"
#include "core/editing/placing.h"
#include "core/editing/seams.h"
#include "core/pattern/combine.h"
#include "core/rules/parity.h"

#include <algorithm>

namespace vivarium {

namespace {

Pattern boxAround(const Pattern& cells)
{
    return cells.isEmpty() ? Pattern() : Pattern::filled(*cells.bounds());
}

/// The same for cells on a grid, which may lie across its seam.
Pattern boxAround(const Pattern& cells, const Topology& grid)
{
    return wrapped(boxAround(unwrapped(cells, grid, cornerToUnwrap(cells, grid))), grid);
}

bool reachesBeyond(const Pattern& cells, const Pattern& selected)
{
    return !combined(cells, selected, Blend::KeepOutside).isEmpty();
}

/// The selected cells and their nearest neighbours, with none of those cut in two.
Pattern withNeighbours(const World& world, const Pattern& selected)
{
    const Topology& grid = world.rule.topology();
    const Rect box = boxOf(unwrapped(selected, grid, cornerToUnwrap(selected, grid))).value_or(Rect());
    const auto within = [&](std::int64_t distance) {
        const Rect area = box.grown(distance).intersected(Rect::everything());
        return combined(world.pattern, wrapped(Pattern::filled(area), grid), Blend::KeepInside);
    };
    std::int64_t distance = 4;
    while (distance < coordinateLimit && !reachesBeyond(within(distance), selected))
        distance *= 2;
    constexpr int mostRings = 64;
    for (int ring = 0; ring < mostRings && within(distance + 2) != within(distance); ++ring)
        distance += 2;
    return within(distance);
}

World excerptedCells(const DocumentState& state)
{
    const Rule& rule = state.world.rule;
    const Pattern cells = selectedPiece(state).cells;
    const BigRect box = cells.bounds().value_or(BigRect{});
    // A grid has its middle at the origin. Without one, the corner goes there, and the text needs no position.
    const Topology& grid = rule.topology();
    const BigPoint corner{grid.width > 0 ? BigInt(-(box.width / 2)) : BigInt(0),
                          grid.height > 0 ? BigInt(-(box.height / 2)) : BigInt(0)};
    const BigInt parity = rule.alternates() ? BigInt(state.world.generation % 2) : BigInt(0);
    if (!mindsPosition(rule) || cells.isEmpty())
        return {translated(cells, BigPoint{corner.x - box.x, corner.y - box.y}), rule, parity};

    const Point middle{clampToInt64(corner.x + (box.width / 2), 0, coordinateLimit),
                       clampToInt64(corner.y + (box.height / 2), 0, coordinateLimit)};
    World kept{translated(cells, shiftToCentre(cells, middle, rule, Parity::Keep)), rule, parity};
    if (fittedTo(kept.pattern, rule) == kept.pattern)
        return kept;
    const Rule unbounded = rule.withTopology({});
    return {cellsUnder(unbounded, kept), unbounded, parity};
}

} // namespace

Pattern rectangleMask(Point from, Point to, const Topology& grid)
{
    const Pattern flat = Pattern::filled(Rect::spanning(from, to));
    return grid.area().contains(from) ? wrapped(flat, grid) : cropped(flat, grid.area());
}

Pattern objectMask(const World& world, Point cell, const Pattern& selected)
{
    const std::optional<Point> nearest = liveCellNear(world, cell);
    if (!nearest)
        return selected;
    Pattern object = partAt(world, *nearest).cells;
    if (!reachesBeyond(object, selected))
        object = objectAt(world, *nearest).cells;
    if (!selected.isEmpty() && !reachesBeyond(object, selected))
        object = withNeighbours(world, selected);
    return combined(boxAround(object, world.rule.topology()), combined(world.pattern, object, Blend::KeepOutside),
                    Blend::KeepOutside);
}

Pattern wholeMask(const World& world)
{
    const Topology& grid = world.rule.topology();
    return grid.isFinite() ? Pattern::filled(grid.area()) : boxAround(world.pattern);
}

DocumentState withSelected(DocumentState state, const Pattern& mask, Selecting how)
{
    const Pattern selection = how == Selecting::Add ? combined(state.selection, mask, Blend::Over) : mask;
    state = committed(std::move(state));
    state.selection = fittedTo(selection, state.world.rule);
    return state;
}

DocumentState shrunkToFit(DocumentState state)
{
    const Piece piece = selectedPiece(state);
    if (piece.cells.isEmpty())
        return state;
    const Topology& grid = state.world.rule.topology();
    if (state.floating) {
        state.floating->phase.piece.mask = combined(piece.mask, boxAround(piece.cells), Blend::KeepInside);
        return withMode(state, state.floating->mode).value_or(state);
    }
    state.selection = combined(state.selection, boxAround(wrapped(piece.cells, grid), grid), Blend::KeepInside);
    return state;
}

Piece selectedPiece(const DocumentState& state)
{
    if (state.floating)
        return state.floating->phase.piece;
    const Topology& grid = state.world.rule.topology();
    const Point corner = cornerToUnwrap(state.selection, grid);
    return {unwrapped(combined(state.world.pattern, state.selection, Blend::KeepInside), grid, corner),
            unwrapped(state.selection, grid, corner)};
}

Result<DocumentState> withSelectedCells(DocumentState state, const Pattern& cells)
{
    if (state.floating)
        return withPieceCells(std::move(state), cells);
    World& world = state.world;
    world.pattern = combined(combined(world.pattern, state.selection, Blend::KeepOutside),
                             wrapped(cells, world.rule.topology()), Blend::Over);
    return state;
}

PatternFile excerptOf(const DocumentState& state)
{
    if (state.selection.isEmpty())
        return {state.world, state.metadata};
    PatternFile excerpt{excerptedCells(state)};
    Annotations marked{state.metadata.annotations.marks};
    if (marked.isEmpty() || excerpt.world.pattern.isEmpty())
        return excerpt;

    // Labels often stand just outside the cells that they are about, so a selection of every cell takes them all.
    if (reachesBeyond(state.world.pattern, state.selection)) {
        const auto isSelected = [&state](const Spot& spot) { return state.selection.at(spot.cell()) != 0; };
        for (std::size_t index = marked.marks.size(); index-- > 0;) {
            if (std::ranges::none_of(marked.marks[index].spots, isSelected))
                marked.removeMark(index);
        }
    }
    const BigRect from = *selectedPiece(state).cells.bounds();
    const BigRect to = *excerpt.world.pattern.bounds();
    excerpt.metadata.annotations = marked.shifted({to.x - from.x, to.y - from.y});
    return excerpt;
}

BigPoint cornerOfExcerpt(const DocumentState& state)
{
    const Pattern cells = state.selection.isEmpty() ? state.world.pattern : selectedPiece(state).cells;
    const BigRect box = cells.bounds().value_or(BigRect{});
    return {box.x, box.y};
}

DocumentState clearedInside(DocumentState state)
{
    Pattern& cells = state.world.pattern;
    cells = state.floating ? state.floating->under : combined(cells, state.selection, Blend::KeepOutside);
    return committed(std::move(state));
}

DocumentState clearedOutside(DocumentState state)
{
    if (state.selection.isEmpty())
        return state;
    state.world.pattern = wrapped(selectedPiece(state).cells, state.world.rule.topology());
    state.floating.reset();
    return state;
}

Result<DocumentState> inverted(DocumentState state, State ink)
{
    const Piece piece = selectedPiece(state);
    StateMap withoutInk = keepingEveryState();
    withoutInk[ink] = 0;
    const Pattern born = recoloured(combined(piece.mask, piece.cells, Blend::KeepOutside), ink);
    const Pattern cells = fittedTo(combined(withStatesMapped(piece.cells, withoutInk), born, Blend::Over),
                                   state.world.rule.withTopology({}));
    return withSelectedCells(std::move(state), cells);
}

Result<DocumentState> filledAtRandom(DocumentState state, const Soup& soup, const Rect& view, const Job& job)
{
    const bool hasSelection = !state.selection.isEmpty();
    const Topology grid = state.world.rule.topology();
    if (!hasSelection)
        state.selection = Pattern::filled(grid.isFinite() ? grid.area() : grid.area().intersected(view));
    const Pattern mask = selectedPiece(state).mask;
    const std::optional<Rect> box = boxOf(mask);
    if (!box)
        return fail(ErrorCode::OverLimit, translatable("Editing", "Cells this far from the origin cannot be edited."));
    const Result<Pattern> cells = soupIn(*box, soup, job, state.world.rule);
    if (!cells)
        return std::unexpected(cells.error());

    // With nothing of the old pattern left, this is a fresh start.
    if (!hasSelection && combined(state.world.pattern, state.selection, Blend::KeepOutside).isEmpty())
        state.world.generation = 0;
    const Pattern inside = fittedTo(combined(*cells, mask, Blend::KeepInside), state.world.rule.withTopology({}));
    Result<DocumentState> filled = withSelectedCells(std::move(state), inside);
    if (filled && !hasSelection)
        filled->selection = {};
    return filled;
}

} // namespace vivarium
