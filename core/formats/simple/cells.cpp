// Plaintext (.cells): "!" comments and a picture.

#include "core/formats/codec.h"
#include "core/formats/rows.h"
#include "core/formats/simple/picture.h"
#include "core/formats/text/scan.h"
#include "core/pattern/transform.h"

#include <bit>
#include <utility>

namespace vivarium {
namespace {

constexpr std::string_view nameTag = "Name:";
constexpr std::string_view authorTag = "Author:";

bool isCellsComment(std::string_view line)
{
    return line.starts_with('!') || line.starts_with('#');
}

/// A row with a slip in it must be refused, where prose would be skipped.
bool isMostlyPicture(std::string_view line)
{
    const auto cells = std::ranges::count_if(line, [](char c) { return c != ' ' && pictureAlphabet.contains(c); });
    const auto isSmallLetter = [](char c) { return c >= 'a' && c <= 'z' && c != 'o'; };
    const bool isWord = line.size() < 8 && line.contains('o') && std::ranges::any_of(line, isSmallLetter);
    return !isWord && !line.contains(' ') && line.find_first_of(".O*X") < line.size() && 2 * cells > std::ssize(line);
}

/// The picture with its comments, or nothing. Among prose it takes more to be believed.
std::optional<std::string_view> findPicture(std::string_view text)
{
    const char* start = text.data();
    bool isAmongProse = false;
    bool hasComment = false;
    bool hasLiveCell = false;
    std::size_t rows = 0;
    for (const std::string_view line : Lines(text)) {
        if (isCellsComment(line)) {
            hasComment = hasComment || line.starts_with('!');
        } else if (isPictureRow(line) || (!line.empty() && isMostlyPicture(line))) {
            hasLiveCell = hasLiveCell || !consistsOf(line, ". \t");
            if (++rows >= 2 && hasLiveCell)
                break;
        } else if (!line.empty()) {
            if (hasComment && rows > 0)
                break;
            if (static_cast<std::size_t>(line.data() - text.data()) > maxCommentBytes)
                return std::nullopt;
            // A comment that mail has wrapped stays with the picture.
            if (!hasComment)
                start = line.data() + line.size();
            isAmongProse = true;
            hasLiveCell = false;
            rows = 0;
        }
    }
    const bool isBelieved =
        isAmongProse ? hasLiveCell && (rows >= 2 || hasComment) : rows > 0 || opensWith(text, {"!", nameTag});
    return isBelieved ? std::optional(text.substr(start - text.data())) : std::nullopt;
}

bool resemblesCells(std::string_view text)
{
    return findPicture(text).has_value();
}

void readCellsComment(std::string_view line, Reading& reading)
{
    std::string_view text = line.substr(1);
    if (line.starts_with('#'))
        reading.addHashLine(line);
    else if (text.starts_with(' '))
        reading.addComment(text.substr(1));
    else if (takePrefix(text, nameTag))
        reading.addName(trimmed(text));
    else if (takePrefix(text, authorTag))
        reading.addAuthor(trimmed(text));
    else
        reading.addComment(text);
}

/// The rows at the end of a text that has lost its line breaks, and so is all one comment.
std::string_view rowsAfterComment(std::string_view line)
{
    const std::size_t blank = line.find(' ', line.find_last_not_of(pictureAlphabet));
    return line.substr(std::min(blank, line.size()));
}

/// The last row, where the writer carried on in the same line.
std::string_view rowBeforeProse(std::string_view line)
{
    const std::string_view word = takeWord(line);
    return word.size() >= 3 && isPictureRow(word) && !isPictureRow(takeWord(line)) ? word : std::string_view();
}

enum class Spacing { Single, Double, Doubtful };

/// Mail can put an empty line after every line, but an empty line is also a dead row. What tells them apart is a dead
/// row that is spelt with dots, or comments that are spaced as well.
Spacing spacingOf(std::string_view text)
{
    std::size_t comments = 0;
    std::size_t rows = 0;
    std::size_t emptyLines = 1;
    bool hasDottedRow = false;
    for (const std::string_view line : Lines(text)) {
        if (line.empty()) {
            ++emptyLines;
            continue;
        }
        const bool isRow = isPictureRow(line);
        if (rows > 0 && !isRow && !isCellsComment(line))
            break;
        if (std::exchange(emptyLines, 0) % 2 == 0)
            return Spacing::Single;
        ++(isRow ? rows : comments);
        hasDottedRow = hasDottedRow || consistsOf(line, ". \t");
    }
    if (rows < 2)
        return Spacing::Single;
    return hasDottedRow || (comments > 0 && comments + rows > 3) ? Spacing::Double : Spacing::Doubtful;
}

bool hasName(std::string_view text)
{
    for (const std::string_view line : Lines(text)) {
        if (opensWith(line, {"!", nameTag}))
            return true;
    }
    return false;
}

Result<Pattern> readCells(Reading& reading, std::string_view)
{
    const std::string_view text = trimmed(findPicture(reading.text()).value_or(reading.text()));
    reading.omitProse(reading.before(text));
    const Spacing spacing = spacingOf(text);
    if (spacing == Spacing::Doubtful) {
        reading.warn(translatable(
            "Formats", "An empty line follows every row and was read as a dead row. The text may be double-spaced."));
    }
    CellCollector cells;
    std::int64_t y = 0;
    std::size_t emptyLines = 0;
    for (std::string_view line : Lines(text)) {
        emptyLines = line.empty() ? emptyLines + 1 : 0;
        if (isCellsComment(line) && line.size() == text.size()) {
            const std::string_view rows = rowsAfterComment(line);
            addPictureRow(trimmed(rows), {}, true, cells);
            for (line.remove_suffix(rows.size()); !line.empty();) {
                const std::string_view comment = line.substr(0, line.find(" !"));
                readCellsComment(comment, reading);
                line.remove_prefix(std::min(comment.size() + 1, line.size()));
            }
        } else if (isCellsComment(line)) {
            if (y > 0 && opensWith(line, {"!", nameTag}) && hasName(reading.before(line)))
                reading.warnOfMerging();
            readCellsComment(line, reading);
        } else if (line.empty()) {
            const bool isSpacer = spacing == Spacing::Double && emptyLines % 2 == 1;
            y += y > 0 && !isSpacer ? 1 : 0;
        } else if (isPictureRow(line)) {
            y += addPictureRow(line, {0, y}, y == 0 && trimmed(reading.after(line)).empty(), cells);
        } else if (const std::string_view row = rowBeforeProse(line);
                   y > 0 && !row.empty() && isAfterword(reading.after(line), pictureAlphabet)) {
            addPictureRow(row, {0, y}, false, cells);
            reading.omitProse();
            break;
        } else if (isMostlyPicture(line) || (y > 0 && !isAfterword(reading.after(line), pictureAlphabet))) {
            return reading.refuse(translatable("Formats", "“%1” is neither a dead cell (.) nor a live one (O).")
                                      .arg(excerpt(line.substr(line.find_first_not_of(pictureAlphabet)), 1)),
                                  line);
        } else {
            reading.omitProse();
            if (y > 0)
                break;
        }
        if (auto going = reading.proceed(line); !going)
            return std::unexpected(going.error());
    }
    Result<Pattern> pattern = std::move(cells).build();
    return pattern ? reading.centredOnGrid(*pattern) : pattern;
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
    if (!marginKeepsPosition({bounds.x, bounds.y})) {
        pattern = translated(pattern, BigPoint{-bounds.x, -bounds.y});
        bounds.x = bounds.y = 0;
    }

    if (!file.metadata.name.empty())
        output.addLine("!Name: ", file.metadata.name);
    if (!file.metadata.author.empty())
        output.addLine("!Author: ", file.metadata.author);
    for (const std::string& comment : file.metadata.comments) {
        const bool wouldChange =
            comment.starts_with(' ') || opensWith(comment, {nameTag}) || opensWith(comment, {authorTag});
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
                              .read = readCells,
                              .write = writeCells,
                              .abilities = {.metadata = true, .keepsPosition = marginKeepsPosition}};

} // namespace vivarium
