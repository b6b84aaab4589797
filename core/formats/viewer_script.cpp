#include "core/formats/viewer_script.h"

#include "core/base/text.h"
#include "core/formats/format_limits.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>

namespace vivarium {
namespace {

/// In the order of Mark::Kind.
constexpr std::array<std::string_view, 4> markKeywords{"LABEL", "ARROW", "POLYLINE", "POLYFILL"};

/// A word, a number or a quoted string, as a view into its comment.
struct ScriptWord {
    std::string_view text;
    std::size_t line = 0;
    std::size_t block = 0; ///< Which pair of double brackets it is in.
};

using ScriptWords = std::span<const ScriptWord>;

bool isQuoted(std::string_view word)
{
    return word.size() >= 2 && word.starts_with('"') && word.ends_with('"');
}

std::vector<ScriptWord> scriptWordsIn(const std::vector<std::string>& comments)
{
    std::vector<ScriptWord> words;
    std::size_t block = 0;
    bool isInScript = false;
    bool isInString = false;
    for (std::size_t line = 0; line < comments.size(); ++line) {
        for (std::string_view rest = trimmed(comments[line]); !rest.empty();) {
            const std::string_view word = rest.substr(0, rest.find_first_of(" \t"));
            rest = trimmed(rest.substr(word.size()));
            if (isInString && word != "]]") {
                // Of a string that goes on in another line, only the first part is listed, and it is no string.
                if (words.back().line == line)
                    words.back().text = {words.back().text.begin(), word.end()};
                isInString = !word.ends_with('"');
            } else if (word == (isInScript ? "]]" : "[[")) {
                isInScript = !isInScript;
                ++block;
                isInString = false;
            } else if (isInScript) {
                words.push_back({word, line, block});
                isInString = word.starts_with('"') && !isQuoted(word);
            }
        }
    }
    return words;
}

/// A command ends with its block, so that a mark never takes in what is written below it.
std::string_view wordAt(ScriptWords words, std::size_t index)
{
    return index < words.size() && words[index].block == words.front().block ? words[index].text : std::string_view();
}

std::optional<double> scriptNumber(std::string_view word)
{
    double number = 0;
    const char* const end = std::to_address(word.end());
    const auto [stop, error] = std::from_chars(std::to_address(word.begin()), end, number);
    const bool isSound = error == std::errc() && stop == end && std::abs(number) <= static_cast<double>(Spot::reach);
    return isSound ? std::optional(number) : std::nullopt;
}

std::optional<double> scriptScale(std::string_view word)
{
    const double zoom = scriptNumber(word).value_or(0);
    return zoom > 0 ? std::optional(zoom) : zoom <= -1 ? std::optional(-1 / zoom) : std::nullopt;
}

std::size_t numbersAfter(ScriptWords words, std::size_t first)
{
    std::size_t count = 0;
    while (scriptNumber(wordAt(words, first + count)))
        ++count;
    return count;
}

std::string unquoted(std::string_view word)
{
    return std::string(word.substr(1, word.size() - 2));
}

/// How many words make up the command for the look of marks that `words` begin with; 0 if they begin otherwise.
std::size_t styleLength(ScriptWords words)
{
    const auto isAbout = [](std::string_view word) {
        return word.starts_with("LABEL") || word.starts_with("ARROW") || word.starts_with("POLY");
    };
    const std::string_view first = words.front().text;
    if ((first == "COLOR" || first == "COLOUR") && isAbout(wordAt(words, 1)))
        return std::min<std::size_t>(words.size(), numbersAfter(words, 2) >= 3 ? 5 : 3);
    if (!isAbout(first) || std::ranges::count(markKeywords, first) > 0)
        return 0;
    constexpr std::array<std::string_view, 7> settings{"OFF", "ALL", "FIXED", "LEFT", "RIGHT", "CENTER", "CENTRE"};
    std::size_t length = 1 + numbersAfter(words, 1);
    while (std::ranges::count(settings, wordAt(words, length)) > 0)
        ++length;
    return length;
}

/// The same for a mark, which it reads.
std::size_t readMark(ScriptWords words, Mark& mark)
{
    const auto* keyword = std::ranges::find(markKeywords, words.front().text);
    if (keyword == markKeywords.end())
        return 0;
    mark.kind = static_cast<Mark::Kind>(keyword - markKeywords.begin());
    const std::size_t numbers = numbersAfter(words, 1);
    const std::size_t wanted = mark.kind == Mark::Kind::Label ? 3 : 5;
    if (numbers % 2 == 0 || numbers < wanted || (numbers > wanted && mark.kind <= Mark::Kind::Arrow))
        return 0;
    const auto coordinate = [words](std::size_t at) {
        return static_cast<std::int64_t>(std::llround(*scriptNumber(words[at].text) * Spot::perCell));
    };
    for (std::size_t at = 1; at < numbers; at += 2)
        mark.spots.push_back({coordinate(at), coordinate(at + 1)});
    mark.zoom = words[numbers].text;
    std::size_t length = numbers + 1;
    if (wordAt(words, length) == "FIXED")
        mark.zoom.append(" ").append(words[length++].text);
    if (mark.kind != Mark::Kind::Label)
        return length;
    if (!isQuoted(wordAt(words, length)))
        return 0;
    mark.text = unquoted(words[length].text);
    return length + 1;
}

/// LifeViewer's camera counts from the middle of a grid, or else from half the pattern's size.
BigPoint cameraOrigin(const World& world)
{
    const BigRect box = world.pattern.bounds().value_or(BigRect{});
    return world.rule.topology().isUnbounded() ? BigPoint{box.width / 2, box.height / 2} : BigPoint{};
}

constexpr std::size_t bookmarkLength = 8;

/// Only a point of interest in the very form that we write.
std::optional<Bookmark> readBookmark(ScriptWords words, const World& world)
{
    if (words[0].text != "POI" || words[1].text != "X" || words[3].text != "Y" || words[5].text != "ZOOM" ||
        !isQuoted(words[7].text))
        return std::nullopt;
    const std::optional<double> x = scriptNumber(words[2].text);
    const std::optional<double> y = scriptNumber(words[4].text);
    const std::optional<double> scale = scriptScale(words[6].text);
    if (!x || !y || !scale)
        return std::nullopt;
    const BigPoint origin = cameraOrigin(world);
    const std::optional<Point> centre = toPoint({origin.x + BigInt(*x), origin.y + BigInt(*y)});
    return centre ? std::optional(Bookmark{unquoted(words[7].text), *centre, *scale}) : std::nullopt;
}

/// `taken` are views into `comments`, in order. A line that has nothing left to say goes.
std::vector<std::string> withoutWords(const std::vector<std::string>& comments, ScriptWords taken)
{
    std::vector<std::string> kept;
    for (std::size_t line = 0; line < comments.size(); ++line) {
        std::string_view rest = comments[line];
        std::string text;
        const bool isTouched = !taken.empty() && taken.front().line == line;
        for (; !taken.empty() && taken.front().line == line; taken = taken.subspan(1)) {
            text.append(rest.begin(), taken.front().text.begin());
            rest = trimmed({taken.front().text.end(), rest.end()});
        }
        text += rest;
        if (!isTouched)
            kept.push_back(text);
        else if (trimmed(text) != "[[ ]]" && !trimmed(text).empty())
            kept.emplace_back(trimmed(text));
    }
    return kept;
}

std::string coordinateText(std::int64_t thousandths)
{
    const std::int64_t size = std::abs(thousandths);
    std::string fraction = std::to_string(Spot::perCell + (size % Spot::perCell));
    fraction[0] = '.';
    fraction.erase(fraction.find_last_not_of(".0") + 1);
    return (thousandths < 0 ? "-" : "") + std::to_string(size / Spot::perCell) + fraction;
}

std::string markCommand(const Mark& mark)
{
    std::string command = "[[ " + mark.style;
    command += markKeywords.at(std::to_underlying(mark.kind));
    for (const Spot& spot : mark.spots)
        command += ' ' + coordinateText(spot.x) + ' ' + coordinateText(spot.y);
    command += ' ' + mark.zoom;
    return command + (mark.kind == Mark::Kind::Label ? " \"" + mark.text + "\" ]]" : " ]]");
}

void liftMarks(Metadata& metadata)
{
    const std::vector<ScriptWord> all = scriptWordsIn(metadata.comments);
    std::vector<Mark>& marks = metadata.annotations.marks;
    std::vector<ScriptWord> taken;
    std::vector<ScriptWord> style;
    for (ScriptWords words = all; !words.empty() && marks.size() < Annotations::mostMarks;) {
        Mark mark;
        std::size_t length = styleLength(words);
        if (length > 0) {
            style.insert(style.end(), words.begin(), words.first(length).end());
        } else if (length = readMark(words, mark); length > 0) {
            for (const ScriptWord& word : style)
                mark.style.append(word.text).append(" ");
            marks.push_back(std::move(mark));
            taken.insert(taken.end(), style.begin(), style.end());
            taken.insert(taken.end(), words.begin(), words.first(length).end());
            style.clear();
        }
        words = words.subspan(std::max<std::size_t>(length, 1));
    }
    metadata.comments = withoutWords(metadata.comments, taken);
}

/// Whatever follows a point of interest belongs to it, so only those at the very end can be taken.
void liftBookmarks(Metadata& metadata, const World& world)
{
    const std::vector<ScriptWord> all = scriptWordsIn(metadata.comments);
    std::vector<Bookmark>& bookmarks = metadata.annotations.bookmarks;
    ScriptWords words = all;
    while (words.size() >= bookmarkLength && bookmarks.size() < Annotations::mostBookmarks) {
        const std::optional<Bookmark> bookmark = readBookmark(words.last(bookmarkLength), world);
        if (!bookmark)
            break;
        bookmarks.insert(bookmarks.begin(), *bookmark);
        words = words.first(words.size() - bookmarkLength);
    }
    metadata.comments = withoutWords(metadata.comments, ScriptWords(all).subspan(words.size()));
}

Metadata withAnnotationsLifted(Metadata metadata, const World& world)
{
    liftMarks(metadata);
    liftBookmarks(metadata, world);
    return metadata;
}

} // namespace

void liftAnnotations(PatternFile& file)
{
    // Each mark is written on a line of its own, which must not take the file past the limit for comments.
    const std::size_t words = scriptWordsIn(file.metadata.comments).size();
    if (words == 0 || words > maxCommentBytes / 64)
        return;
    Metadata lifted = withAnnotationsLifted(file.metadata, file.world);
    // In a broken script, what is left may close up into commands that nobody wrote. Such a script stays as it is.
    if (withAnnotationsLifted(lifted, file.world) == lifted)
        file.metadata = std::move(lifted);
}

std::vector<std::string> commentsToWrite(const PatternFile& file, const BigPoint& shift)
{
    std::vector<std::string> comments = file.metadata.comments;
    const auto [marks, bookmarks] = file.metadata.annotations.shifted(shift);

    // Marks go before the rest of the script, whose style commands came after them.
    std::vector<std::string> commands;
    std::ranges::transform(marks, std::back_inserter(commands), markCommand);
    comments.insert(std::ranges::find_if(comments, [](const std::string& line) { return line.contains("[["); }),
                    commands.begin(), commands.end());

    const BigPoint origin = bookmarks.empty() ? BigPoint{} : cameraOrigin(file.world);
    for (const auto& [name, centre, pixelsPerCell] : bookmarks) {
        comments.push_back("[[ POI X " + BigInt(toBig(centre.x) - origin.x).get_str() + " Y " +
                           BigInt(toBig(centre.y) - origin.y).get_str() + " ZOOM " + scriptZoom(pixelsPerCell) + " \"" +
                           name + "\" ]]");
    }
    return comments;
}

ViewerStart viewerStart(const World& world, const Metadata& metadata)
{
    const std::vector<ScriptWord> words = scriptWordsIn(metadata.comments);
    ViewerStart start;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string_view word = words[at].text;
        const std::optional<double> number = scriptNumber(wordAt(ScriptWords(words).subspan(at), 1));
        // What follows these is for later.
        if (word == "POI" || word == "PAUSE" || (word == "T" && number != 0))
            break;
        if (!number)
            continue;
        if (word == "X")
            start.x = cameraOrigin(world).x + BigInt(*number);
        else if (word == "Y")
            start.y = cameraOrigin(world).y + BigInt(*number);
        else if (word == "ZOOM" || word == "Z")
            start.pixelsPerCell = scriptScale(words[at + 1].text);
        else if (word == "GPS" && *number >= 1)
            start.stepsPerSecond = number;
        else if (word == "STEP" && *number >= 1 && *number <= INT32_MAX)
            start.stepSize = static_cast<int>(*number);
    }
    return start;
}

} // namespace vivarium
