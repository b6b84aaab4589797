#include "core/editing/filling.h"

#include "core/editing/floating.h"
#include "core/editing/random_fill.h"
#include "core/editing/seams.h"
#include "core/editing/selection.h"
#include "core/pattern/combine.h"
#include "core/pattern/pattern_builder.h"
#include "core/pattern/transform.h"
#include "core/rules/parity.h"
#include "core/rules/parse_rule.h"

#include <deque>

namespace vivarium {
namespace {

Result<Rect> boxToFill(const Piece& piece)
{
    const std::optional<Rect> box = boxOf(piece.mask);
    if (!box)
        return fail(ErrorCode::OverLimit, translatable("Editing", "Cells this far from the origin cannot be edited."));
    if (box->isEmpty())
        return fail(ErrorCode::BadInput, translatable("Editing", "Nothing is selected."));
    return *box;
}

Result<void> checkInk(const Rule& rule, State ink)
{
    if (ink < rule.stateCount())
        return {};
    return fail(ErrorCode::BadInput, translatable("Editing", "The rule has no state %1.").arg(ink));
}

/// The ways to the cells that share a side with `cell`.
std::span<const Point> sidesOf(Point cell, const Rule& rule)
{
    static constexpr std::array<Point, 6> ways{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, 1}}};
    if (rule.tiling() == Tiling::Triangular)
        return std::span(ways).subspan(evenCorner(rule, cell) == cell ? 0 : 1, 3);
    return std::span(ways).first(rule.tiling() == Tiling::Square ? 4 : 6);
}

/// `count` copies of `cells`, each `step` from the last.
Pattern rowOf(const Pattern& cells, Point step, std::int64_t count)
{
    Pattern row = cells;
    for (std::int64_t done = 1; done < count; done += std::min(done, count - done)) {
        const std::int64_t more = std::min(done, count - done);
        row = combined(row, translated(row, Point{step.x * more, step.y * more}), Blend::Over);
    }
    return row;
}

} // namespace

Result<DocumentState> filledWith(DocumentState state, State ink)
{
    if (const Result<void> sound = checkInk(state.world.rule, ink); !sound)
        return std::unexpected(sound.error());
    const Pattern cells = ink == 0 ? Pattern() : recoloured(selectedPiece(state).mask, ink);
    return withSelectedCells(std::move(state), cells);
}

Result<DocumentState> withStateReplaced(DocumentState state, State from, State to)
{
    if (const Result<void> sound = checkInk(state.world.rule, std::max(from, to)); !sound)
        return std::unexpected(sound.error());
    const bool hasSelection = !state.selection.isEmpty();
    if (!hasSelection)
        state.selection = wholeMask(state.world);
    const Piece piece = selectedPiece(state);
    StateMap map = keepingEveryState();
    map.at(from) = to;
    const Pattern cells = from == 0 && to != 0 ? combined(recoloured(piece.mask, to), piece.cells, Blend::Over)
                                               : withStatesMapped(piece.cells, map);
    Result<DocumentState> replaced = withSelectedCells(std::move(state), cells);
    if (replaced && !hasSelection)
        replaced->selection = {};
    return replaced;
}

Result<DocumentState> flooded(DocumentState state, Point start, State ink, const Job& job)
{
    const Rule& rule = state.world.rule;
    const Topology& grid = rule.topology();
    if (const Result<void> sound = checkInk(rule, ink); !sound)
        return std::unexpected(sound.error());
    const State old = state.world.pattern.at(start);
    if (old == ink || !grid.area().contains(start))
        return state;

    const bool staysSelected = state.selection.at(start) != 0;
    const Rect enclosed = staysSelected || grid.isFinite()
                              ? Rect::everything()
                              : boxOf(state.world.pattern).value_or(Rect::everything()).grown(old != 0 ? 1 : 0);
    const auto isOutside = [&](Point cell) {
        return (grid.width == 0 && (cell.x < enclosed.x || cell.x >= enclosed.right())) ||
               (grid.height == 0 && (cell.y < enclosed.y || cell.y >= enclosed.bottom()));
    };
    PatternBuilder builder(state.world.pattern);
    std::deque<Point> edge{start};
    for (std::int64_t count = 0; !edge.empty(); edge.pop_front()) {
        const Point cell = edge.front();
        const Tile& tile = builder.tile({cell.x >> tileLevel, cell.y >> tileLevel});
        if (stateAt(tile, static_cast<int>(cell.x & (tileSide - 1)), static_cast<int>(cell.y & (tileSide - 1))) !=
                old ||
            (staysSelected && state.selection.at(cell) == 0))
            continue;
        if (isOutside(cell)) {
            return fail(ErrorCode::BadInput,
                        translatable("Editing", "This area is not enclosed. Select the part of it to fill."));
        }
        if (++count > mostFloodedCells) {
            return fail(ErrorCode::OverLimit,
                        translatable("Editing", "A flood fill covers at most %1 cells.").arg(mostFloodedCells));
        }
        if (job.isCancelled())
            return cancelled();
        builder.set(cell, ink);
        for (const Point way : sidesOf(cell, rule)) {
            if (const std::optional<Point> next = grid.cellSeenAt(cell + way))
                edge.push_back(*next);
        }
    }
    state.world.pattern = std::move(builder).build();
    return state;
}

Result<DocumentState> tiled(DocumentState state, const Pattern& tile, Point gap)
{
    const Rule& rule = state.world.rule;
    const Piece piece = selectedPiece(state);
    const Result<Rect> box = boxToFill(piece);
    if (const Result<void> sound = box ? checkInk(rule, tile.highestState()) : std::unexpected(box.error()); !sound)
        return std::unexpected(sound.error());
    if (tile.isEmpty())
        return fail(ErrorCode::BadInput, translatable("Editing", "There are no cells to tile with."));
    if (piece.mask.leafCount() > toBig(maxRandomTiles))
        return fail(ErrorCode::OverLimit, translatable("Editing", "The selection is too large to tile."));

    const Rect own = boxOf(tile).value_or(Rect::everything());
    Point shift = box->topLeft() - own.topLeft();
    Point step{std::max<std::int64_t>(own.width + gap.x, 1), std::max<std::int64_t>(own.height + gap.y, 1)};
    if (mindsPosition(rule)) {
        shift = shift + Point{shift.x & 1, shift.y & 1};
        step = step + Point{step.x & 1, step.y & 1};
    }
    const Rect first = own.translated(shift);
    const Point room{box->right() - first.right(), box->bottom() - first.bottom()};
    if (room.x < 0 || room.y < 0)
        return fail(ErrorCode::BadInput, translatable("Editing", "The pattern is larger than the selection."));
    const Pattern row = rowOf(translated(tile, shift), {step.x, 0}, 1 + (room.x / step.x));
    const Pattern all = rowOf(row, {0, step.y}, 1 + (room.y / step.y));
    return withSelectedCells(std::move(state), combined(all, piece.mask, Blend::KeepInside));
}

Result<DocumentState> repeated(DocumentState state, const Repetition& repetition, PasteMode mode, const Job& job)
{
    if (const Result<Rect> box = boxToFill(selectedPiece(state)); !box)
        return std::unexpected(box.error());
    if (repetition.count < 1 || repetition.count > mostCopies)
        return fail(ErrorCode::OverLimit, translatable("Editing", "There can be 1 to %1 copies.").arg(mostCopies));
    if (state.world.rule.alternates() && repetition.generations % 2 != 0) {
        return fail(ErrorCode::BadInput,
                    translatable("Editing", "Under this rule, copies must differ by an even number of generations."));
    }

    Result<DocumentState> last = lifted(std::move(state), mode);
    for (std::int64_t copy = 1; last && copy < repetition.count; ++copy) {
        if (job.isCancelled())
            return cancelled();
        job.report(static_cast<double>(copy) / static_cast<double>(repetition.count));
        Floating& floating = *last->floating;
        floating = {{floating.phase.piece}, floating.mode, last->world.pattern};
        last = rephased(std::move(*last), repetition.generations, job.stop);
        if (last)
            last = movedBy(std::move(*last), repetition.offset, Parity::Ignore);
        if (last && last->floating->offset != repetition.offset)
            return fail(ErrorCode::OverLimit, translatable("Editing", "Only %1 copies fit this grid.").arg(copy));
    }
    if (!last)
        return last;
    return committed(std::move(*last));
}

Result<DocumentState> madeTorus(DocumentState state)
{
    const Piece piece = selectedPiece(state);
    const Result<Rect> box = boxToFill(piece);
    if (!box)
        return std::unexpected(box.error());
    const Topology torus{Topology::Shape::Torus, box->width, box->height};
    if (std::max(box->width, box->height) > Topology::maxSide)
        return fail(ErrorCode::OverLimit, translatable("Editing", "The selection is too large for a torus."));
    const Result<Rule> rule = ruleOnGrid(state.world.rule, torus);
    if (!rule)
        return std::unexpected(rule.error());
    if (rule->topology() != torus) {
        return fail(ErrorCode::BadInput, translatable("Editing", "This rule needs a torus of at least %1 × %2 cells.")
                                             .arg(rule->topology().width)
                                             .arg(rule->topology().height));
    }
    const Point shift = evenCorner(*rule, torus.area().topLeft()) - evenCorner(state.world.rule, box->topLeft());
    state.metadata.annotations = state.metadata.annotations.shifted(toBig(shift));
    return DocumentState{
        {wrapped(translated(piece.cells, shift), torus), *rule, state.world.generation}, {}, std::move(state.metadata)};
}

} // namespace vivarium
