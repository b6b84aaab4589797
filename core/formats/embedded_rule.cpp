#include "core/formats/embedded_rule.h"

#include "core/formats/rle/rle_header.h"
#include "core/formats/text/scan.h"
#include "core/rules/notations/grid_notation.h"
#include "core/rules/parse_rule.h"
#include "core/rules/tables/rule_file.h"

#include <array>

namespace vivarium {
namespace {

/// Room for a tag on each line, and for the parser to see that a file is too large.
constexpr std::size_t maxSectionBytes = 2 * maxRuleFileBytes;
constexpr std::array<std::string_view, 5> codeBlockEnds{"[/code]", "```", "</pre>", "</code>", "Code: Select all"};

std::size_t findEndOfCodeBlock(std::string_view line)
{
    std::size_t end = std::string_view::npos;
    for (const std::string_view mark : codeBlockEnds)
        end = std::min(end, line.find(mark));
    return end;
}

/// Up to the next rule or pattern, or the end of a post's block of code. The notes above a table may show a pattern.
EmbeddedRule sectionBelow(std::string_view heading, std::string_view below, bool isCommented)
{
    EmbeddedRule rule{std::string(heading) + '\n', heading};
    // Without the "#" lines at its end, which belong to a pattern if one follows.
    std::pair solid(rule.file.size(), rule.place);
    bool hasTable = false;
    for (std::string_view rest = below.substr(0, maxSectionBytes); !rest.empty();) {
        const std::string_view line = trimmedRight(takeLine(rest));
        const std::optional<std::string_view> content = isCommented ? afterTag(trimmed(line), "#C") : line;
        if (!content || trimmed(*content).starts_with(ruleHeading))
            break;
        const std::string_view words = trimmed(*content);
        if (hasTable && findRleHeader(words) == 0)
            return {rule.file.substr(0, solid.first), solid.second};
        hasTable = hasTable || words.starts_with("@TABLE") || words.starts_with("@TREE");
        const std::size_t end = isCommented ? std::string_view::npos : findEndOfCodeBlock(*content);
        rule.file.append(content->substr(0, end)) += '\n';
        rule.place = {heading.begin(), line.end()};
        if (end != std::string_view::npos)
            break;
        if (!words.empty() && !words.starts_with('#'))
            solid = {rule.file.size(), rule.place};
    }
    return rule;
}

} // namespace

std::string_view nameInRule(std::string_view ruleText)
{
    return trimmed(ruleText.substr(0, ruleText.find(':')));
}

std::string_view fromFirstRuleSection(std::string_view text)
{
    const std::size_t found = text.find(ruleHeading);
    if (found == std::string_view::npos)
        return {};
    return text.substr(lineAround(text, found).data() - text.data(), maxSectionBytes);
}

std::optional<EmbeddedRule> findEmbeddedRule(std::string_view ruleText, std::string_view text)
{
    const std::string heading = std::string(ruleHeading).append(nameInRule(ruleText));
    for (std::size_t found = text.find(heading); found != std::string_view::npos; found = text.find(heading)) {
        std::string_view line = lineAround(text, found);
        text.remove_prefix(line.data() - text.data());
        line = trimmed(takeLine(text));
        // The heading may share the line of an RLE's "!".
        if (line.starts_with('#') ? trimmed(afterTag(line, "#C").value_or("")) == heading : line.ends_with(heading))
            return sectionBelow(line.substr(line.size() - heading.size()), text, line.starts_with('#'));
    }
    return std::nullopt;
}

Result<Rule> parseEmbeddedRule(std::string_view ruleText, std::string_view ruleFile)
{
    const std::size_t colon = ruleText.find(':');
    const Result<Rule> rule = parseRuleFile(nameInRule(ruleText), ruleFile);
    if (!rule || colon == std::string_view::npos)
        return rule;
    const Result<Topology> grid = parseGrid(ruleText.substr(colon + 1));
    return grid ? ruleOnGrid(*rule, *grid) : std::unexpected(grid.error());
}

std::string ruleSection(std::string_view name, std::string_view ruleFile)
{
    std::string section = std::string(ruleHeading).append(name) + '\n';
    bool hasSection = false;
    for (std::string_view rest = trimmed(ruleFile); !rest.empty();) {
        std::string line(trimmedRight(takeLine(rest)));
        const bool isHeading = trimmed(line).starts_with("@RULE");
        const bool isOwnHeading = isHeading && !hasSection;
        hasSection = hasSection || trimmed(line).starts_with('@');
        if (isOwnHeading)
            continue;
        // A later heading still has to end the section above it.
        if (isHeading)
            line.insert(line.find('@'), "@");
        if (findRleHeader(trimmed(line)) == 0)
            line.insert(0, "# ");
        for (std::size_t end = 0; (end = findEndOfCodeBlock(line)) != std::string_view::npos;)
            line.insert(end + 1, " ");
        section.append(line) += '\n';
    }
    return section;
}

} // namespace vivarium
