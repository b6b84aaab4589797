#include "core/editing/rule_change.h"
#include "core/rules/history_states.h"
#include "core/rules/notations/annotation.h"
#include "core/rules/parse_rule.h"

namespace vivarium {

bool holdsAllOf(const Rule& to, const Rule& from)
{
    const auto holds = [](std::int64_t side, std::int64_t oldSide) {
        return side == 0 || (oldSide != 0 && side >= oldSide);
    };
    return to.stateCount() >= from.stateCount() && to.isOriginOdd() == from.isOriginOdd() &&
           holds(to.topology().width, from.topology().width) && holds(to.topology().height, from.topology().height);
}

RuleChangeLoss lossByRuleChange(const World& world, const Rule& to)
{
    // Triangles may move by a cell, to go on pointing the same way.
    const Rule onNewGrid = world.rule.withTopology(to.topology());
    const Pattern onGrid =
        fittedTo(to.tiling() == Tiling::Triangular ? carriedOver(world, onNewGrid) : world.pattern, onNewGrid);
    const Pattern kept = fittedTo(carriedOver({onGrid, onNewGrid, {}}, to), to);
    return {world.pattern.population() - onGrid.population(), onGrid.population() - kept.population()};
}

DocumentState withRule(DocumentState state, const Rule& rule)
{
    state.world.pattern = fittedTo(carriedOver(state.world, rule), rule);
    state.selection = fittedTo(state.selection, rule);
    state.world.rule = rule;
    return state;
}

Annotation formOf(const Rule& rule)
{
    return rule.annotated() ? std::get<TreeRule>(rule.family()).annotation : Annotation::None;
}

Result<DocumentState> convertedTo(DocumentState state, Annotation form)
{
    const Rule& rule = state.world.rule;
    if (formOf(rule) == form)
        return state;
    const Rule plain = rule.annotated() ? *rule.annotated() : rule.withTopology({});
    const Result<Rule> converted = form == Annotation::None ? plain : withAnnotation(plain, form);
    if (!converted)
        return std::unexpected(converted.error());
    const Rule onGrid = converted->withTopology(rule.topology());
    return withRule(std::move(state), onGrid);
}

std::optional<RuleConflict> conflictBetween(const Rule& ours, const Rule& theirs)
{
    if (theirs.family() == ours.family())
        return std::nullopt;
    const Result<Rule> adopted = ruleOnGrid(theirs, ours.topology());
    const auto plain = [](const Rule& rule) { return rule.annotated() ? rule.annotated()->family() : rule.family(); };
    const auto isForm = [](const Rule& rule) {
        return !rule.annotated() || formOf(rule) == Annotation::History || formOf(rule) == Annotation::Super;
    };
    return RuleConflict{.areForms = isForm(ours) && isForm(theirs) && plain(ours) == plain(theirs),
                        .areNamesakes = theirs.name() == ours.name(),
                        .keepingDropsAnnotations = theirs.annotated() && ours.stateCount() == 2,
                        .keepingDropsStates = theirs.stateCount() > ours.stateCount(),
                        .adopted = adopted ? std::optional(*adopted) : std::nullopt,
                        .adoptingDropsStates = adopted && theirs.stateCount() < ours.stateCount()};
}

} // namespace vivarium
