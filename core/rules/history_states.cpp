#include "core/rules/history_states.h"

#include "core/base/text.h"
#include "core/pattern/node_memo.h"
#include "core/pattern/transform.h"
#include "core/rules/notations/annotation.h"
#include "core/rules/parse_rule.h"

namespace vivarium {

namespace {

BigInt oddCellsIn(const NodePtr& node, NodeMemo<1, BigInt>& memo)
{
    if (!node)
        return 0;
    if (node->isLeaf())
        return countBits(node->tile().front());
    return memo.get({node.get()}, [&] {
        BigInt count;
        for (const NodePtr& child : node->children())
            count += oddCellsIn(child, memo);
        return count;
    });
}

} // namespace

bool namesHistoryRule(std::string_view ruleText)
{
    const std::optional<AnnotatedName> name = splitAnnotation(trimmed(ruleText.substr(0, ruleText.find(':'))));
    if (!name || name->annotation == Annotation::Investigator)
        return false;
    const Result<Rule> plain = parseRule(name->base);
    return plain && plain->stateCount() == 2;
}

Pattern aliveInHistory(const Pattern& pattern)
{
    StateMap alive{};
    for (std::size_t state = 1; state < alive.size(); state += 2)
        alive[state] = 1;
    return withStatesMapped(pattern, alive);
}

BigInt livePopulationOf(const Pattern& pattern, const Rule& rule)
{
    NodeMemo<1, BigInt> memo;
    return rule.annotated() ? oddCellsIn(pattern.root(), memo) : pattern.population();
}

World withoutAnnotations(const World& world)
{
    const Rule* plain = world.rule.base();
    if (!plain)
        return world;
    StateMap walls{};
    walls[historyWall] = 1;
    if (world.rule.annotated() ? !withStatesMapped(world.pattern, walls).isEmpty() : world.pattern.highestState() > 1)
        return world;
    return {aliveInHistory(world.pattern), plain->withTopology(world.rule.topology()), world.generation};
}

Pattern carriedOver(const World& world, const Rule& to)
{
    const Rule& from = world.rule;
    if (from.tiling() == Tiling::Triangular && to.tiling() == from.tiling() && to.isOriginOdd() != from.isOriginOdd())
        return translated(world.pattern, Point{from.isOriginOdd() ? 1 : -1, 0});
    if (from.annotated() && to.stateCount() == 2)
        return aliveInHistory(world.pattern);
    if (!from.annotated() || !to.annotated() || to.stateCount() >= from.stateCount())
        return world.pattern;
    // Labels have nothing like them in History.
    return withStatesMapped(world.pattern,
                            {0, 1, 2, 3, 4, 5, 6, 3, 4, 1, 2, 1, 2, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1});
}

} // namespace vivarium
