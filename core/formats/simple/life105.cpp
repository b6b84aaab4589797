// Life 1.05: pictures in blocks, each placed by a "#P" line.

#include "core/formats/cell_collector.h"
#include "core/formats/codec.h"
#include "core/formats/text/scan.h"

namespace vivarium {
namespace {

bool isLife105Signature(std::string_view line)
{
    return opensWith(line, {"#", "Life", "1.05"});
}

/// What follows a "#P", which some programs write with no space after it.
std::optional<std::string_view> afterBlockTag(std::string_view line)
{
    const bool isTag = line.starts_with("#P") && consistsOf(line.substr(2, 1), "0123456789+- \t");
    return isTag ? std::optional(line.substr(2)) : std::nullopt;
}

bool resemblesLife105(std::string_view text)
{
    for (const std::string_view line : Lines(text.substr(0, maxCommentBytes))) {
        if (afterBlockTag(line))
            return true;
        if (!line.empty() && !line.starts_with('#'))
            break;
    }
    return false;
}

Result<Pattern> readLife105(Reading& reading, std::string_view signature)
{
    CellCollector cells;
    Point position;
    for (const std::string_view line : Lines(signature.empty() ? reading.text() : reading.after(signature))) {
        if (auto going = reading.proceed(line); !going)
            return std::unexpected(going.error());
        if (line.empty())
            continue;
        Result<void> status;
        if (const auto numbers = afterBlockTag(line)) {
            const std::optional<Point> corner = numbers->empty() ? Point{} : toCoordinates(*numbers);
            if (!corner || std::max(corner->x, corner->y) > coordinateLimit / 2)
                return reading.refuse(translatable("Formats", "The position is not valid, or too far."), line);
            position = *corner;
        } else if (const auto rule = afterTag(line, "#R")) {
            status = reading.setRule(trimmed(*rule), line);
        } else if (line == "#N") {
            status = reading.setRule(Rule().name(), line);
        } else if (line.starts_with('#')) {
            if (isLife105Signature(line))
                reading.warnOfMerging();
            reading.addHashLine(line);
        } else if (consistsOf(line, ".*OoX \t")) {
            for (std::int64_t x = position.x; const char c : line) {
                if (c != '.' && !isBlankCharacter(c))
                    cells.addCell({x, position.y});
                x += isBlankCharacter(c) ? 0 : 1;
            }
            ++position.y;
        } else if (const std::string_view above = trimmedRight(reading.before(line));
                   isAsciiLetter(line[0]) && afterTag(trimmed(lineAround(above, above.size())), "#D")) {
            // Mail has wrapped the comment.
            reading.addComment(line);
        } else if (isAfterword(reading.from(line), ".* \t")) {
            reading.omitProse();
            break;
        } else {
            return reading.refuse(translatable("Formats", "“%1” is not a row of cells.").arg(excerpt(line)), line);
        }
        if (!status)
            return std::unexpected(status.error());
    }
    return std::move(cells).build();
}

} // namespace

extern const Codec life105Codec{.isSignature = isLife105Signature,
                                .resembles = resemblesLife105,
                                .read = readLife105,
                                .lineShape = LineShape{".*"}};

} // namespace vivarium
