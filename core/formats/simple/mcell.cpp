// MCell: "#" lines that give the game, the rule and the board, and runs on "#L" lines.

#include "core/formats/codec.h"
#include "core/formats/rle/run_reader.h"
#include "core/formats/text/scan.h"
#include "core/pattern/transform.h"

namespace vivarium {
namespace {

bool isMCellSignature(std::string_view line)
{
    return opensWith(line, {"#MCell"});
}

struct MCellFields {
    std::string_view game;
    std::string_view rule;
    std::string_view gollyRule;
    std::string_view board;
    std::string_view wrap;
};

MCellFields readMCellFields(std::string_view text, Reading& reading)
{
    MCellFields fields;
    for (const std::string_view line : Lines(text)) {
        std::string_view rest = line;
        const std::string_view tag = takeWord(rest);
        for (const auto& [name, field] : {std::pair("#GAME", &fields.game), std::pair("#RULE", &fields.rule),
                                          std::pair("#GOLLY", &fields.gollyRule), std::pair("#BOARD", &fields.board),
                                          std::pair("#WRAP", &fields.wrap)}) {
            if (equalsIgnoringCase(tag, name))
                *field = trimmed(rest);
        }
        if (tag == "#D" || tag == "#N" || tag == "#C")
            reading.addHashLine(line);
    }
    return fields;
}

Result<void> setMCellRule(const MCellFields& fields, std::string_view signature, Reading& reading)
{
    const auto isGame = [&](std::string_view name) { return equalsIgnoringCase(fields.game, name); };
    if (fields.gollyRule.empty() &&
        !std::ranges::any_of(std::array{"", "Life", "Generations", "Larger than Life"}, isGame)) {
        return reading.refuse(
            translatable("Formats", "The MCell game “%1” is not supported.").arg(excerpt(fields.game)), fields.game,
            ErrorCode::Unsupported);
    }
    const std::string_view stated = fields.gollyRule.empty() ? fields.rule : fields.gollyRule;
    if (stated.empty() && fields.board.empty())
        return {};
    std::string rule = stated.empty() ? Rule().name() : std::string(stated);
    if (!fields.board.empty() && !rule.contains(':')) {
        std::string_view rest = fields.board;
        const auto width = takeInteger(rest);
        const auto height = takePrefix(rest, "x") ? takeInteger(rest) : std::nullopt;
        if (!width || !height || !rest.empty()) {
            return reading.refuse(translatable("Formats", "“%1” is not a board size.").arg(excerpt(fields.board)),
                                  fields.board);
        }
        rule += (fields.wrap == "1" ? ":T" : ":P") + std::to_string(*width) + ',' + std::to_string(*height);
    }
    return reading.setRule(rule, stated.empty() ? signature : stated);
}

/// MCell rounds the other way from RLE.
Pattern centredOnBoard(const Pattern& pattern, const Topology& board)
{
    const std::optional<BigRect> bounds = pattern.bounds();
    const std::optional<Rect> area = bounds ? toRect(*bounds) : std::nullopt;
    if (!area || !board.isFinite())
        return pattern;
    const auto start = [](std::int64_t side, std::int64_t size) { return -(side / 2) + ((side + 1 - size) / 2); };
    return translated(pattern,
                      Point{start(board.width, area->width), start(board.height, area->height)} - area->topLeft());
}

/// A small letter only ever stands before a capital, which tells runs from a word such as "Nice."
bool isMCellRuns(std::string_view line)
{
    const auto isStrayLetter = [](char c, char next) { return c >= 'a' && (next < 'A' || next > 'X'); };
    return consistsOf(line, "0123456789.$abcdefghijABCDEFGHIJKLMNOPQRSTUVWX") &&
           line.find_first_of("0123456789.$") < line.size() &&
           std::ranges::adjacent_find(line, isStrayLetter) == line.end();
}

Result<Pattern> readMCell(Reading& reading, std::string_view signature)
{
    const std::string_view text = reading.after(signature);
    if (auto known = setMCellRule(readMCellFields(text, reading), signature, reading); !known)
        return std::unexpected(known.error());

    RunReader runs(reading, {}, 'a');
    bool followsRuns = false;
    for (const std::string_view line : Lines(text)) {
        std::optional<std::string_view> data = afterTag(line, "#L");
        // Mail breaks a long line at its only space, which parts the runs from their tag.
        if (!data && followsRuns && isMCellRuns(line))
            data = line;
        followsRuns = data.has_value();
        if (isMCellSignature(line))
            reading.warnOfMerging();
        else if (!data && !line.starts_with('#'))
            reading.omitProse(line);
        if (auto done = data ? runs.read(*data) : Result<void>(); !done)
            return std::unexpected(done.error());
    }
    Result<Pattern> pattern = std::move(runs).finish();
    return pattern ? centredOnBoard(*pattern, reading.rule().topology()) : pattern;
}

} // namespace

extern const Codec mcellCodec{.isSignature = isMCellSignature, .read = readMCell, .lineShape = LineShape{}};

} // namespace vivarium
