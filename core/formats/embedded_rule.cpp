#include "core/formats/embedded_rule.h"

#include "core/formats/format_limits.h"
#include "core/formats/rle/rle_header.h"
#include "core/formats/text/scan.h"
#include "core/rules/notations/grid_notation.h"
#include "core/rules/parse_rule.h"
#include "core/rules/tables/rule_file.h"

namespace vivarium {
namespace {

constexpr std::string_view ruleHeading = "@RULE ";

std::string_view nameInRule(std::string_view ruleText)
{
    return trimmed(ruleText.substr(0, ruleText.find(':')));
}

std::size_t findEndOfCodeBlock(std::string_view line)
{
    return std::min({line.find("[/code]"), line.find("```"), line.find("</pre>"), line.find("</code>"),
                     line.find("Code: Select all")});
}

/// The lines below a heading, up to the next rule or pattern, or the end of a post's block of code.
std::string sectionLines(std::string_view below, bool isCommented)
{
    std::string lines;
    for (const std::string_view line : Lines(below.substr(0, maxCommentBytes))) {
        const std::optional<std::string_view> content = isCommented ? afterTag(line, "#C") : line;
        if (!content || content->starts_with(ruleHeading) || findRleHeader(*content) == 0)
            break;
        const std::size_t end = isCommented ? std::string_view::npos : findEndOfCodeBlock(*content);
        lines.append(content->substr(0, end)) += '\n';
        if (end != std::string_view::npos)
            break;
    }
    return lines;
}

} // namespace

std::string_view fromFirstRuleSection(std::string_view text)
{
    const std::size_t found = text.find(ruleHeading);
    if (found == std::string_view::npos)
        return {};
    return text.substr(lineAround(text, found).data() - text.data(), maxCommentBytes);
}

std::optional<std::string> embeddedRuleFile(std::string_view ruleText, std::string_view text)
{
    const std::string heading = std::string(ruleHeading).append(nameInRule(ruleText));
    for (std::size_t found = text.find(heading); found != std::string_view::npos; found = text.find(heading)) {
        std::string_view line = lineAround(text, found);
        text.remove_prefix(line.data() - text.data());
        line = trimmed(takeLine(text));
        // The heading may share the line of an RLE's "!".
        if (line.starts_with('#') ? trimmed(afterTag(line, "#C").value_or("")) == heading : line.ends_with(heading))
            return heading + '\n' + sectionLines(text, line.starts_with('#'));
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

} // namespace vivarium
