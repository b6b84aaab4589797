#include "core/session/fields/field_edits.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace vivarium::field_edits {

namespace {

struct FieldLabels {
    Q_DECLARE_TR_FUNCTIONS(FieldLabels)
};

FieldState withField(const FieldWorld& world, Field field)
{
    return {std::make_shared<FieldWorld>(std::move(field), world.rule, world.generation)};
}

FieldState withPiece(const FieldWorld& world, const FieldPiece& piece)
{
    Field field = *piece.under;
    place(field, *piece.cells, piece.placement);
    return {withField(world, std::move(field)).world, piece};
}

Result<FieldState> stateOf(Result<FieldWorld> world)
{
    if (!world)
        return std::unexpected(world.error());
    return FieldState{std::make_shared<FieldWorld>(std::move(*world))};
}

Field emptied(Field field)
{
    std::ranges::fill(field.cells, 0.0F);
    return field;
}

FieldState withOnlyPiece(const FieldState& state)
{
    if (!state.piece)
        return state;
    return withPiece(*state.world, {std::make_shared<Field>(emptied(state.world->field)), state.piece->cells,
                                    state.piece->placement});
}

/// The nearest place at which the piece's cells lie on the world's.
FieldPoint alignedMiddle(const Field& piece, FieldPoint wanted)
{
    const FieldPoint half = FieldArea{0, 0, piece.width, piece.height}.middle();
    return {std::round(wanted.x - half.x) + half.x, std::round(wanted.y - half.y) + half.y};
}

} // namespace

FieldEdit paint(const FieldBrush& brush, std::optional<FieldPoint> from, FieldPoint to)
{
    return {brush.erases ? FieldLabels::tr("Erase") : FieldLabels::tr("Paint"), [=](const FieldState& state) {
                Field field = state.world->field;
                from ? sweep(field, brush, *from, to) : dab(field, brush, to);
                return withField(*state.world, std::move(field));
            }};
}

FieldEdit fillWithNoise(std::uint64_t seed)
{
    return {FieldLabels::tr("Fill with Noise"), [seed](const FieldState& state) {
                const FieldWorld& world = *state.world;
                if (std::optional<FieldPiece> piece = state.piece) {
                    piece->cells =
                        std::make_shared<Field>(noiseFor(world.rule, piece->cells->width, piece->cells->height, seed));
                    return withPiece(world, *piece);
                }
                Field field = emptied(world.field);
                const Field noise = noiseFor(world.rule, (field.width + 1) / 2, (field.height + 1) / 2, seed);
                place(field, noise, {alignedMiddle(noise, {field.width / 2.0, field.height / 2.0})});
                return withField(world, std::move(field));
            }};
}

FieldEdit clear(bool isOnlySelection)
{
    return {FieldLabels::tr("Clear"), [isOnlySelection](const FieldState& state) {
                if (!isOnlySelection)
                    return withField(*state.world, emptied(state.world->field));
                return state.piece ? withField(*state.world, *state.piece->under) : state;
            }};
}

FieldEdit select(std::optional<FieldArea> wanted)
{
    return {FieldLabels::tr("Select"), [wanted](const FieldState& state) {
                Field under = state.world->field;
                FieldArea area = wanted ? *wanted : occupiedArea(under);
                area.width = std::clamp(area.width, 1, under.width);
                area.height = std::clamp(area.height, 1, under.height);
                const auto cells = std::make_shared<Field>(vivarium::excerptOf(under, area));
                vivarium::clear(under, area);
                return FieldState{state.world,
                                  FieldPiece{std::make_shared<Field>(std::move(under)), cells, {area.middle()}}};
            }};
}

FieldEdit deselect()
{
    return {FieldLabels::tr("Deselect"), [](const FieldState& state) { return FieldState{state.world}; }};
}

FieldEdit clearOutside()
{
    return {FieldLabels::tr("Clear Outside"), withOnlyPiece};
}

FieldEdit movePiece(const QString& label, const std::function<void(Placement&)>& move)
{
    return {label, [move](const FieldState& state) {
                std::optional<FieldPiece> piece = state.piece;
                if (!piece)
                    return state;
                Placement& placement = piece->placement;
                const bool wasUpright = std::remainder(placement.degrees, 180) == 0;
                move(placement);
                placement.degrees = std::remainder(placement.degrees, 360);
                // A quarter turn of odd by even cells would end between cells, and blur them.
                if (const bool isUpright = std::remainder(placement.degrees, 180) == 0;
                    std::remainder(placement.degrees, 90) == 0 && placement.scale == 1) {
                    const Field& cells = *piece->cells;
                    const double lean = isUpright == wasUpright ? 0 : isUpright ? 0.25 : -0.25;
                    placement.middle =
                        alignedMiddle(isUpright ? Field{cells.width, cells.height} : Field{cells.height, cells.width},
                                      {placement.middle.x + lean, placement.middle.y + lean});
                }
                return withPiece(*state.world, *piece);
            }};
}

FieldEdit insert(const SharedFieldWorld& creature, FieldPoint at)
{
    return {FieldLabels::tr("Add a Creature"), [=](const FieldState& state) -> Result<FieldState> {
                const FieldWorld& old = *state.world;
                const double radius = radiusOf(old.rule);
                const bool isEmpty = measuresOf(old.field).mass < 1;
                const Result<FieldWorld> world = transplanted(
                    old, isEmpty ? withRadius(creature->rule, radius) : old.rule, old.field.width, old.field.height);
                if (!world)
                    return std::unexpected(world.error());
                const auto cells = std::make_shared<Field>(trimmed(creature->field));
                return withPiece(*world,
                                 {std::make_shared<Field>(world->field),
                                  cells,
                                  {.middle = alignedMiddle(*cells, at), .scale = radius / radiusOf(creature->rule)}});
            }};
}

FieldEdit adoptRule(const FieldRule& rule)
{
    return {FieldLabels::tr("Change the Rule"), [rule](const FieldState& state) -> Result<FieldState> {
                const FieldWorld& old = *state.world;
                const Result<FieldWorld> world =
                    transplanted({state.piece ? *state.piece->under : old.field, old.rule, old.generation},
                                 withRadius(rule, radiusOf(old.rule)), old.field.width, old.field.height);
                if (!world || !state.piece)
                    return stateOf(world);
                return withPiece(*world,
                                 {std::make_shared<Field>(world->field), state.piece->cells, state.piece->placement});
            }};
}

FieldEdit changeRule(const QString& label, const std::function<void(FieldRule&)>& change, bool scalesCells)
{
    return {label, [=](const FieldState& state) {
                const FieldWorld& world = *state.world;
                FieldRule rule = world.rule;
                change(rule);
                // Any smaller, and no creature would be left to enlarge again.
                const auto sizeUnder = [](const FieldRule& any) { return std::max(radiusOf(any), 8.0); };
                return stateOf(transplanted(world, rule, world.field.width, world.field.height,
                                            scalesCells ? sizeUnder(rule) / sizeUnder(world.rule) : 1));
            }};
}

FieldEdit resize(int width, int height)
{
    return {FieldLabels::tr("Resize the World"), [=](const FieldState& state) {
                return stateOf(transplanted(*state.world, state.world->rule, width, height));
            }};
}

FieldEdit replace(const QString& label, const SharedFieldWorld& world)
{
    return {label, [world](const FieldState&) { return FieldState{world}; }};
}

Result<FieldWorld> excerptOf(const FieldState& state)
{
    const Field cells = trimmed(withOnlyPiece(state).world->field);
    const int side = usualSideFor(cells, state.world->rule);
    const Result<Field> field = cells.centredIn(side, side);
    return field ? Result<FieldWorld>({*field, state.world->rule}) : std::unexpected(field.error());
}

} // namespace vivarium::field_edits
