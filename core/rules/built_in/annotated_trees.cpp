// Each of these rules asks its base rule about the neighbours that count as alive, and needs a few facts about their
// states besides. Both go into the summary from which `treeOf` builds the tree.

#include "core/rules/built_in/annotated_trees.h"

#include "core/rules/square.h"
#include "core/rules/tables/tree_builder.h"

#include <algorithm>
#include <bit>
#include <initializer_list>
#include <unordered_map>

namespace vivarium {

namespace {

bool isAmong(int state, std::initializer_list<int> states)
{
    return std::ranges::find(states, state) != states.end();
}

/// Follows the live neighbours, as bits of `square`. Sets that the base rule cannot tell apart, whatever the remaining
/// neighbours are, become one, which keeps the summaries few.
class LiveNeighbours {
public:
    static constexpr int bits = 9;

    explicit LiveNeighbours(const NeighbourRule& base)
        : m_table(base.steppingTable(false))
    {
        unsigned known = 0;
        for (const unsigned cell : branchOrder(base.neighbourhood != Neighbourhood::VonNeumann)) {
            known |= cell;
            std::unordered_map<NeighbourTable, unsigned> firstWithFuture;
            for (unsigned alive = 0; alive <= square::all; ++alive) {
                if ((alive & ~known) != 0)
                    continue;
                NeighbourTable future;
                for (unsigned rest = 0; rest <= square::all; ++rest)
                    future[rest] = m_table[alive | (rest & ~known)];
                m_alike[std::countr_zero(cell)][alive] = firstWithFuture.try_emplace(future, alive).first->second;
            }
        }
    }

    /// These read the lowest `bits` of their argument.
    [[nodiscard]] unsigned with(unsigned alive, unsigned cell, bool isAlive) const
    {
        return m_alike[std::countr_zero(cell)][(alive & square::all) | (isAlive ? cell : 0)];
    }
    [[nodiscard]] bool giveBirth(unsigned alive) const { return m_table[alive & square::all]; }
    [[nodiscard]] bool letSurvive(unsigned alive) const { return m_table[(alive & square::all) | square::centre]; }

private:
    NeighbourTable m_table;
    std::array<std::array<unsigned, square::all + 1>, 9> m_alike{};
};

namespace super {

constexpr int wall = 6;

// Above the live neighbours, a summary has a bit for each of these, and then the Parents.
constexpr unsigned seesWall = 1U << LiveNeighbours::bits;
constexpr unsigned sees14 = seesWall << 1;
constexpr unsigned sees18 = seesWall << 2;
constexpr unsigned sees20 = seesWall << 3;
constexpr unsigned sees22 = seesWall << 4;
constexpr int parentsShift = LiveNeighbours::bits + 5;

/// As much of the set of odd states around as decides a newborn cell's.
struct Parents {
    unsigned colour = 0; ///< The one state from 9 up, or `several`.
    bool has3 = false;
    bool has7 = false;

    static constexpr unsigned several = 30;  ///< All from 13 up.
    static constexpr unsigned ordinary = 31; ///< Whatever else comes, the child is in state 1.

    static Parents of(unsigned summary)
    {
        const unsigned packed = summary >> parentsShift;
        return {packed / 4, (packed & 1) != 0, (packed & 2) != 0};
    }
    [[nodiscard]] unsigned packed() const { return ((4 * colour) + (has7 ? 2 : 0) + (has3 ? 1 : 0)) << parentsShift; }

    [[nodiscard]] Parents with(unsigned state) const
    {
        Parents more{colour, has3 || state == 3, has7 || state == 7};
        if (state >= 9 && colour != ordinary && colour != state)
            more.colour = colour == 0 ? state : std::min(colour, state) >= 13 ? several : ordinary;
        const bool spoils3 = more.has7 || isAmong(static_cast<int>(more.colour), {9, 11, several});
        if (state == 1 || state == 5 || more.colour == ordinary || (more.has3 && spoils3))
            return {ordinary};
        return more;
    }

    [[nodiscard]] unsigned child() const
    {
        if (colour == ordinary || (colour == 0 && !has7))
            return 1;
        return colour == several || (has7 && colour != 9 && colour != 11) ? 13 : colour;
    }
};

unsigned afterDeath(int state)
{
    if (state == 5)
        return 4;
    return state < 13 ? state + 1 : 0;
}

unsigned withoutBirth(unsigned summary, int state)
{
    const bool seesLife = Parents::of(summary).packed() != 0;
    switch (state) {
    case 14:
        return 0;
    case 16:
        return seesLife || (summary & sees14) != 0 ? 14 : 16;
    case 24:
        return seesLife || (summary & (sees14 | sees18)) != 0 ? 18 : 24;
    case 18:
        return (summary & sees22) != 0 ? 22 : 18;
    case 20:
        return (summary & sees18) != 0 ? 18 : 20;
    case 22:
        return (summary & sees20) != 0 ? 20 : 22;
    default:
        return state;
    }
}

unsigned next(const LiveNeighbours& live, unsigned summary, int state)
{
    const bool touchesWall = (summary & seesWall) != 0;
    if (touchesWall && (state == 7 || state == 8 || state >= 13))
        return 0;
    if (state % 2 == 1)
        return live.letSurvive(summary) && !touchesWall ? state : afterDeath(state);
    if (!live.giveBirth(summary))
        return withoutBirth(summary, state);
    if (state == 4 || state == 8)
        return state - 1;
    return state == wall ? wall : Parents::of(summary).child();
}

/// History is the first seven states of Super.
RuleTree tree(const NeighbourRule& base, int states)
{
    const LiveNeighbours live(base);
    const auto add = [&](std::uint32_t summary, unsigned cell, State state) {
        constexpr unsigned allSeen = seesWall | sees14 | sees18 | sees20 | sees22;
        unsigned seen = (summary & allSeen) | (state == wall ? seesWall : 0);
        seen |= (state == 14 ? sees14 : 0) | (state == 18 ? sees18 : 0) | (state == 20 ? sees20 : 0) |
                (state == 22 ? sees22 : 0);
        const Parents parents = state % 2 == 1 ? Parents::of(summary).with(state) : Parents::of(summary);
        if (parents.packed() != 0)
            seen &= ~sees14;
        if ((seen & seesWall) != 0)
            seen = seesWall;
        return live.with(summary, cell, state % 2 == 1) | seen | parents.packed();
    };
    RuleTree tree = treeOf(states, base.neighbourhood, {add, [&](std::uint32_t summary, State state) {
                                                            return static_cast<State>(next(live, summary, state));
                                                        }});
    tree.stateNames = stateNamesOf({translatable("States", "empty"),
                                    translatable("States", "live"),
                                    translatable("States", "once live"),
                                    translatable("States", "marked live"),
                                    translatable("States", "marked dead"),
                                    translatable("States", "start live"),
                                    translatable("States", "wall"),
                                    translatable("States", "barrier live"),
                                    translatable("States", "barrier dead"),
                                    translatable("States", "second live"),
                                    translatable("States", "second trail"),
                                    translatable("States", "third live"),
                                    translatable("States", "third trail"),
                                    translatable("States", "white live"),
                                    translatable("States", "fading label"),
                                    translatable("States", "orange live"),
                                    translatable("States", "fuse label"),
                                    translatable("States", "pink live"),
                                    translatable("States", "cycling label 1"),
                                    translatable("States", "cyan live"),
                                    translatable("States", "cycling label 2"),
                                    translatable("States", "lime live"),
                                    translatable("States", "cycling label 3"),
                                    translatable("States", "violet live"),
                                    translatable("States", "waking label"),
                                    translatable("States", "sand live")});
    tree.stateColours = {std::nullopt, 0x4CD964, 0x24357A, 0xE4FFE4, 0xE5484D, 0xFFD93B, 0x70747C, 0xFFC2DD, 0x9C2F6B,
                         0x49A8FF,     0x143D5C, 0xD98CFF, 0x472866, 0xF2F2F2, 0x8A7A55, 0xFF9438, 0x8F4A1A, 0xFF6FAE,
                         0x2F8F83,     0x3FE0E0, 0x6C8F2F, 0xC4F53C, 0x2F5F9F, 0x9B7BFF, 0x7A5C8F, 0xE8CF9A};
    tree.stateNames.resize(states);
    tree.stateColours.resize(states);
    if (states > wall + 1)
        tree.icons.drawing = StateIcons::Drawing::Super;
    return tree;
}

} // namespace super

namespace investigator {

// A summary has the neighbours that are alive to a dead cell, then those that are to a live one, and then these.
constexpr unsigned seesKiller = 1U << (2 * LiveNeighbours::bits);
constexpr unsigned seesParent = seesKiller << 1;
constexpr unsigned seesCatalyst = seesKiller << 2;
constexpr unsigned seesLive = seesKiller << 3;

unsigned next(const LiveNeighbours& live, unsigned summary, int state)
{
    if (state == 1)
        return (summary & seesKiller) == 0 && live.letSurvive(summary >> LiveNeighbours::bits) ? 1 : 0;
    if (state == 0) {
        const bool isHeldBack = (summary & (seesCatalyst | seesLive)) == seesCatalyst;
        return (summary & seesParent) != 0 || (!isHeldBack && live.giveBirth(summary)) ? 1 : 0;
    }
    if (isAmong(state, {6, 10, 12, 19}))
        return state + 1;
    return isAmong(state, {7, 11, 13, 20}) ? state - 1 : state;
}

RuleTree tree(const NeighbourRule& base)
{
    const LiveNeighbours live(base);
    const auto add = [&](std::uint32_t summary, unsigned cell, State state) {
        const bool isAlive = isAmong(state, {1, 2, 4, 6, 8, 10, 12, 15, 16});
        const unsigned seen = (summary & -seesKiller) | (isAmong(state, {2, 3, 6, 7, 14, 16}) ? seesKiller : 0) |
                              (isAmong(state, {8, 9, 12, 13, 14}) ? seesParent : 0) |
                              (isAmong(state, {15, 16}) ? seesCatalyst : 0) | (state == 1 ? seesLive : 0);
        const unsigned toDead = live.with(summary, cell, isAlive || state == 17 || state == 19);
        const unsigned toLive = live.with(summary >> LiveNeighbours::bits, cell, isAlive || state == 18 || state == 20);
        return seen | ((seen & seesParent) != 0 ? 0 : toDead) |
               ((seen & seesKiller) != 0 ? 0 : toLive << LiveNeighbours::bits);
    };
    RuleTree tree = treeOf(21, base.neighbourhood, {add, [&](std::uint32_t summary, State state) {
                                                        return static_cast<State>(next(live, summary, state));
                                                    }});
    tree.stateNames = stateNamesOf({translatable("States", "empty"),
                                    translatable("States", "live"),
                                    translatable("States", "killer, on"),
                                    translatable("States", "killer, off"),
                                    translatable("States", "always on"),
                                    translatable("States", "always off"),
                                    translatable("States", "flashing killer, on"),
                                    translatable("States", "flashing killer, off"),
                                    translatable("States", "parent, on"),
                                    translatable("States", "parent, off"),
                                    translatable("States", "flashing, on"),
                                    translatable("States", "flashing, off"),
                                    translatable("States", "flashing parent, on"),
                                    translatable("States", "flashing parent, off"),
                                    translatable("States", "toggler"),
                                    translatable("States", "catalyst"),
                                    translatable("States", "killing catalyst"),
                                    translatable("States", "on for dead cells"),
                                    translatable("States", "on for live cells"),
                                    translatable("States", "flashing, on for dead cells"),
                                    translatable("States", "flashing, on for live cells")});
    tree.stateColours = {std::nullopt, 0x4CD964, 0xFF5A5F, 0x8F2A2E, 0xF2F2F2, 0x70747C, 0xFF9438,
                         0x8F4A1A,     0x49A8FF, 0x24507A, 0xFFD93B, 0x8A7A25, 0x3FE0E0, 0x1F7474,
                         0xD98CFF,     0xC4F53C, 0xFF6FAE, 0xA9C4FF, 0xE8CF9A, 0x7F8FE0, 0xB8905A};
    return tree;
}

} // namespace investigator

} // namespace

RuleTree annotatedTree(const NeighbourRule& base, Annotation annotation)
{
    if (annotation == Annotation::Investigator)
        return investigator::tree(base);
    return super::tree(base, annotation == Annotation::Super ? 26 : 7);
}

} // namespace vivarium
