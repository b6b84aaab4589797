#include "core/rules/parse_rule.h"

#include "core/base/extern_object.h"
#include "core/base/text.h"
#include "core/rules/notations/alternation.h"
#include "core/rules/notations/annotation.h"
#include "core/rules/notations/foreign_families.h"
#include "core/rules/notations/grid_notation.h"
#include "core/rules/notations/notation.h"
#include "core/rules/presets.h"
#include "core/rules/tables/rule_file.h"
#include "core/rules/tables/shipped_rules.h"

#include <algorithm>
#include <array>
#include <utility>

namespace vivarium {

/// The first that recognises the text reads it, or explains its mistake.
constexpr std::array notations{
    VIVARIUM_EXTERN(Notation, mapNotation),        VIVARIUM_EXTERN(Notation, rangeNotation),
    VIVARIUM_EXTERN(Notation, blockNotation),      VIVARIUM_EXTERN(Notation, wolframNotation),
    VIVARIUM_EXTERN(Notation, vonNeumannNotation), VIVARIUM_EXTERN(Notation, triangleNotation),
    VIVARIUM_EXTERN(Notation, neighbourNotation),
};

namespace {

bool isNotation(std::string_view text)
{
    return std::ranges::any_of(notations, [text](const Notation* notation) { return notation->recognises(text); });
}

/// As in 256ColourTest, which only starts as counts do.
bool hasWordInIt(std::string_view text)
{
    constexpr int letters = 3;
    return text.find_first_of("/,") == std::string_view::npos && !equalsIgnoringCase(text.substr(0, 3), "map") &&
           !std::ranges::search_n(text, letters, true, {}, isAsciiLetter).empty();
}

Result<Rule> parseNotation(std::string_view text)
{
    const auto* const notation =
        std::ranges::find_if(notations, [text](const Notation* each) { return each->recognises(text); });
    const auto unknownName = [text] {
        return fail(ErrorCode::BadInput,
                    translatable("Rules", "There is no rule called \"%1\", and no %1.rule in the rule folders.")
                        .arg(excerpt(text)));
    };
    Result<Rule> rule = notation != notations.end() ? (*notation)->parse(text) : unknownName();
    if (!rule && hasWordInIt(text))
        rule = unknownName();
    if (const std::optional<Message> foreign = rule ? std::nullopt : foreignFamilyOf(text))
        return fail(ErrorCode::Unsupported, *foreign);
    return rule;
}

std::string_view speltOut(std::string_view name)
{
    const RulePreset* preset = presetNamed(name);
    return preset ? preset->rule : name;
}

/// A notation or a preset's name, perhaps followed by an annotation.
Result<Rule> parseSingle(std::string_view text)
{
    if (const auto name = splitAnnotation(speltOut(text))) {
        const auto base = parseNotation(speltOut(name->base));
        if (base || isNotation(name->base))
            return base ? withAnnotation(*base, name->annotation) : base;
    }
    return parseNotation(speltOut(text));
}

Result<Rule> parseWithoutFiles(std::string_view text)
{
    text = speltOut(text);
    const std::size_t bar = text.find('|');
    if (bar == std::string_view::npos)
        return parseSingle(text);
    const std::string_view first = trimmed(text.substr(0, bar));
    const std::string_view second = trimmed(text.substr(bar + 1));
    if (first.empty() || second.empty() || second.contains('|'))
        return fail(ErrorCode::BadInput, translatable("Rules", "A | stands between two rules, as in B3/S23|B36/S23."));
    const Result<Rule> even = parseSingle(first);
    const Result<Rule> odd = parseSingle(second);
    if (!even || !odd)
        return even ? odd : even;
    return alternating(*even, *odd);
}

/// People keep files for the built-in tables, such as JvN29.rule, which must go on meaning what they say.
bool isBeyondFiles(std::string_view name, const Result<Rule>& builtIn)
{
    const RulePreset* preset = presetNamed(name);
    return builtIn && (preset ? preset->isReserved : isNotation(name) && (builtIn->decays() || builtIn->base()));
}

/// As rule files are usually named: "langton's ant" is Langtons-Ant, or LangtonsAnt with no `joint`.
std::string asFileName(std::string_view typed, std::string_view joint)
{
    std::string name;
    bool startsWord = true;
    for (const char c : typed) {
        if (!isAsciiLetter(c) && !isDecimalDigit(c)) {
            startsWord = startsWord || c == ' ' || c == '-' || c == '_';
            continue;
        }
        name += startsWord && !name.empty() ? joint : "";
        name += std::exchange(startsWord, false) && isAsciiLetter(c) ? static_cast<char>(c & ~0x20) : lowerCase(c);
    }
    return name;
}

Result<Rule> parseName(std::string_view name, const RuleFinder& find)
{
    auto builtIn = parseWithoutFiles(name);
    if (isBeyondFiles(name, builtIn))
        return builtIn;
    auto file = loadRuleFile(name, find);
    if (const RulePreset* preset = presetNamed(name); !file && !builtIn && preset)
        file = loadRuleFile(preset->rule, find);
    for (const std::string_view joint : {"-", ""}) {
        if (file || builtIn || name.contains('/'))
            break;
        const std::string fileName = asFileName(name, joint);
        file = loadRuleFile(fileName, find);
        // A table under such a name would be saved as one rule and opened as another.
        if (file && meansTheSameEverywhere(fileName))
            return parseWithoutFiles(fileName);
    }
    return file.value_or(builtIn);
}

bool isPlaneOrPlainTorus(const Topology& topology)
{
    return topology.shape == Topology::Shape::Plane || topology.wrapsPlainly();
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
    if (!isPlaneOrPlainTorus(topology)) {
        return fail(ErrorCode::Unsupported, translatable("Rules", "A rule with a range or on triangles runs only on a "
                                                                  "plane or on a torus with no shift."));
    }
    if (!topology.isFinite() && rule.states > 2 && rule.isBornAtZero()) {
        return fail(ErrorCode::Unsupported,
                    translatable("Rules", "With more than two states, birth at a count of 0 needs a finite grid, such "
                                          "as :T200,200."));
    }
    for (std::int64_t* side : {&topology.width, &topology.height}) {
        if (*side > 0)
            *side = std::max<std::int64_t>(*side, 2 * rule.columns());
    }
    return topology;
}

Result<Topology> gridFor(const BlockRule& rule, const Topology& topology)
{
    const int ofEmpty = rule.table.front();
    const int ofFull = rule.table.back();
    if (ofEmpty != 0 && (ofEmpty != BlockRule::full || (ofFull != 0 && ofFull != BlockRule::full))) {
        return fail(ErrorCode::Unsupported,
                    translatable("Rules", "This Margolus rule fills empty space with a pattern. Its first number must "
                                          "be 0; or 15, with 0 or 15 as its last."));
    }
    if (!isPlaneOrPlainTorus(topology) || (topology.wrapsPlainly() && (topology.width | topology.height) % 2 != 0)) {
        return fail(ErrorCode::Unsupported, translatable("Rules", "A Margolus rule runs only on a plane, or on a torus "
                                                                  "with even sides and no shift."));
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
    return isBeyondFiles(name, parseWithoutFiles(name));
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
