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

/// A text that has lost its line breaks has all its pairs on one line.
bool addPairs(std::string_view line, bool allowsMany, CellCollector& cells)
{
    const auto takeCoordinate = [&] {
        const std::optional<std::int64_t> value = takeInteger(line);
        const auto isSeparator = [](char c) { return c == ',' || c == ';' || isBlankCharacter(c); };
        return !takeWhile(line, isSeparator).empty() || line.empty() ? value : std::nullopt;
    };
    do {
        const auto x = takeCoordinate();
        const auto y = takeCoordinate();
        if (!x || !y)
            return false;
        cells.addCell({*x, *y});
    } while (allowsMany && !line.empty());
    return line.empty();
}

Result<Pattern> readLife106(Reading& reading, std::string_view signature)
{
    CellCollector cells;
    const std::string_view restOfSignature = trimmed(signature.substr(signature.find("1.06") + 4));
    if (!restOfSignature.empty() && !addPairs(restOfSignature, true, cells))
        return reading.refuse(translatable("Formats", "The text has lost its line breaks."), signature);

    for (const std::string_view line : Lines(reading.after(signature))) {
        if (auto going = reading.proceed(line); !going)
            return std::unexpected(going.error());
        if (line.starts_with('#')) {
            if (const auto rule = afterTag(line, "#R"); !rule)
                reading.addHashLine(line);
            else if (auto known = reading.setRule(trimmed(*rule), line); !known)
                return std::unexpected(known.error());
        } else if (!line.empty() && !addPairs(line, false, cells)) {
            if (isAfterword(reading.from(line), "0123456789+-,; \t"))
                break;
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

const Codec life106Codec{.isSignature = isLife106Signature, .read = readLife106, .write = writeLife106};

} // namespace vivarium
