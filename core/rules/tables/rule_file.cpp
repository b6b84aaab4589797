#include "core/rules/tables/rule_file.h"

#include "core/base/text.h"
#include "core/rules/tables/icons_section.h"
#include "core/rules/tables/table_section.h"
#include "core/rules/tables/tree_section.h"

#include <algorithm>

namespace vivarium {

namespace {

bool hasTooManyLines(std::string_view text)
{
    return std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')) > maxRuleFileLines;
}

bool hasHeading(const RuleSection& section, std::string_view heading)
{
    return section.heading.words().front() == heading;
}

std::uint32_t packedColour(std::span<const int> from, std::span<const int> to, int step, int steps)
{
    std::uint32_t colour = 0;
    for (std::size_t channel = 0; channel < 3; ++channel)
        colour =
            (colour << 8) | static_cast<std::uint32_t>(from[channel] + ((to[channel] - from[channel]) * step / steps));
    return colour;
}

/// A line that makes no sense is skipped: the rule still runs.
void readColourLine(const RuleLine& line, RuleTree& tree)
{
    std::vector<int> numbers;
    for (const std::string_view word : line.words(",")) {
        const auto number = numberBelow(word, 256);
        if (!number)
            break;
        numbers.push_back(*number);
    }
    const std::span<const int> values = numbers;
    if (values.size() >= 6) {
        tree.stateColours.resize(tree.states);
        for (int state = 1; state < tree.states; ++state)
            tree.stateColours[state] = packedColour(values, values.subspan(3), state - 1, std::max(tree.states - 2, 1));
    } else if (values.size() >= 4 && values[0] < tree.states) {
        tree.stateColours.resize(tree.states);
        tree.stateColours[values[0]] = packedColour(values.subspan(1), values.subspan(1), 0, 1);
    }
}

void readNameLine(const RuleLine& line, RuleTree& tree)
{
    const std::string_view number = line.words().front();
    if (const auto state = numberBelow(number, tree.states)) {
        tree.stateNames.resize(tree.states);
        tree.stateNames[*state] = excerpt(trimmed(line.text.substr(number.size())));
    }
}

void readEachLine(const std::vector<RuleSection>& sections, std::string_view heading,
                  void (*read)(const RuleLine&, RuleTree&), RuleTree& tree)
{
    for (const RuleSection& section : sections) {
        if (!hasHeading(section, heading))
            continue;
        for (const RuleLine& line : section.lines)
            read(line, tree);
    }
}

Result<RuleTree> readRuleTree(std::string_view name, std::string_view text)
{
    const std::string file = std::string(name) + ".rule";
    if (text.size() > maxRuleFileBytes)
        return ruleFileTooLarge(name);
    if (hasTooManyLines(text)) {
        return fail(ErrorCode::OverLimit,
                    translatable("RuleFiles", "%1 has more than %2 lines.").arg(file).arg(maxRuleFileLines));
    }
    const auto sections = ruleSections(file, text);
    const auto body = std::ranges::find_if(sections, [](const RuleSection& section) {
        return hasHeading(section, "@TABLE") || hasHeading(section, "@TREE");
    });
    if (body == sections.end())
        return fail(ErrorCode::BadInput, translatable("RuleFiles", "%1 has neither a @TABLE nor a @TREE.").arg(file));
    auto tree = hasHeading(*body, "@TABLE") ? readTableSection(*body) : readTreeSection(*body);
    if (!tree)
        return tree;
    if (tree->next({}) != 0) {
        return fail(
            ErrorCode::Unsupported,
            translatable("RuleFiles", "%1 brings empty space to life, which a rule file may not do.").arg(file));
    }
    readEachLine(sections, "@COLORS", readColourLine, *tree);
    readEachLine(sections, "@NAMES", readNameLine, *tree);
    for (const RuleSection& section : sections) {
        if (hasHeading(section, "@ICONS") && tree->icons.isEmpty())
            tree->icons = readIconsSection(section);
    }
    return tree;
}

std::string linesUnder(std::string_view heading, std::string_view text)
{
    std::string lines;
    for (const RuleSection& section : hasTooManyLines(text) ? std::vector<RuleSection>() : ruleSections("", text)) {
        if (!hasHeading(section, heading))
            continue;
        for (const RuleLine& line : section.lines)
            lines.append(line.text) += '\n';
    }
    return lines;
}

} // namespace

Result<Rule> parseRuleFile(std::string_view name, std::string_view text)
{
    auto tree = readRuleTree(name, text);
    if (!tree)
        return std::unexpected(tree.error());
    return Rule(std::string(name), TreeRule{.tree = std::make_shared<const RuleTree>(std::move(*tree)),
                                            .text = std::make_shared<const std::string>(text)});
}

std::unexpected<Error> ruleFileTooLarge(std::string_view name)
{
    return fail(ErrorCode::OverLimit, translatable("RuleFiles", "%1 is larger than %2 MB.")
                                          .arg(std::string(name) + ".rule")
                                          .arg(static_cast<long long>(maxRuleFileBytes >> 20)));
}

std::optional<Result<std::string>> findWholeRuleText(std::string_view name, const RuleFinder& find)
{
    std::optional<Result<std::string>> text = find(name);
    if (!text || !*text || !name.contains('-'))
        return text;
    const auto shared = find(std::string(name.substr(0, name.rfind('-'))) + "-shared");
    if (!shared || !*shared)
        return text;
    for (const std::string heading : {"@COLORS", "@NAMES", "@ICONS"}) {
        const std::string lines = linesUnder(heading, **shared);
        if (!lines.empty() && linesUnder(heading, **text).empty())
            (*text)->append("\n").append(heading).append("\n").append(lines);
    }
    return text;
}

std::optional<Result<Rule>> loadRuleFile(std::string_view name, const RuleFinder& find)
{
    const auto text = findWholeRuleText(name, find);
    if (!text)
        return std::nullopt;
    return *text ? parseRuleFile(name, **text) : std::unexpected(text->error());
}

} // namespace vivarium
