#include "core/rules/notations/history_notation.h"

#include "core/base/text.h"
#include "core/rules/square.h"
#include "core/rules/tables/tree_builder.h"

#include <utility>

namespace vivarium {

namespace {

constexpr std::string_view historySuffix = "history";

std::uint32_t historyNode(TreeBuilder& builder, const NeighbourRule& rule, std::size_t depth, unsigned alive,
                          bool touchesWall)
{
    if (depth == builder.order().size()) {
        const bool born = rule.table[alive];
        const bool survives = rule.table[alive | square::centre] && !touchesWall;
        return builder.node(depth, {born ? 1U : 0U, survives ? 1U : 2U, born ? 1U : 2U, survives ? 3U : 4U,
                                    born ? 3U : 4U, survives ? 5U : 4U, historyWall});
    }
    const unsigned cell = builder.order()[depth] & square::neighbours(rule.neighbourhood);
    const std::uint32_t dead = historyNode(builder, rule, depth + 1, alive, touchesWall);
    const std::uint32_t live = historyNode(builder, rule, depth + 1, alive | cell, touchesWall);
    const std::uint32_t wall = touchesWall || cell == 0 ? dead : historyNode(builder, rule, depth + 1, alive, true);
    return builder.node(depth, {dead, live, dead, live, dead, live, wall});
}

} // namespace

std::optional<std::string_view> ruleBeforeHistory(std::string_view text)
{
    if (text.size() <= historySuffix.size() || !lowerCase(text).ends_with(historySuffix))
        return std::nullopt;
    return trimmed(text.substr(0, text.size() - historySuffix.size()));
}

Result<Rule> withHistory(const Rule& base)
{
    const NeighbourRule* rule = base.visit([](const NeighbourRule& counted) { return &counted; },
                                           [](const RangeRule&) -> const NeighbourRule* { return nullptr; },
                                           [](const TreeRule&) -> const NeighbourRule* { return nullptr; });
    if (!rule || rule->states != 2 || rule->table[0]) {
        return fail(ErrorCode::Unsupported, translatable("Rules", "History can follow only a rule with two states, a "
                                                                  "range of 1 and no birth at 0 neighbours."));
    }
    TreeBuilder builder(historyWall + 1, rule->neighbourhood);
    const std::uint32_t root = historyNode(builder, *rule, 0, 0, false);
    RuleTree tree = std::move(builder).finish(root);
    tree.stateNames = {"empty", "live", "once live", "marked live", "marked dead", "start live", "wall"};
    tree.stateColours = {std::nullopt, 0x4CD964, 0x24357A, 0xE4FFE4, 0xE5484D, 0xFFD93B, 0x70747C};
    return Rule((base.name() == Rule().name() ? "Life" : base.name()) + "History",
                TreeRule{.tree = std::make_shared<const RuleTree>(std::move(tree)),
                         .annotated = std::make_shared<const Rule>(base)});
}

} // namespace vivarium
