// Plaintext (.cells): "!" comments and a picture. Its reader also takes the grids and lists that people type.

#include "core/formats/codec.h"
#include "core/formats/format_limits.h"
#include "core/formats/rows.h"
#include "core/formats/text/scan.h"
#include "core/formats/typed/sheet.h"
#include "core/formats/typed/typed_reader.h"
#include "core/formats/viewer_script.h"
#include "core/pattern/transform.h"

#include <bit>

namespace vivarium {
namespace {

bool resemblesCells(std::string_view text)
{
    return findSheet(text).has_value();
}

/// A margin of dead cells is kept, as long as it is narrow.
bool marginKeepsPosition(const BigPoint& corner)
{
    return corner.x >= 0 && corner.y >= 0 && corner.x <= tileSide && corner.y <= tileSide;
}

Result<void> writeCells(const PatternFile& file, Output& output)
{
    Pattern pattern = file.world.pattern;
    BigRect bounds = pattern.bounds().value_or(BigRect{0, 0, 1, 1});
    if ((bounds.width + tileSide) * (bounds.height + tileSide) > toBigUnsigned(maxPatternBytes / 2))
        return tooLargeToWrite();
    BigPoint shift;
    if (!marginKeepsPosition({bounds.x, bounds.y})) {
        shift = {-bounds.x, -bounds.y};
        pattern = translated(pattern, shift);
        bounds.x = bounds.y = 0;
    }

    if (!file.metadata.name.empty())
        output.addLine("!Name: ", file.metadata.name);
    if (!file.metadata.author.empty())
        output.addLine("!Author: ", file.metadata.author);
    for (const std::string& comment : commentsToWrite(file, shift)) {
        const bool wouldChange = comment.starts_with(' ') || opensWith(comment, {plaintextNameTag}) ||
                                 opensWith(comment, {plaintextAuthorTag});
        output.addLine(wouldChange ? "! " : "!", comment);
    }

    const std::string deadRow = std::string(BigInt(bounds.x + bounds.width).get_ui(), '.') + '\n';
    if (pattern.isEmpty())
        output << deadRow;
    std::int64_t nextY = 0;
    return forEachRow(pattern, output, [&](std::int64_t y, std::span<const RowPiece> pieces) {
        while (nextY++ < y)
            output << deadRow;
        std::string row = deadRow;
        for (const RowPiece& piece : pieces) {
            for (std::uint64_t columns = piece.columns; columns != 0; columns &= columns - 1)
                row[piece.x + std::countr_zero(columns)] = 'O';
        }
        output << row;
    });
}

} // namespace

extern const Codec cellsCodec{.resembles = resemblesCells,
                              .read = readTyped,
                              .write = writeCells,
                              .abilities = {.metadata = true, .keepsPosition = marginKeepsPosition}};

} // namespace vivarium
