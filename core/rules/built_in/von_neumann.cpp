// John von Neumann's rule of 29 states, with Renato Nobili's and Tim Hutton's extensions to 32. Arrows pass pulses on,
// junctions delay, split and combine them, and a train of pulses into empty space builds a new cell there.

#include "core/base/text.h"
#include "core/rules/notations/notation.h"
#include "core/rules/square.h"
#include "core/rules/tables/tree_builder.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace vivarium {

namespace {

namespace jvn {

enum class Variant { Original, Nobili, Hutton };
/// The order of the arrows' states. One more is a turn to the left.
enum Side { ToEast, ToNorth, ToWest, ToSouth };

constexpr int quietOrdinary = 9;
constexpr int excitedOrdinary = 13;
constexpr int quietSpecial = 17;
constexpr int excitedSpecial = 21;
constexpr int junction = 25; ///< Plus 1 if it fires next, and 2 if it fires now.
constexpr int crossing = 28; ///< Plus 1 for a signal across, and 2 for one up or down.

bool isArrow(int state)
{
    return state >= quietOrdinary && state < junction;
}

int directionOf(int arrow)
{
    return (arrow - quietOrdinary) % 4;
}

/// What the four neighbours do to a cell. Each mask has a bit for each Side.
struct Surroundings {
    std::array<int, 4> states{};
    unsigned inputs = 0;
    unsigned ordinaryInputs = 0;
    unsigned outputs = 0;
    unsigned ordinaryPulses = 0;
    unsigned specialPulses = 0;
    unsigned feeds = 0;

    static constexpr unsigned across = (1U << ToEast) | (1U << ToWest);
    static constexpr unsigned upAndDown = (1U << ToNorth) | (1U << ToSouth);

    explicit Surroundings(const std::array<int, 4>& neighbours)
        : states(neighbours)
    {
        for (int side = 0; side < 4; ++side) {
            const int state = states[side];
            const unsigned bit = 1U << side;
            if (state == 27 || state == 28 || state == 31 || state == ((bit & across) != 0 ? 29 : 30))
                feeds |= bit;
            if (!isArrow(state))
                continue;
            const bool isInput = directionOf(state) == (side + 2) % 4;
            (isInput ? inputs : outputs) |= bit;
            if (isInput && state < quietSpecial)
                ordinaryInputs |= bit;
            if (isInput && state - directionOf(state) == excitedOrdinary)
                ordinaryPulses |= bit;
            if (isInput && state >= excitedSpecial)
                specialPulses |= bit;
        }
    }

    [[nodiscard]] bool triggers() const { return ordinaryInputs != 0 && ordinaryPulses == ordinaryInputs; }
    /// Whether one of these pulses, or a feed, comes from a side that the arrow does not point to.
    [[nodiscard]] bool excites(int arrow, unsigned pulses) const
    {
        return ((pulses | feeds) & ~(1U << directionOf(arrow))) != 0;
    }
    [[nodiscard]] int asCrossing() const
    {
        const int axes = ((ordinaryPulses & across) != 0 ? 1 : 0) + ((ordinaryPulses & upAndDown) != 0 ? 2 : 0);
        return axes == 0 ? junction : crossing + axes;
    }
};

int nextOfPlainJunction(int state, const Surroundings& around)
{
    return junction + (around.triggers() ? 1 : 0) + (2 * ((state - junction) % 2));
}

int nextOfJunction(int state, const Surroundings& around, Variant variant)
{
    if (around.specialPulses != 0)
        return 0;
    if (variant == Variant::Hutton) {
        const bool isCrossed = (around.inputs | around.outputs) == 15 && std::popcount(around.inputs) == 2;
        if (state > crossing || (state == junction && isCrossed))
            return around.asCrossing();
    } else if (variant == Variant::Nobili) {
        const auto passes = [&](unsigned axis) {
            return (around.ordinaryInputs & axis) != 0 && (around.outputs & axis) != 0;
        };
        if (passes(Surroundings::across) && passes(Surroundings::upAndDown))
            return around.asCrossing();
        state = state > crossing ? junction : state;
        if (!around.triggers() && around.outputs == 0)
            return state;
    }
    return nextOfPlainJunction(state, around);
}

int nextOfArrow(int state, const Surroundings& around)
{
    const bool isSpecial = state >= quietSpecial;
    if ((isSpecial ? around.ordinaryPulses : around.specialPulses) != 0)
        return 0;
    const bool isExcited = around.excites(state, around.ordinaryPulses | around.specialPulses);
    return (isSpecial ? quietSpecial : quietOrdinary) + (isExcited ? 4 : 0) + directionOf(state);
}

int nextOfBuilding(int state, const Surroundings& around)
{
    constexpr std::array withoutPulse{0, 2, 4, 6, 8, 12, 18, 20, 9};
    constexpr std::array withPulse{1, 3, 5, 7, 11, 17, 19, 25, 10};
    return ((around.ordinaryPulses | around.specialPulses) != 0 ? withPulse : withoutPulse)[state];
}

int huttonsOrdinaryArrow(int state, const Surroundings& around)
{
    const int direction = directionOf(state);
    const int ahead = around.states[direction];
    const bool isExcited = state >= excitedOrdinary;
    if (around.specialPulses != 0)
        return 0;
    if (around.excites(state, around.ordinaryPulses)) {
        if (ahead == 8 || (ahead >= quietSpecial && ahead < excitedSpecial) || ahead == (isExcited ? 4 : 5))
            return 0;
        return isExcited && ahead == 7 ? 1 : excitedOrdinary + direction;
    }
    if (isExcited && ahead == 7)
        return 0;
    return (isExcited && ahead <= 3 ? excitedSpecial : quietOrdinary) + direction;
}

int huttonsSpecialArrow(int state, const Surroundings& around)
{
    const int direction = directionOf(state);
    const int ahead = around.states[direction];
    const bool isPulsed = around.ordinaryPulses != 0;
    if (state >= excitedSpecial && ahead >= 1 && ahead <= 8 && around.ordinaryInputs != 0) {
        if (ahead <= 4)
            return isPulsed ? excitedOrdinary + direction : state;
        return isPulsed ? 0 : quietOrdinary + direction;
    }
    if (state >= excitedSpecial && ahead == 0)
        return (around.specialPulses & ~(1U << direction)) != 0 ? state : quietSpecial + direction;
    return nextOfArrow(state, around);
}

int huttonsBuilding(int state, const Surroundings& around)
{
    const bool isPulsed = around.ordinaryPulses != 0;
    const unsigned pulses = around.ordinaryPulses | around.specialPulses;
    int driver = 0;
    for (const int side : {ToNorth, ToEast, ToSouth, ToWest}) {
        if (((pulses >> side) & 1U) != 0)
            driver = around.states[side];
    }
    if (driver == 0)
        return std::array{0, 2, 4, 6, 8, 7, 17, 15, 8}[state];
    const auto turned = [&](int kind, int lefts) { return kind + ((directionOf(driver) + lefts) % 4); };
    switch (state) {
    case 0:
        return isPulsed ? 1 : turned(quietOrdinary, 0);
    case 4:
        return isPulsed ? turned(quietOrdinary, 2) : 8;
    case 5:
        return isPulsed ? turned(driver >= quietSpecial ? junction : quietSpecial, 0) : turned(quietOrdinary, 3);
    case 6:
        return turned(quietSpecial, isPulsed ? 2 : 1);
    case 7:
        return isPulsed ? junction : turned(quietSpecial, 3);
    case 8:
        return turned(quietOrdinary, isPulsed ? 1 : 0);
    default:
        return (2 * state) + (isPulsed ? 1 : 0);
    }
}

int next(int state, const Surroundings& around, Variant variant)
{
    if (state >= junction)
        return nextOfJunction(state, around, variant);
    if (variant != Variant::Hutton)
        return isArrow(state) ? nextOfArrow(state, around) : nextOfBuilding(state, around);
    if (!isArrow(state))
        return huttonsBuilding(state, around);
    return state < quietSpecial ? huttonsOrdinaryArrow(state, around) : huttonsSpecialArrow(state, around);
}

/// One state for all that act alike from that side.
int standIn(int state, int side, Variant variant)
{
    if (state >= junction)
        return (Surroundings({state, state, state, state}).feeds & (1U << side)) != 0 ? 27 : junction;
    if (!isArrow(state))
        return variant != Variant::Hutton ? junction : state == 2 || state == 3 ? 1 : state;
    if (directionOf(state) == (side + 2) % 4)
        return state;
    const bool mattersAhead = variant == Variant::Hutton && state >= quietSpecial && state < excitedSpecial;
    return (mattersAhead ? quietSpecial : quietOrdinary) + side;
}

void describeStates(RuleTree& tree)
{
    tree.stateNames = stateNamesOf({translatable("States", "empty"),
                                    translatable("States", "building"),
                                    translatable("States", "building 0"),
                                    translatable("States", "building 1"),
                                    translatable("States", "building 00"),
                                    translatable("States", "building 01"),
                                    translatable("States", "building 10"),
                                    translatable("States", "building 11"),
                                    translatable("States", "building 000"),
                                    translatable("States", "ordinary east"),
                                    translatable("States", "ordinary north"),
                                    translatable("States", "ordinary west"),
                                    translatable("States", "ordinary south"),
                                    translatable("States", "excited ordinary east"),
                                    translatable("States", "excited ordinary north"),
                                    translatable("States", "excited ordinary west"),
                                    translatable("States", "excited ordinary south"),
                                    translatable("States", "special east"),
                                    translatable("States", "special north"),
                                    translatable("States", "special west"),
                                    translatable("States", "special south"),
                                    translatable("States", "excited special east"),
                                    translatable("States", "excited special north"),
                                    translatable("States", "excited special west"),
                                    translatable("States", "excited special south"),
                                    translatable("States", "junction"),
                                    translatable("States", "junction, fires next"),
                                    translatable("States", "junction, fires now"),
                                    translatable("States", "junction, fires twice"),
                                    translatable("States", "crossing, across"),
                                    translatable("States", "crossing, up or down"),
                                    translatable("States", "crossing, both ways")});
    tree.stateColours = {std::nullopt, 0xF2F2F2, 0xF5E6B3, 0xF5E6B3, 0xF5D76E, 0xF5D76E, 0xF5D76E, 0xF5D76E, 0xF5C02B};
    for (const std::uint32_t ofArrows : {0x4A7BE0, 0x4CE070, 0xD9484D, 0xF08CFF})
        tree.stateColours.insert(tree.stateColours.end(), 4, ofArrows);
    tree.stateColours.insert(tree.stateColours.end(),
                             {0xD9822B, 0xF0B93B, 0xFFE95A, 0xFFFFB0, 0x5FE0D0, 0x5FE0D0, 0xB8FFF4});
    tree.stateNames.resize(tree.states);
    tree.stateColours.resize(tree.states);
    tree.icons.drawing = StateIcons::Drawing::VonNeumann;
}

std::shared_ptr<const RuleTree> tree(Variant variant)
{
    // A summary has a byte for each Side.
    constexpr std::array cells{square::east, square::north, square::west, square::south};
    const auto add = [&](std::uint32_t summary, unsigned cell, State state) {
        const auto side = static_cast<int>(std::ranges::find(cells, cell) - cells.begin());
        return summary | (static_cast<std::uint32_t>(standIn(state, side, variant)) << (8 * side));
    };
    Surroundings around({0, 0, 0, 0});
    const auto nextOf = [&](std::uint32_t summary, State state) {
        const auto byte = [&](int side) { return static_cast<int>((summary >> (8 * side)) & 0xFFU); };
        if (const std::array states{byte(0), byte(1), byte(2), byte(3)}; states != around.states)
            around = Surroundings(states);
        return static_cast<State>(next(state, around, variant));
    };
    RuleTree built = treeOf(variant == Variant::Original ? 29 : 32, Neighbourhood::VonNeumann, {add, nextOf});
    describeStates(built);
    return std::make_shared<const RuleTree>(std::move(built));
}

template <Variant Which>
Rule rule(const char* name)
{
    static const std::shared_ptr<const RuleTree> shared = tree(Which);
    return {name, TreeRule{shared}};
}

/// Each name is followed by the one that old files have.
constexpr std::array<std::string_view, 6> names{"jvn29", "jvn-29", "nobili32", "jvn-32", "hutton32", "modjvn-32"};

bool isNamed(std::string_view text)
{
    return std::ranges::count(names, lowerCase(text)) != 0;
}

Result<Rule> named(std::string_view text)
{
    const auto index = (std::ranges::find(names, lowerCase(text)) - names.begin()) / 2;
    if (index == 0)
        return rule<Variant::Original>("JvN29");
    return index == 1 ? rule<Variant::Nobili>("Nobili32") : rule<Variant::Hutton>("Hutton32");
}

} // namespace jvn

} // namespace

extern const Notation vonNeumannNotation{jvn::isNamed, jvn::named};

} // namespace vivarium
