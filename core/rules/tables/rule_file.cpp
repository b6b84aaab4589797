#include "core/rules/tables/rule_file.h"

#include "core/base/text.h"
#include "core/rules/rule_folders.h"
#include "core/rules/tables/shipped_rules.h"
#include "core/rules/tables/table_section.h"
#include "core/rules/tables/tree_section.h"

#include <algorithm>
#include <fstream>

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
    return tree;
}

Rule ruleOfTree(std::string_view name, RuleTree tree)
{
    return {std::string(name), TreeRule{std::make_shared<const RuleTree>(std::move(tree))}};
}

/// Names come from pattern files, so they must not lead out of a folder. Only ASCII converts to a path everywhere.
bool isPlainFileName(std::string_view name)
{
    const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '/' && c != '\\' && c != ':'; };
    return !name.empty() && name.size() <= 250 && std::ranges::all_of(name, isPlain);
}

std::optional<Result<std::string>> findRuleText(std::string_view name, const RuleFolders& folders)
{
    const std::string file = std::string(name) + ".rule";
    const auto shipped = shippedRules();
    const auto ours = std::ranges::find(shipped, name, &ShippedRule::name);
    for (const std::filesystem::path& folder : folders) {
        if (ours != shipped.end() && std::ranges::count(gollyRuleFolders(), folder) != 0)
            continue;
        std::error_code notRegular;
        const std::uintmax_t size = std::filesystem::file_size(folder / file, notRegular);
        if (notRegular)
            continue;
        if (size > maxRuleFileBytes) {
            return fail(ErrorCode::OverLimit, translatable("RuleFiles", "%1 is larger than %2 MB.")
                                                  .arg(file)
                                                  .arg(static_cast<long long>(maxRuleFileBytes >> 20)));
        }
        std::string text(static_cast<std::size_t>(size), '\0');
        if (!std::ifstream(folder / file, std::ios::binary).read(text.data(), std::ssize(text)))
            return fail(ErrorCode::FileSystem, translatable("RuleFiles", "%1 cannot be read.").arg(file));
        return text;
    }
    if (ours != shipped.end())
        return std::string(ours->text);
    return std::nullopt;
}

} // namespace

Result<Rule> parseRuleFile(std::string_view name, std::string_view text)
{
    auto tree = readRuleTree(name, text);
    if (!tree)
        return std::unexpected(tree.error());
    return ruleOfTree(name, std::move(*tree));
}

std::optional<Result<Rule>> loadRuleFile(std::string_view name, const RuleFolders& folders)
{
    const auto text = isPlainFileName(name) ? findRuleText(name, folders) : std::nullopt;
    if (!text)
        return std::nullopt;
    auto tree = *text ? readRuleTree(name, **text) : std::unexpected(text->error());
    if (!tree)
        return std::unexpected(tree.error());
    if (tree->stateColours.empty() && name.contains('-')) {
        const std::string family = std::string(name.substr(0, name.rfind('-'))) + "-shared";
        if (const auto common = findRuleText(family, folders); common && *common && !hasTooManyLines(**common))
            readEachLine(ruleSections(family, **common), "@COLORS", readColourLine, *tree);
    }
    return ruleOfTree(name, std::move(*tree));
}

} // namespace vivarium
