#include "core/formats/text/escapes.h"

#include "core/formats/text/decode.h"
#include "core/formats/text/scan.h"

#include <array>
#include <charconv>

namespace vivarium {
namespace {

/// Something to remove from the front of a text, and what to put in its place.
struct Replacement {
    std::size_t length = 0;
    char32_t character = 0; ///< 0 is nothing.
};

template <typename Match>
std::string replaceAll(std::string_view text, Match match)
{
    std::string result;
    result.reserve(text.size());
    while (!text.empty()) {
        const Replacement found = match(text);
        if (found.length == 0)
            result += text.front();
        else if (found.character != 0)
            appendUtf8(result, found.character);
        text.remove_prefix(std::max<std::size_t>(found.length, 1));
    }
    return result;
}

bool isListed(std::string_view word, std::string_view list)
{
    while (!list.empty()) {
        if (equalsIgnoringCase(takeWord(list), word))
            return true;
    }
    return false;
}

Replacement matchTag(std::string_view text, std::string_view brackets, std::string_view blocks, std::string_view spans)
{
    if (text.front() != brackets.front())
        return {};
    const std::size_t end = text.substr(0, 300).find_first_of(brackets, 1);
    if (end == std::string_view::npos || text[end] != brackets.back())
        return {};
    std::string_view inside = text.substr(1, end - 1);
    if (inside.starts_with('/'))
        inside.remove_prefix(1);
    const std::string_view name = takeWhile(inside, isAsciiLetter);
    if (!consistsOf(inside.substr(0, 1), " =/:"))
        return {};
    if (isListed(name, blocks))
        return {end + 1, '\n'};
    return isListed(name, spans) ? Replacement{end + 1} : Replacement{};
}

std::optional<char32_t> characterWithCode(std::string_view digits, int base)
{
    std::uint32_t code = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), code, base);
    if (error != std::errc() || end != digits.data() + digits.size())
        return std::nullopt;
    return code;
}

Replacement matchEntity(std::string_view text)
{
    constexpr auto names = std::to_array<std::pair<std::string_view, char32_t>>(
        {{"amp", '&'},    {"lt", '<'},    {"gt", '>'},   {"quot", '"'},    {"apos", '\''},  {"nbsp", ' '},
         {"ensp", ' '},   {"emsp", ' '},  {"shy", 0},    {"thinsp", ' '},  {"dollar", '$'}, {"excl", '!'},
         {"equals", '='}, {"num", '#'},   {"sol", '/'},  {"comma", ','},   {"period", '.'}, {"ast", '*'},
         {"colon", ':'},  {"minus", '-'}, {"plus", '+'}, {"hellip", U'…'}, {"rsquo", '\''}, {"NewLine", '\n'}});
    const std::size_t end = text.front() == '&' ? text.substr(0, 12).find(';') : std::string_view::npos;
    if (end == std::string_view::npos)
        return {};
    std::string_view name = text.substr(1, end - 1);
    if (takePrefix(name, "#")) {
        const int base = takePrefix(name, "x") ? 16 : 10;
        const auto character = characterWithCode(name, base);
        return character ? Replacement{end + 1, *character == '\r' ? 0 : *character} : Replacement{};
    }
    for (const auto& [known, character] : names) {
        if (name == known)
            return {end + 1, character};
    }
    return {};
}

Replacement matchHtml(std::string_view text)
{
    const Replacement tag =
        matchTag(text, "<>",
                 "br p div pre code tt textarea blockquote li tr td body html ul ol table tbody syntaxhighlight source",
                 "a b i u em strong span font wbr kbd samp nobr small nowiki o");
    if (tag.length == 0)
        return matchEntity(text);
    // Tags in a row make one line break, but each <br> makes its own.
    const std::string_view next = text.substr(tag.length);
    const bool breaksNext = tag.character == '\n' && !opensWith(text, {"<br"}) && opensWith(next, {"<"}) &&
                            matchTag(trimmedLeft(next), "<>", "p div pre code tr td li", "").length != 0;
    return breaksNext ? Replacement{tag.length} : tag;
}

Replacement matchForumMarkup(std::string_view text)
{
    // Browsers copy a phpBB code box with its caption, "Code: Select all", stuck to the first line.
    for (const std::string_view edge : {": Select all", R"(""")", "'''", "{{{", "}}}", "{code}", "{noformat}"}) {
        if (equalsIgnoringCase(text.substr(0, edge.size()), edge))
            return {edge.size(), '\n'};
    }
    if (text.starts_with('`') || text.starts_with("~~~")) {
        const std::size_t length = std::min(text.find_first_not_of(text.front()), text.size());
        const std::string_view rest = trimmed(text.substr(length, 32));
        const bool namesLanguage = length >= 3 && std::ranges::all_of(rest, isAsciiLetter) && !consistsOf(rest, "boOX");
        return {namesLanguage && text.size() <= length + 32 ? text.size() : length, '\n'};
    }
    if (text.front() == '\\' && (text.size() == 1 || consistsOf(text.substr(1, 1), "*$!#._-[]")))
        return {1};
    return matchTag(text, "[]", "code quote pre spoiler noparse rle viewer", "b i u tt size color font url");
}

std::optional<char32_t> plainTwinOf(char32_t c)
{
    const auto isAmong = [c](std::u32string_view list) { return list.contains(c); };
    const auto isWithin = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
    if (isAmong(U"\u00A0\u1680\u202F\u205F\u2800\u3000") || isWithin(0x2000, 0x200A))
        return ' ';
    if (isAmong(U"\u00AD\u180E\uFE0F\uFEFF") || isWithin(0x200B, 0x200F) || isWithin(0x202A, 0x202E) ||
        isWithin(0x2060, 0x2069))
        return 0;
    if (c == 0x85 || c == 0x2028 || c == 0x2029)
        return '\n';
    if (c == 0x2212 || isWithin(0x2010, 0x2014))
        return '-';
    if (isWithin(0x2018, 0x2019))
        return '\'';
    const bool isFullWidth = isWithin(0xFF01, 0xFF5E);
    return isFullWidth ? std::optional<char32_t>(c - 0xFF01 + '!') : std::nullopt;
}

} // namespace

bool hasHtml(std::string_view line)
{
    for (std::size_t i = line.find_first_of("<&"); i != std::string_view::npos; i = line.find_first_of("<&", i + 1)) {
        if (matchHtml(line.substr(i)).length != 0)
            return true;
    }
    return false;
}

std::string withoutHtml(std::string_view line)
{
    return replaceAll(line, matchHtml);
}

std::string withoutForumMarkup(std::string_view line)
{
    return replaceAll(line, matchForumMarkup);
}

std::string_view withoutQuotationMarks(std::string_view line)
{
    for (const std::string_view opening : {"\"", "“", "„"})
        takePrefix(line, opening);
    for (const std::string_view closing : {R"(\n";)", R"(\n")", "\";", "\",", "\"", "”", "“"}) {
        if (line.ends_with(closing))
            return line.substr(0, line.size() - closing.size());
    }
    return line;
}

std::string withPlainCharacters(std::string_view line)
{
    std::string plain;
    plain.reserve(line.size());
    while (!line.empty()) {
        const char32_t character = takeUtf8(line).value_or('?');
        if (character == U'…')
            plain += "...";
        else if (const char32_t twin = character < 0x80 ? character : plainTwinOf(character).value_or(character))
            appendUtf8(plain, twin);
    }
    return plain;
}

std::string withoutHexEscapes(std::string_view text, char mark)
{
    return replaceAll(text, [mark](std::string_view rest) -> Replacement {
        if (rest.front() != mark || rest.size() < 2)
            return {};
        if (rest[1] == '\n' || rest.substr(1, 2) == "\r\n")
            return {rest.find('\n') + 1};
        if (rest.substr(1, 2) == "C2" && rest.substr(std::min<std::size_t>(4, rest.size()), 2) == "A0")
            return {6, ' '};
        const auto code = rest.size() < 3 ? std::nullopt : characterWithCode(rest.substr(1, 2), 16);
        return code && *code < 0x80 ? Replacement{3, *code} : Replacement{};
    });
}

std::string withoutStringEscapes(std::string_view line)
{
    return replaceAll(line, [](std::string_view rest) -> Replacement {
        constexpr std::string_view escapes = "nrt/\\";
        constexpr std::string_view meanings = "\n  /\\";
        if (rest.front() == '"')
            return {1, '\n'};
        const std::size_t which = rest.size() > 1 && rest[0] == '\\' ? escapes.find(rest[1]) : std::string_view::npos;
        return which == std::string_view::npos ? Replacement{} : Replacement{2, static_cast<char32_t>(meanings[which])};
    });
}

} // namespace vivarium
