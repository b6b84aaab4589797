#include "core/editing/floating.h"

#include "core/analysis/identify.h"
#include "core/editing/seams.h"
#include "core/editing/selection.h"
#include "core/engines/engines.h"
#include "core/pattern/combine.h"
#include "core/rules/parity.h"

#include <algorithm>

namespace vivarium {

namespace {

std::unexpected<Error> tooFarToFloat()
{
    return fail(ErrorCode::OverLimit, translatable("Editing", "Cells this far from the origin cannot be moved."));
}

void move(Phase& phase, const Motion& motion)
{
    if (motion == Motion())
        return;
    Piece& piece = phase.piece;
    piece.cells = motion.map(piece.cells);
    // A vast area around a few cells gives way to their box.
    const bool keepsArea = !motion.sixfold || checkTurnable(piece.mask, motion.sixfold->tiling);
    if (keepsArea || !piece.cells.isEmpty())
        piece.mask = keepsArea ? motion.map(piece.mask) : Pattern::filled(*piece.cells.bounds());
    if (phase.pivot)
        phase.pivot = *phase.pivot + motion.offset;
    if (phase.earlier && motion.onlyShifts() && !phase.sinceEarlier.empty())
        phase.sinceEarlier.back().offset = phase.sinceEarlier.back().offset + motion.offset;
    else if (phase.earlier)
        phase.sinceEarlier.push_back(motion);
}

/// The shift that brings a box inside the walls, or its centre on to a torus.
Point shiftOnToGrid(const Rect& box, const Rule& rule)
{
    const Topology& grid = rule.topology();
    if (grid.wrapsPlainly())
        return *grid.cellSeenAt(centreOf(box)) - centreOf(box);
    const Rect area = grid.area();
    const Point least = Point{std::clamp(box.x, area.x, std::max(area.x, area.right() - box.width)),
                              std::clamp(box.y, area.y, std::max(area.y, area.bottom() - box.height))} -
                        box.topLeft();
    // A wall pushes it one cell further if that keeps its parity.
    for (const Point more : {Point{}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        const Rect moved = box.translated(least + more);
        if (keepsParity(rule, least + more) && moved.intersected(area) == moved)
            return least + more;
    }
    return least;
}

Pattern liveCells(const Pattern& cells, const Rule& rule)
{
    StateMap alive{};
    for (int state = 1; state < rule.stateCount(); ++state)
        alive.at(state) = rule.isAlive(static_cast<State>(state)) ? static_cast<State>(state) : State{0};
    return withStatesMapped(cells, alive);
}

Pattern deadCells(const Pattern& cells, const Rule& rule)
{
    return combined(cells, liveCells(cells, rule), Blend::KeepOutside);
}

/// Where a live cell meets a dead state, such as a trail, the live cell wins whichever lies on top.
Pattern laidOver(Pattern under, Pattern piece, Blend blend, const Rule& rule)
{
    if (rule.stateCount() > 2) {
        const Pattern liveUnder = liveCells(combined(under, piece, Blend::KeepInside), rule);
        const Pattern liveAbove = liveCells(combined(piece, under, Blend::KeepInside), rule);
        under = combined(under, combined(liveAbove, liveUnder, Blend::KeepOutside), Blend::KeepOutside);
        piece = combined(piece, combined(liveUnder, liveAbove, Blend::KeepOutside), Blend::KeepOutside);
    }
    return combined(under, piece, blend);
}

void rewind(Phase& phase, std::int64_t generations)
{
    while (phase.generations > generations && phase.earlier) {
        const std::vector<Motion> motions = std::move(phase.sinceEarlier);
        phase = Phase(*phase.earlier);
        for (const Motion& motion : motions)
            move(phase, motion);
    }
}

/// Makes the world and the selection show the piece.
Result<DocumentState> landed(DocumentState state)
{
    Floating& floating = *state.floating;
    const Piece& piece = floating.phase.piece;
    const Topology& grid = state.world.rule.topology();
    const std::optional<Rect> box = boxOf(piece.cells.isEmpty() ? piece.mask : piece.cells);
    if (!box)
        return tooFarToFloat();
    if (!piece.cells.isEmpty() && (box->width > grid.area().width || box->height > grid.area().height)) {
        return fail(ErrorCode::OverLimit, translatable("Editing", "A pattern of %1 × %2 cells does not fit this grid.")
                                              .arg(box->width)
                                              .arg(box->height));
    }
    move(floating.phase, {.offset = shiftOnToGrid(*box, state.world.rule)});
    if (!boxOf(piece.mask))
        return tooFarToFloat();

    state.selection = wrapped(piece.mask, grid);
    const Pattern under = floating.mode == PasteMode::Overwrite
                              ? combined(floating.under, state.selection, Blend::KeepOutside)
                              : floating.under;
    state.world.pattern = laidOver(under, wrapped(piece.cells, grid),
                                   floating.mode == PasteMode::Xor ? Blend::Xor : Blend::Over, state.world.rule);
    return state;
}

/// An area that fitted its cells tightly goes on doing so, and any other grows when it has to.
Pattern areaAfterRun(const Piece& before, const Pattern& cells, const Rect& box)
{
    if (cells.isEmpty())
        return before.mask;
    if (before.mask.bounds() == before.cells.bounds())
        return Pattern::filled(box);
    if (combined(cells, before.mask, Blend::KeepOutside).isEmpty())
        return before.mask;
    return Pattern::filled(boxOf(before.mask).value_or(box).united(box));
}

/// The piece on a plane of its own.
World pieceAlone(const DocumentState& state)
{
    const Phase& phase = state.floating->phase;
    const Rule& rule = state.world.rule;
    return {rule.annotated() != nullptr ? liveCells(phase.piece.cells, rule) : phase.piece.cells, rule.withoutEdges(),
            abs(state.world.generation + toBig(phase.generations))};
}

/// Nothing unless it repeats from now on.
std::optional<Velocity> velocityAlone(const World& piece, const std::stop_token& stop)
{
    constexpr SearchLimits aboutASecond{100'000, 100'000'000};
    const Identity identity = identify(piece, {}, {stop}, aboutASecond).value_or(Identity());
    return identity.onset == 0 ? identity.velocity : std::nullopt;
}

/// For a piece at phase 0.
Result<DocumentState> woundBack(DocumentState state, std::int64_t generations, const std::stop_token& stop)
{
    const World alone = pieceAlone(state);
    const std::optional<Velocity> velocity = velocityAlone(alone, stop);
    if (stop.stop_requested())
        return cancelled();
    if (!velocity) {
        return fail(ErrorCode::Unsupported,
                    translatable("Editing", "Only a still life, an oscillator or a spaceship can be wound back."));
    }
    const std::int64_t laps = (generations + velocity->period - 1) / velocity->period;
    const Result<World> run = advanced(alone, toBig((laps * velocity->period) - generations), stop);
    if (!run)
        return std::unexpected(run.error());

    Phase& phase = state.floating->phase;
    const BigPoint lap = toBig(velocity->displacement);
    const Pattern notes = combined(phase.piece.cells, alone.pattern, Blend::KeepOutside);
    Pattern cells = alone.rule.annotated() != nullptr ? liveCells(run->pattern, alone.rule) : run->pattern;
    cells = combined(notes, translated(cells, BigPoint{-lap.x * toBig(laps), -lap.y * toBig(laps)}), Blend::Over);
    const std::optional<Rect> box = boxOf(cells);
    if (!box)
        return tooFarToFloat();
    phase = {{cells, areaAfterRun(phase.piece, cells, *box)}, -generations, std::make_shared<const Phase>(phase)};
    return landed(std::move(state));
}

} // namespace

Result<DocumentState> lifted(DocumentState state, PasteMode mode)
{
    if (state.floating || state.selection.isEmpty())
        return state;
    if (!boxOf(state.selection))
        return tooFarToFloat();
    const Pattern& cells = state.world.pattern;
    state.floating = {{selectedPiece(state)}, mode, combined(cells, state.selection, Blend::KeepOutside), cells};
    return state;
}

Result<DocumentState> floated(DocumentState state, const Pattern& cells, Point centre, PasteMode mode, Parity parity)
{
    if (cells.isEmpty())
        return state;
    const Rule& rule = state.world.rule;
    if (cells.highestState() >= rule.stateCount()) {
        return fail(ErrorCode::Unsupported,
                    translatable("Editing", "The pattern uses state %1, which the rule %2 lacks.")
                        .arg(cells.highestState())
                        .arg(rule.name()));
    }
    const Rect area = rule.topology().area();
    centre = {std::clamp(centre.x, area.x, area.right() - 1), std::clamp(centre.y, area.y, area.bottom() - 1)};
    const Pattern moved = translated(cells, shiftToCentre(cells, centre, rule, parity));
    const Piece piece{moved, Pattern::filled(*moved.bounds())};
    state.floating = {{piece}, mode, state.world.pattern, state.world.pattern};
    return landed(std::move(state));
}

DocumentState committed(DocumentState state)
{
    if (state.floating) {
        state.floating.reset();
        state.selection = {};
    }
    return state;
}

DocumentState putBack(DocumentState state)
{
    if (state.floating)
        state.world.pattern = state.floating->before;
    return committed(std::move(state));
}

Rect boxOf(const Floating& floating)
{
    return *boxOf(floating.phase.piece.mask);
}

Result<DocumentState> movedBy(DocumentState state, Point offset, Parity parity)
{
    if (!state.floating)
        return state;
    if (parity == Parity::Keep)
        offset = shiftKeepingParity(state.world.rule, offset);
    const Point from = boxOf(*state.floating).topLeft();
    move(state.floating->phase, {.offset = offset});
    Result<DocumentState> moved = landed(std::move(state));
    if (moved) {
        // A wall may have stopped it short.
        Floating& floating = *moved->floating;
        floating.offset =
            floating.offset + (moved->world.rule.topology().wrapsPlainly() ? offset : boxOf(floating).topLeft() - from);
    }
    return moved;
}

Result<DocumentState> turned(DocumentState state, Orientation orientation)
{
    if (!state.floating)
        return state;
    const Rule& rule = state.world.rule;
    Phase& phase = state.floating->phase;
    const Rect box = boxOf(*state.floating);
    if (const Result<void> allowed = checkTurnable(phase.piece.cells, rule.tiling()); !allowed)
        return std::unexpected(allowed.error());
    if (rule.tiling() == Tiling::Square) {
        // Blocks turn in place if their box does.
        const Point corner = evenCorner(rule, box.topLeft());
        const Point end = Point{} - evenCorner(rule, {-box.right(), -box.bottom()});
        Motion motion = Motion::inPlace(orientation, Rect::spanning(corner, end - Point{1, 1}));
        const Point odd{motion.offset.x & 1, motion.offset.y & 1};
        // A box that would land between blocks goes one way when it lies, and back when it stands.
        const Point excess = odd - shiftKeepingParity(rule, odd);
        motion.offset = box.width > box.height ? motion.offset - excess : motion.offset + excess;
        move(phase, motion);
    } else {
        phase.pivot = evenCorner(rule, phase.pivot.value_or(centreOf(box)));
        move(phase, {.sixfold = Sixfold::like(orientation, rule, *phase.pivot)});
        // An area that has become larger than the grid would lose part of itself.
        const Rect area = boxOf(phase.piece.mask).value_or(Rect());
        const Rect grid = rule.topology().area();
        if ((area.width > grid.width || area.height > grid.height) && !phase.piece.cells.isEmpty())
            phase.piece.mask = Pattern::filled(*phase.piece.cells.bounds());
    }
    return landed(std::move(state));
}

Result<DocumentState> withMode(DocumentState state, PasteMode mode)
{
    if (!state.floating)
        return state;
    state.floating->mode = mode;
    return landed(std::move(state));
}

Result<DocumentState> withPieceCells(DocumentState state, const Pattern& cells)
{
    if (!state.floating)
        return state;
    state.floating->phase = {{cells, state.floating->phase.piece.mask}};
    return landed(std::move(state));
}

Result<DocumentState> rephased(DocumentState state, std::int64_t generations, const std::stop_token& stop)
{
    if (!state.floating)
        return state;
    Phase& phase = state.floating->phase;
    const bool isAnnotated = state.world.rule.annotated() != nullptr;
    rewind(phase, isAnnotated || phase.generations < 0 ? INT64_MIN : generations);
    if (generations < 0)
        return woundBack(std::move(state), -generations, stop);
    if (phase.generations >= generations)
        return landed(std::move(state));

    const World& world = state.world;
    const Topology& grid = world.rule.topology();
    const Pattern before = wrapped(phase.piece.cells, grid);
    Result<World> later = advanced({before, world.rule, world.generation + toBig(phase.generations)},
                                   toBig(generations - phase.generations), stop);
    if (!later)
        return std::unexpected(later.error());
    if (isAnnotated)
        later->pattern = combined(deadCells(before, world.rule), liveCells(later->pattern, world.rule), Blend::Over);
    const Pattern cells = unwrapped(later->pattern, grid, cornerToUnwrap(later->pattern, grid));
    const std::optional<Rect> box = boxOf(cells);
    if (!box)
        return tooFarToFloat();

    // On a torus the cells may have been laid out a whole turn away from their area.
    const Point drift = centreOf(*box) - centreOf(boxOf(*state.floating));
    const Point turns = grid.wrapsPlainly() ? *grid.cellSeenAt(drift) - drift : Point{};
    const Pattern near = translated(cells, turns);
    phase = {{near, areaAfterRun(phase.piece, near, box->translated(turns))},
             generations,
             std::make_shared<const Phase>(phase)};
    return landed(std::move(state));
}

Result<DocumentState> slid(DocumentState state, std::int64_t periods, const std::stop_token& stop)
{
    if (!state.floating)
        return state;
    const std::optional<Velocity> velocity = velocityAlone(pieceAlone(state), stop);
    if (stop.stop_requested())
        return cancelled();
    if (!velocity || velocity->isZero())
        return fail(ErrorCode::Unsupported, translatable("Editing", "Only a spaceship has a lane to slide along."));
    const BigPoint lap = toBig(velocity->displacement);
    const std::optional<Point> way = toPoint({lap.x * toBig(periods), lap.y * toBig(periods)});
    return way ? movedBy(std::move(state), *way, Parity::Ignore) : tooFarToFloat();
}

Result<Pattern> foreseen(const DocumentState& state, int generations, const std::stop_token& stop)
{
    if (!state.floating)
        return Pattern();
    World world = state.world;
    const Topology& grid = world.rule.topology();
    // Where edges are joined with a twist or a shift, any cell may be near the piece.
    const bool hasSimpleEdges = grid.shape == Topology::Shape::Plane || grid.wrapsPlainly();
    const auto within = [&](const Pattern& cells, std::int64_t distance) {
        if (!hasSimpleEdges)
            return cells;
        const Rect area = boxOf(*state.floating).grown(distance).intersected(Rect::everything());
        return combined(cells, wrapped(Pattern::filled(area), grid), Blend::KeepInside);
    };
    const std::int64_t reach = std::int64_t{generations} * world.rule.range();
    world.pattern = within(world.pattern, 2 * reach);
    const Result<World> later = advanced(world, generations, stop);
    if (!later)
        return std::unexpected(later.error());
    return within(later->pattern, reach);
}

} // namespace vivarium
