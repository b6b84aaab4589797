#pragma once

#include "core/base/result.h"
#include "core/editing/document_state.h"

namespace vivarium {

/// The cells that a change of rule would drop, each counted once.
struct RuleChangeLoss {
    BigInt offGrid;
    BigInt inMissingStates;
};

/// Whether `to` has every state and every cell that `from` has, so that no pattern can lose by the change.
[[nodiscard]] bool holdsAllOf(const Rule& to, const Rule& from);
[[nodiscard]] RuleChangeLoss lossByRuleChange(const World& world, const Rule& to);
[[nodiscard]] DocumentState withRule(DocumentState state, const Rule& rule);

/// History or Super for a rule in that form, and None for every other.
[[nodiscard]] Annotation formOf(const Rule& rule);
/// The same live cells on the same grid, under the plain, the History or the Super form of their rule. The error says
/// why the rule has no such form.
[[nodiscard]] Result<DocumentState> convertedTo(DocumentState state, Annotation form);

/// What is at stake when a pattern that was made for one rule is pasted under another.
struct RuleConflict {
    bool areForms = false;     ///< Plain, History or Super forms of one rule, so live cells do the same under both.
    bool areNamesakes = false; ///< Two tables with one name.
    bool keepingDropsAnnotations = false;
    bool keepingDropsStates = false;
    std::optional<Rule> adopted; ///< The pattern's rule on the document's grid, if it can run there.
    bool adoptingDropsStates = false;
};

/// Nothing if the two rules step alike.
[[nodiscard]] std::optional<RuleConflict> conflictBetween(const Rule& ours, const Rule& theirs);

} // namespace vivarium
