// Life 1.06: a pair of coordinates for each live cell.

#include "core/formats/cell_collector.h"
#include "core/formats/codec.h"
#include "core/formats/rows.h"
#include "core/formats/text/scan.h"

#include <bit>

namespace vivarium {
namespace {

bool isLife106Signature(std::string_view line)
{
    return opensWith(line, {"#", "Life", "1.06"});
}

Result<Pattern> readLife106(Reading& reading, std::string_view signature)
{
    CellCollector cells;
    for (const std::string_view line : Lines(reading.after(signature))) {
        if (auto going = reading.proceed(line); !going)
            return std::unexpected(going.error());
        if (line.starts_with('#')) {
            if (isLife106Signature(line))
                reading.warnOfMerging();
            if (const auto rule = afterTag(line, "#R"); !rule)
                reading.addHashLine(line);
            else if (auto known = reading.setRule(trimmed(*rule), line); !known)
                return std::unexpected(known.error());
        } else if (const std::optional<Point> cell = toCoordinates(line)) {
            cells.addCell(*cell);
        } else if (!line.empty()) {
            if (isAfterword(reading.from(line), "0123456789+-,; \t")) {
                reading.omitProse();
                break;
            }
            return reading.refuse(
                translatable("Formats", "“%1” is not a pair of whole numbers below 2^60.").arg(excerpt(line)), line);
        }
        if (cells.isFull())
            break;
    }
    return std::move(cells).build();
}

Result<void> writeLife106(const PatternFile& file, Output& output)
{
    constexpr std::size_t usualLineLength = 16;
    if (file.world.pattern.population() > toBigUnsigned(maxPatternBytes / usualLineLength))
        return tooLargeToWrite();
    output << "#Life 1.06\n";
    return forEachRow(file.world.pattern, output, [&](std::int64_t y, std::span<const RowPiece> pieces) {
        const std::string ending = ' ' + std::to_string(y) + '\n';
        for (const RowPiece& piece : pieces) {
            for (std::uint64_t columns = piece.columns; columns != 0; columns &= columns - 1)
                output << std::to_string(piece.x + std::countr_zero(columns)) << ending;
        }
    });
}

} // namespace

extern const Codec life106Codec{
    .isSignature = isLife106Signature, .read = readLife106, .write = writeLife106, .lineShape = LineShape{"", 2}};

} // namespace vivarium
