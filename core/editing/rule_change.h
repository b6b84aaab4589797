#pragma once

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

/// What is at stake when a pattern that was made for one rule is pasted under another.
struct RuleConflict {
    bool areNamesakes = false; ///< Two tables with one name.
    bool keepingDropsAnnotations = false;
    bool keepingDropsStates = false;
    std::optional<Rule> adopted; ///< The pattern's rule on the document's grid, if it can run there.
    bool adoptingDropsStates = false;
};

/// Nothing if the two rules step alike.
[[nodiscard]] std::optional<RuleConflict> conflictBetween(const Rule& ours, const Rule& theirs);

} // namespace vivarium
