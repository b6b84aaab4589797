// Elementary rules such as `W30`, which draw their history downwards.

#include "core/rules/notations/notation.h"
#include "core/rules/notations/scanner.h"
#include "core/rules/square.h"

namespace vivarium {

namespace {

bool looksLikeWolframRule(std::string_view text)
{
    RuleScanner scanner(text);
    return scanner.take("w") && scanner.takeNumber();
}

Result<Rule> parseWolframRule(std::string_view text)
{
    RuleScanner scanner(text.substr(1));
    const auto number = scanner.takeNumber();
    if (!number || !scanner.atEnd() || *number > 255)
        return fail(ErrorCode::BadInput, translatable("Rules", "W takes an even number from 0 to 254, as in W30."));
    if (*number % 2 != 0) {
        return fail(
            ErrorCode::Unsupported,
            translatable("Rules", "W%1 would fill the empty plane at once. W takes only even numbers.").arg(*number));
    }
    NeighbourRule rule;
    for (unsigned cells = 0; cells <= square::all; ++cells) {
        const unsigned rowAbove = cells / square::northEast;
        rule.table[cells] = (cells & square::centre) != 0 || ((*number >> rowAbove) & 1) != 0;
    }
    return Rule('W' + std::to_string(*number), rule);
}

} // namespace

extern const Notation wolframNotation{looksLikeWolframRule, parseWolframRule};

} // namespace vivarium
