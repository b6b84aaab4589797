#include "core/formats/embedded_rule.h"

#include "core/formats/format_limits.h"
#include "core/formats/text/scan.h"
#include "core/rules/notations/grid_notation.h"
#include "core/rules/parse_rule.h"
#include "core/rules/tables/rule_file.h"

namespace vivarium {

std::optional<Result<Rule>> embeddedRule(std::string_view ruleText, std::string_view text)
{
    const std::size_t colon = ruleText.find(':');
    const std::string_view name = trimmed(ruleText.substr(0, colon));
    const std::size_t position = text.find(std::string("@RULE ").append(name));
    if (position == std::string_view::npos)
        return std::nullopt;
    const std::string_view first = trimmed(lineAround(text, position));
    if (!first.ends_with(name))
        return std::nullopt;

    std::string section;
    for (const std::string_view line : Lines(text.substr(first.data() - text.data(), maxCommentBytes))) {
        const std::optional<std::string_view> content = first.starts_with('#') ? afterTag(line, "#C") : line;
        if (!content)
            break;
        section.append(*content) += '\n';
    }
    const Result<Rule> rule = parseRuleFile(name, section);
    if (!rule || colon == std::string_view::npos)
        return rule;
    const Result<Topology> grid = parseGrid(ruleText.substr(colon + 1));
    return grid ? ruleOnGrid(*rule, *grid) : std::unexpected(grid.error());
}

} // namespace vivarium
