#include "core/rules/parse_rule.h"

#include "core/rules/notations/grid_notation.h"
#include "core/rules/notations/map_notation.h"
#include "core/rules/notations/neighbour_notation.h"
#include "core/rules/notations/range_notation.h"
#include "core/rules/notations/scanner.h"
#include "core/rules/notations/wolfram_notation.h"
#include "core/rules/presets.h"

#include <algorithm>
#include <array>

namespace vivarium {

namespace {

struct Notation {
    bool (*recognises)(std::string_view);
    Result<Rule> (*parse)(std::string_view);
};

/// The first that recognises the text reads it, or explains its mistake.
constexpr std::array notations{
    Notation{looksLikeMap, parseMap},
    Notation{looksLikeRangeRule, parseRangeRule},
    Notation{looksLikeWolframRule, parseWolframRule},
    Notation{looksLikeNeighbourRule, parseNeighbourRule},
};

Result<Rule> parseName(std::string_view name)
{
    if (const RulePreset* preset = presetNamed(name))
        name = preset->rule;
    for (const Notation& notation : notations) {
        if (notation.recognises(name))
            return notation.parse(name);
    }
    return fail(ErrorCode::BadInput,
                translatable("Rules", "There is no rule called \"%1\".").arg(RuleScanner::excerpt(name)));
}

} // namespace

Result<Rule> parseRule(std::string_view text, const RuleFolders& /*folders*/)
{
    const std::size_t colon = text.find(':');
    const std::string_view name = RuleScanner::trimmed(text.substr(0, colon));
    if (name.empty() && colon == std::string_view::npos)
        return fail(ErrorCode::BadInput, translatable("Rules", "Give a rule, such as B3/S23, or its name."));
    auto rule = name.empty() ? Rule() : parseName(name);
    if (!rule)
        return rule;
    const auto topology = colon == std::string_view::npos ? Topology{} : parseGrid(text.substr(colon + 1));
    if (!topology)
        return std::unexpected(topology.error());
    return ruleOnGrid(*rule, *topology);
}

Result<Rule> ruleOnGrid(const Rule& rule, Topology topology)
{
    if (const auto* near = std::get_if<NeighbourRule>(&rule.family()); near && near->states > 2 && near->table[0]) {
        return fail(ErrorCode::Unsupported,
                    translatable("Rules", "A rule with more than two states cannot have birth at 0 neighbours."));
    }
    if (const auto* wide = std::get_if<RangeRule>(&rule.family())) {
        const bool isPlain = topology.shape == Topology::Shape::Plane || topology.shape == Topology::Shape::Torus;
        if (!isPlain || topology.shiftX != 0 || topology.shiftY != 0) {
            return fail(ErrorCode::Unsupported,
                        translatable("Rules", "A rule with a range runs only on a plane or on a torus with no shift."));
        }
        if (!topology.isFinite() && !wide->birth.empty() && wide->birth.front().lowest == 0) {
            return fail(ErrorCode::Unsupported, translatable("Rules", "With birth at a count of 0, a rule with a range "
                                                                      "needs a finite grid, such as :T200,200."));
        }
        for (std::int64_t* side : {&topology.width, &topology.height}) {
            if (*side > 0)
                *side = std::max<std::int64_t>(*side, 2 * wide->range);
        }
    }
    return rule.withTopology(topology);
}

} // namespace vivarium
