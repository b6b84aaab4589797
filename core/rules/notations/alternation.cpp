#include "core/rules/notations/alternation.h"

#include <optional>

namespace vivarium {

namespace {

using Merged = std::optional<Rule::Family>;

Merged byTurns(NeighbourRule even, const NeighbourRule& odd)
{
    if (even.neighbourhood != odd.neighbourhood || even.states != odd.states || even.table[0] || odd.table[0])
        return std::nullopt;
    even.oddTable = odd.table;
    return even;
}

Merged byTurns(RangeRule even, RangeRule odd)
{
    if (even.isBornAtZero() || odd.isBornAtZero())
        return std::nullopt;
    const auto takeLists = [](RangeRule& rule) {
        RangeRule::Lists lists = rule.steppingLists(false);
        rule.birth.clear();
        rule.survival.clear();
        rule.countsCentre = false;
        return lists;
    };
    const RangeRule::Lists first = takeLists(even);
    const RangeRule::Lists second = takeLists(odd);
    if (even != odd)
        return std::nullopt;
    even.birth = first.birth;
    even.survival = first.survival;
    even.odd = second;
    return even;
}

Merged byTurns(const BlockRule& even, const BlockRule& odd)
{
    return even.table[0] == 0 && odd.table[0] == 0 ? Merged(BlockRule{even.table, odd.table}) : std::nullopt;
}

Merged byTurns(const TreeRule& /*even*/, const TreeRule& /*odd*/)
{
    return std::nullopt;
}

} // namespace

Result<Rule> alternating(const Rule& even, const Rule& odd)
{
    const Merged both = even.visit([&]<typename Family>(const Family& first) {
        const auto* second = std::get_if<Family>(&odd.family());
        return second ? byTurns(first, *second) : std::nullopt;
    });
    if (!both) {
        return fail(ErrorCode::Unsupported,
                    translatable("Rules", "Two alternating rules need the same neighbourhood and states. Neither may "
                                          "be a table, or have birth at 0 neighbours."));
    }
    return Rule(even.name() + '|' + odd.name(), *both);
}

} // namespace vivarium
