#include "core/rules/notations/block_notation.h"

#include "core/rules/notations/notation.h"
#include "core/rules/notations/scanner.h"

namespace vivarium {

namespace {

bool looksLikeBlockRule(std::string_view text)
{
    const std::string compact = withoutBlanks(text);
    RuleScanner scanner(compact);
    return scanner.take("ms,d") ||
           (scanner.take("m") && scanner.takeNumber() && (scanner.take(",") || scanner.take(";")));
}

Result<Rule> parseBlockRule(std::string_view text)
{
    const std::string compact = withoutBlanks(text);
    RuleScanner scanner(compact);
    if (!scanner.take("ms,d"))
        scanner.take("m");
    BlockRule rule;
    bool isWhole = true;
    for (std::uint8_t& entry : rule.table) {
        const auto number = scanner.takeNumber();
        isWhole = isWhole && number && *number <= BlockRule::full;
        entry = static_cast<std::uint8_t>(number.value_or(0));
        if (!scanner.take(","))
            scanner.take(";");
    }
    if (!isWhole || !scanner.atEnd()) {
        return fail(ErrorCode::BadInput,
                    translatable("Rules", "A Margolus rule is M and sixteen numbers from 0 to 15, with commas."));
    }
    return namedRule(rule);
}

} // namespace

extern const Notation blockNotation{looksLikeBlockRule, parseBlockRule};

Rule namedRule(const BlockRule& rule)
{
    std::string name;
    for (const int entry : rule.table)
        name += (name.empty() ? "M" : ",") + std::to_string(entry);
    return {name, rule};
}

} // namespace vivarium
