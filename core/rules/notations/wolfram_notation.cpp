// Elementary rules such as `W30`, which draw their history downwards.

#include "core/rules/notations/notation.h"
#include "core/rules/notations/scanner.h"
#include "core/rules/square.h"
#include "core/rules/tables/tree_builder.h"

namespace vivarium {

namespace {

bool looksLikeWolframRule(std::string_view text)
{
    RuleScanner scanner(text);
    return scanner.take("w") && scanner.takeNumber();
}

/// A row of live background follows each dead one. Cells that differ from the first are in state 1, and cells that
/// differ from the second in state 2, so the rows tell by themselves which step comes next.
TreeRule flashingRows(unsigned number)
{
    const auto add = [](std::uint32_t summary, unsigned cell, State state) {
        return summary | (state == 0 ? 0 : cell / square::northEast << (state == 1 ? 0 : 3));
    };
    const auto next = [number](std::uint32_t summary, State state) -> State {
        if (state != 0 || (summary % 8 != 0 && summary / 8 != 0))
            return state;
        if (summary % 8 != 0)
            return ((number >> summary) & 1U) == 0 ? 2 : 0;
        return static_cast<State>((number >> (7 - (summary / 8))) & 1U);
    };
    RuleTree tree = treeOf(3, Neighbourhood::Moore, {add, next});
    tree.stateNames = stateNamesOf({translatable("States", "background"), translatable("States", "live in a dead row"),
                                    translatable("States", "dead in a live row")});
    tree.stateColours = {std::nullopt, 0xE8A040, 0x3CB4C8};
    return {.tree = std::make_shared<const RuleTree>(std::move(tree)), .growsDownwards = true};
}

Result<Rule> parseWolframRule(std::string_view text)
{
    RuleScanner scanner(text.substr(1));
    const auto number = scanner.takeNumber();
    if (!number || !scanner.atEnd() || *number > 255)
        return fail(ErrorCode::BadInput, translatable("Rules", "W takes a number from 0 to 255, as in W30."));
    const std::string name = 'W' + std::to_string(*number);
    const bool fillsBackground = *number % 2 != 0;
    if (fillsBackground && *number < 128)
        return Rule(name, flashingRows(static_cast<unsigned>(*number)));
    NeighbourRule rule;
    for (unsigned cells = 0; cells <= square::all; ++cells) {
        const unsigned rowAbove = (cells / square::northEast) ^ (fillsBackground ? 7 : 0);
        rule.table[cells] = (cells & square::centre) != 0 || (((*number >> rowAbove) & 1) != 0) != fillsBackground;
    }
    return Rule(name, rule);
}

} // namespace

extern const Notation wolframNotation{looksLikeWolframRule, parseWolframRule};

} // namespace vivarium
