#include "core/rules/notations/grid_notation.h"

#include "core/rules/notations/scanner.h"

namespace vivarium {

namespace {

/// In the order of Topology::Shape.
constexpr std::string_view shapeLetters = "PTKCS";

struct GridSide {
    std::int64_t length = 0;
    bool twisted = false;
    std::int64_t shift = 0;
};

Result<GridSide> readSide(RuleScanner& scanner)
{
    const auto length = scanner.takeNumber();
    if (!length)
        return fail(ErrorCode::BadInput, translatable("Rules", "A grid needs a width and a height, as in :T30,20."));
    if (*length > Topology::maxSide) {
        return fail(ErrorCode::OverLimit,
                    translatable("Rules", "A side of a grid can be at most %1 cells.").arg(Topology::maxSide));
    }
    GridSide side{*length, scanner.take("*")};
    const bool backwards = scanner.take("-");
    if (backwards || scanner.take("+")) {
        const auto shift = scanner.takeNumber();
        if (!shift || *shift > Topology::maxSide) {
            return fail(ErrorCode::BadInput,
                        translatable("Rules", "A shift is a number of cells along the edge, as in :T30+5,20."));
        }
        side.shift = backwards ? -*shift : *shift;
    }
    return side;
}

std::optional<Message> mistakeInSides(Topology::Shape shape, const GridSide& across, const GridSide& down)
{
    using enum Topology::Shape;
    const bool shifted = across.shift != 0 || down.shift != 0;
    const bool unlimited = across.length == 0 || down.length == 0;
    if (unlimited && shape != Plane && shape != Torus)
        return translatable("Rules", "Only a plane or a torus can have an unlimited side, which is what 0 means.");
    if (shape == Sphere && across.length != down.length)
        return translatable("Rules", "A sphere is square and takes one number, as in :S30.");
    if ((across.twisted || down.twisted) && shape != KleinBottle)
        return translatable("Rules", "Only a Klein bottle takes a star, as in :K30*,20.");
    if (across.twisted && down.twisted)
        return translatable("Rules", "A Klein bottle takes one star. With both twists it is a cross-surface, :C.");
    if (shifted && shape != Torus && shape != KleinBottle)
        return translatable("Rules", "Only a torus or a Klein bottle can have a shift.");
    if (shifted && unlimited)
        return translatable("Rules", "A grid with an unlimited side cannot have a shift.");
    if (across.shift != 0 && down.shift != 0)
        return translatable("Rules", "A shift goes on the width or on the height, not on both.");
    if (shape == KleinBottle && (across.twisted ? down.shift : across.shift) != 0)
        return translatable("Rules", "A Klein bottle's shift goes on the side with the star, as in :K30*+1,20.");
    return std::nullopt;
}

std::int64_t effectiveShift(Topology::Shape shape, const GridSide& side)
{
    const std::int64_t shift = side.shift == 0 ? 0 : side.shift % side.length;
    if (shape == Topology::Shape::KleinBottle)
        return shift != 0 && side.length % 2 == 0 ? 1 : 0;
    return shift;
}

std::string spellSide(const GridSide& side)
{
    std::string text = std::to_string(side.length) + (side.twisted ? "*" : "");
    if (side.shift != 0)
        text += (side.shift > 0 ? "+" : "") + std::to_string(side.shift);
    return text;
}

} // namespace

Result<Topology> parseGrid(std::string_view text)
{
    const std::string compact = withoutBlanks(text);
    RuleScanner scanner(compact);
    const std::size_t index = lowerCase(shapeLetters).find(scanner.takeCharacter());
    if (index == std::string::npos) {
        return fail(ErrorCode::BadInput,
                    translatable("Rules", "A grid starts with P (plane), T (torus), K (Klein bottle), "
                                          "C (cross-surface) or S (sphere), as in :T30,20."));
    }
    const auto shape = static_cast<Topology::Shape>(index);
    const auto across = readSide(scanner);
    if (!across)
        return std::unexpected(across.error());
    const auto down = scanner.take(",") && !scanner.atEnd() ? readSide(scanner) : GridSide{across->length};
    if (!down)
        return std::unexpected(down.error());
    if (!scanner.atEnd()) {
        return fail(
            ErrorCode::BadInput,
            translatable("Rules", "\"%1\" does not belong after the size of the grid.").arg(excerpt(scanner.rest())));
    }
    if (const auto mistake = mistakeInSides(shape, *across, *down))
        return fail(ErrorCode::BadInput, *mistake);
    if (across->length == 0 && down->length == 0)
        return Topology{};
    return Topology{.shape = shape,
                    .width = across->length,
                    .height = down->length,
                    .shiftX = effectiveShift(shape, *across),
                    .shiftY = effectiveShift(shape, *down),
                    .twistsTopAndBottom = across->twisted};
}

std::string gridSuffix(const Topology& topology)
{
    if (topology.isUnbounded())
        return {};
    const bool klein = topology.shape == Topology::Shape::KleinBottle;
    std::string text{':', shapeLetters[static_cast<std::size_t>(topology.shape)]};
    text += spellSide({topology.width, klein && topology.twistsTopAndBottom, topology.shiftX});
    if (topology.shape != Topology::Shape::Sphere)
        text += ',' + spellSide({topology.height, klein && !topology.twistsTopAndBottom, topology.shiftY});
    return text;
}

} // namespace vivarium
