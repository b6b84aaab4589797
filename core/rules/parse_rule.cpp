#include "core/rules/parse_rule.h"

#include "core/base/extern_object.h"
#include "core/base/text.h"
#include "core/rules/notations/grid_notation.h"
#include "core/rules/notations/history_notation.h"
#include "core/rules/notations/notation.h"
#include "core/rules/presets.h"
#include "core/rules/tables/rule_file.h"
#include "core/rules/tables/shipped_rules.h"

#include <algorithm>
#include <array>

namespace vivarium {

/// The first that recognises the text reads it, or explains its mistake.
constexpr std::array notations{
    VIVARIUM_EXTERN(Notation, mapNotation),
    VIVARIUM_EXTERN(Notation, rangeNotation),
    VIVARIUM_EXTERN(Notation, wolframNotation),
    VIVARIUM_EXTERN(Notation, neighbourNotation),
};

namespace {

constexpr std::array<std::string_view, 3> compiledIntoGolly{"jvn29", "nobili32", "hutton32"};

bool isNotation(std::string_view text)
{
    return std::ranges::any_of(notations, [text](const Notation* notation) { return notation->recognises(text); });
}

Result<Rule> parseNotation(std::string_view text)
{
    for (const Notation* notation : notations) {
        if (notation->recognises(text))
            return notation->parse(text);
    }
    if (std::ranges::count(compiledIntoGolly, lowerCase(text)) != 0) {
        return fail(
            ErrorCode::Unsupported,
            translatable("Rules", "%1 is built into Golly and has no rule file, so Vivarium cannot run it.").arg(text));
    }
    return fail(ErrorCode::BadInput,
                translatable("Rules", "There is no rule called \"%1\", and no %1.rule in the rule folders.")
                    .arg(excerpt(text)));
}

/// A notation or a preset's name, perhaps followed by History.
Result<Rule> parseWithoutFiles(std::string_view text)
{
    const auto spelt = [](std::string_view name) {
        const RulePreset* preset = presetNamed(name);
        return preset ? preset->rule : name;
    };
    if (const auto before = ruleBeforeHistory(spelt(text))) {
        const auto base = parseNotation(spelt(*before));
        if (base || isNotation(*before))
            return base ? withHistory(*base) : base;
    }
    return parseNotation(spelt(text));
}

Result<Rule> parseName(std::string_view name, const RuleFinder& find)
{
    auto builtIn = parseWithoutFiles(name);
    if (meansTheSameEverywhere(name))
        return builtIn;
    auto file = loadRuleFile(name, find);
    if (const RulePreset* preset = presetNamed(name); !file && !builtIn && preset)
        file = loadRuleFile(preset->rule, find);
    return file.value_or(builtIn);
}

Result<Topology> gridFor(const NeighbourRule& rule, const Topology& topology)
{
    if (rule.states > 2 && rule.table[0]) {
        return fail(ErrorCode::Unsupported,
                    translatable("Rules", "A rule with more than two states cannot have birth at 0 neighbours."));
    }
    return topology;
}

Result<Topology> gridFor(const RangeRule& rule, Topology topology)
{
    const bool isPlain = topology.shape == Topology::Shape::Plane || topology.shape == Topology::Shape::Torus;
    if (!isPlain || topology.shiftX != 0 || topology.shiftY != 0) {
        return fail(ErrorCode::Unsupported,
                    translatable("Rules", "A rule with a range runs only on a plane or on a torus with no shift."));
    }
    if (!topology.isFinite() && !rule.birth.empty() && rule.birth.front().lowest == 0) {
        return fail(ErrorCode::Unsupported, translatable("Rules", "With birth at a count of 0, a rule with a range "
                                                                  "needs a finite grid, such as :T200,200."));
    }
    for (std::int64_t* side : {&topology.width, &topology.height}) {
        if (*side > 0)
            *side = std::max<std::int64_t>(*side, 2 * rule.range);
    }
    return topology;
}

Result<Topology> gridFor(const TreeRule& /*rule*/, const Topology& topology)
{
    return topology;
}

} // namespace

std::optional<Result<std::string>> findShippedRule(std::string_view name)
{
    const auto shipped = shippedRules();
    const auto found = std::ranges::find(shipped, name, &ShippedRule::name);
    return found == shipped.end() ? std::nullopt : std::optional(std::string(found->text));
}

bool meansTheSameEverywhere(std::string_view name)
{
    const RulePreset* preset = presetNamed(name);
    return (preset ? preset->isReserved : isNotation(name)) && parseWithoutFiles(name);
}

Result<Rule> parseRule(std::string_view text, const RuleFinder& find)
{
    const std::size_t colon = text.find(':');
    const std::string_view name = trimmed(text.substr(0, colon));
    if (name.empty() && colon == std::string_view::npos)
        return fail(ErrorCode::BadInput, translatable("Rules", "Give a rule, such as B3/S23, or its name."));
    auto rule = name.empty() ? Rule() : parseName(name, find);
    if (!rule)
        return rule;
    const auto topology = colon == std::string_view::npos ? Topology{} : parseGrid(text.substr(colon + 1));
    if (!topology)
        return std::unexpected(topology.error());
    return ruleOnGrid(*rule, *topology);
}

Result<Rule> ruleOnGrid(const Rule& rule, Topology topology)
{
    const Result<Topology> grid = rule.visit([&](const auto& family) { return gridFor(family, topology); });
    if (!grid)
        return std::unexpected(grid.error());
    return rule.withTopology(*grid);
}

} // namespace vivarium
