// Golly's options and colours. All are remembered, and the window acts on the few that mean something in it.

#include "core/script/functions/arguments.h"
#include "core/script/functions/functions.h"

namespace vivarium::script {

using namespace Qt::StringLiterals;

namespace {

struct OptionRow {
    std::string_view name;
    int usual = 0;
    int lowest = 0;
    int highest = 1;
};

constexpr auto optionRows = std::to_array<OptionRow>({
    {"autofit"},
    {"boldspacing", 10, 2, 1000},
    {"drawingstate", 1, 0, 255},
    {"fullscreen"},
    {"hashing"},
    {"hyperspeed"},
    {"maxdelay", 2000, 0, 5000},
    {"mindelay", 250, 0, 5000},
    {"opacity", 50, 1, 100},
    {"restoreview", 1},
    {"savexrle", 1},
    {"showallstates"},
    {"showboldlines", 1},
    {"showbuttons", 1, 0, 4},
    {"showcellborders", 1},
    {"showeditbar", 1},
    {"showexact"},
    {"showfiles", 1},
    {"showgrid", 1},
    {"showhashinfo"},
    {"showicons"},
    {"showlayerbar"},
    {"showoverlay"},
    {"showpatterns", 1},
    {"showpopulation", 1},
    {"showprogress", 1},
    {"showscripts"},
    {"showscrollbars", 1},
    {"showstatusbar", 1},
    {"showtimeline"},
    {"showtoolbar", 1},
    {"smartscale"},
    {"stacklayers"},
    {"swapcolors"},
    {"switchlayers"},
    {"synccursors", 1},
    {"syncviews"},
    {"tilelayers"},
});

const OptionRow& optionRowOf(Call& call)
{
    const auto* found = std::ranges::find(optionRows, call.bytes(0), &OptionRow::name);
    if (found == optionRows.end())
        throw Fault{Script::tr("There is no option “%1”.").arg(call.text(0))};
    return *found;
}

void getOption(Runtime& runtime, Call& call)
{
    const OptionRow& option = optionRowOf(call);
    int value = runtime.setting(u"option/"_s + call.text(0), option.usual).toInt();
    if (option.name == "hashing")
        value = runtime.sheet().stepping().algorithm == Algorithm::HashLife ? 1 : 0;
    else if (option.name == "drawingstate")
        value = std::min(value, runtime.board().stateCount() - 1);
    call.giveInteger(value);
}

void setOption(Runtime& runtime, Call& call)
{
    const OptionRow& option = optionRowOf(call);
    const int highest = option.name == "drawingstate" ? runtime.board().stateCount() - 1 : option.highest;
    const auto value = static_cast<int>(std::clamp<std::int64_t>(call.integer(1), option.lowest, highest));
    getOption(runtime, call);
    if (option.name == "hashing") {
        Sheet& sheet = runtime.sheet();
        sheet.setAlgorithm(algorithmFor(sheet.rule(), value != 0 ? Algorithm::HashLife : Algorithm::QuickLife));
    }
    runtime.setSetting(u"option/"_s + call.text(0), value);
}

int packedColour(std::span<const std::int64_t> channels)
{
    int colour = 0;
    for (const std::int64_t channel : channels) {
        if (channel < 0 || channel > 255)
            throw Fault{Script::tr("Red, green and blue run from 0 to 255.")};
        colour = (colour << 8) | static_cast<int>(channel);
    }
    return colour;
}

std::array<std::int64_t, 3> channelsOf(int colour)
{
    return {colour >> 16, (colour >> 8) & 255, colour & 255};
}

/// The state that an old name of a colour stands for, or -1 for a colour of Golly's window.
int stateOfColourName(Call& call)
{
    const std::string_view name = call.bytes(0);
    if (name == "deadcells" || name.starts_with("livecells"))
        return name == "deadcells" ? 0 : 1;
    constexpr std::array<std::string_view, 5> parts{"border", "paste", "select", "hashing", "nothashing"};
    if (std::ranges::count(parts, name) == 0 && !algorithmNamed(name))
        throw Fault{Script::tr("There is no colour “%1”.").arg(call.text(0))};
    return -1;
}

void getNamedColour(Runtime& runtime, Call& call)
{
    constexpr int grey = 0x808080;
    const int state = stateOfColourName(call);
    const int colour =
        state >= 0 ? runtime.sheet().colours()[state] : runtime.setting(u"colour/"_s + call.text(0), grey).toInt();
    for (const std::int64_t channel : channelsOf(colour))
        call.giveInteger(channel);
}

void setNamedColour(Runtime& runtime, Call& call)
{
    const int state = stateOfColourName(call);
    const int colour = packedColour(std::array{call.integer(1), call.integer(2), call.integer(3)});
    getNamedColour(runtime, call);
    if (state < 0) {
        runtime.setSetting(u"colour/"_s + call.text(0), colour);
        return;
    }
    QList<int> colours = runtime.sheet().colours();
    colours[state] = colour;
    runtime.sheet().setColours(colours);
}

void getStateColours(Runtime& runtime, Call& call)
{
    const std::int64_t wanted = call.integerOr(0, -1);
    if (wanted != -1)
        stateOf(runtime.board(), wanted);
    const QList<int> colours = runtime.sheet().colours();
    Numbers numbers;
    for (int state = 0; state < colours.size(); ++state) {
        const auto [red, green, blue] = channelsOf(colours[state]);
        if (wanted == -1 || wanted == state)
            numbers.insert(numbers.end(), {state, red, green, blue});
    }
    call.giveNumbers(numbers);
}

void setStateColours(Runtime& runtime, Call& call)
{
    const Numbers numbers = call.numbers(0, Call::List::Cells);
    const std::span<const std::int64_t> all(numbers);
    QList<int> colours = all.empty() ? QList<int>() : runtime.sheet().colours();
    if (all.size() == 6) {
        const auto first = channelsOf(packedColour(all.first(3)));
        const auto last = channelsOf(packedColour(all.last(3)));
        const qsizetype steps = std::max<qsizetype>(colours.size() - 2, 1);
        for (int state = 1; state < colours.size(); ++state) {
            const auto between = [&](int i) { return first[i] + ((last[i] - first[i]) * (state - 1) / steps); };
            colours[state] = packedColour(std::array<std::int64_t, 3>{between(0), between(1), between(2)});
        }
    } else if (all.size() % 4 == 0) {
        for (std::size_t i = 0; i < all.size(); i += 4) {
            const int colour = packedColour(all.subspan(i + 1, 3));
            if (all[i] == -1)
                std::fill(colours.begin() + 1, colours.end(), colour);
            else
                colours[stateOf(runtime.board(), all[i])] = colour;
        }
    } else {
        throw Fault{Script::tr("The list must hold two colours, or a state and a colour in turn.")};
    }
    runtime.sheet().setColours(colours);
}

} // namespace

std::vector<Function> optionFunctions()
{
    return {{"getoption", getOption},     {"setoption", setOption},       {"getcolor", getNamedColour},
            {"setcolor", setNamedColour}, {"getcolors", getStateColours}, {"setcolors", setStateColours}};
}

} // namespace vivarium::script
