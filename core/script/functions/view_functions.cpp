// The current layer's view.

#include "core/script/functions/arguments.h"
#include "core/script/functions/functions.h"

#include <bit>

namespace vivarium::script {

using namespace Qt::StringLiterals;

namespace {

void setViewPosition(Runtime& runtime, Call& call)
{
    const BigPoint centre{bigArgument(call, 0), bigArgument(call, 1)};
    const Board& board = runtime.board();
    const Topology& grid = board.rule().topology();
    const auto onAxis = [](const BigInt& value, std::int64_t side) {
        return side > 0 ? clampToInt64(value, -coordinateLimit, coordinateLimit) : 0;
    };
    onGrid(board, {onAxis(centre.x, grid.width), onAxis(centre.y, grid.height)});
    Layer& layer = runtime.layers().current();
    layer.centre = centre;
    layer.hasMoved = true;
}

void getViewPosition(Runtime& runtime, Call& call)
{
    const BigPoint& centre = runtime.layers().current().centre;
    giveBig(call, centre.x);
    giveBig(call, centre.y);
}

void setMagnification(Runtime& runtime, Call& call)
{
    constexpr std::int64_t largest = 5;
    const auto power = static_cast<int>(std::clamp<std::int64_t>(call.integer(0), -Pattern::maxLevel, largest));
    Layer& layer = runtime.layers().current();
    layer.zoom = power >= 0 ? Zoom{1 << power, 0} : Zoom{1, -power};
    layer.hasMoved = true;
}

void getMagnification(Runtime& runtime, Call& call)
{
    const Zoom zoom = runtime.layers().current().zoom;
    call.giveInteger(static_cast<int>(std::bit_width(static_cast<unsigned>(zoom.pixels))) - 1 - zoom.shift);
}

void isRectVisible(Runtime& runtime, Call& call)
{
    const BigRect area = toBigRect(rectArgument(call, 0, runtime.board()));
    const Camera camera = runtime.layers().camera();
    call.giveFlag(std::ranges::all_of(camera.cornersOf(area), [&camera](Pixel corner) {
        return corner.x >= 0 && corner.y >= 0 && corner.x <= camera.width() && corner.y <= camera.height();
    }));
}

void setViewSize(Runtime& runtime, Call& call)
{
    static constexpr std::int64_t longestSide = 16'384;
    const auto side = [&call](int index) {
        return static_cast<int>(std::clamp<std::int64_t>(call.integer(index), 1, longestSide));
    };
    runtime.ask({Topic::SetViewSize, {side(0), side(1)}});
}

void getViewSize(Runtime& runtime, Call& call)
{
    if (call.has(0))
        std::ignore = runtime.layers().checkedIndex(call.integer(0));
    call.giveInteger(runtime.layers().desk().viewWidth);
    call.giveInteger(runtime.layers().desk().viewHeight);
}

void getCursorName(Runtime& runtime, Call& call)
{
    call.giveText(runtime.setting(u"cursor"_s, u"Draw"_s).toString());
}

void setCursorName(Runtime& runtime, Call& call)
{
    const QString name = call.text(0);
    if (!QStringList{u"Draw"_s, u"Pick"_s, u"Select"_s, u"Move"_s, u"Zoom In"_s, u"Zoom Out"_s}.contains(name))
        throw Fault{Script::tr("There is no cursor “%1”.").arg(name)};
    getCursorName(runtime, call);
    runtime.setSetting(u"cursor"_s, name);
}

} // namespace

std::vector<Function> viewFunctions()
{
    return {
        {"setpos", setViewPosition, Function::Redraws},
        {"getpos", getViewPosition},
        {"setmag", setMagnification, Function::Redraws},
        {"getmag", getMagnification},
        {"fit", [](Runtime& runtime, Call&) { runtime.layers().fit(runtime.board().bounds()); }, Function::Redraws},
        {"fitsel", [](Runtime& runtime, Call&) { runtime.layers().fit(toBigRect(selectionOf(runtime.sheet()))); },
         Function::Redraws},
        {"visrect", isRectVisible},
        {"setview", setViewSize},
        {"getview", getViewSize},
        {"getscale", [](Runtime& runtime, Call& call) { call.giveValue(runtime.layers().desk().pixelRatio); },
         Function::LuaOnly},
        {"update", [](Runtime& runtime, Call&) { runtime.update(); }},
        {"autoupdate", [](Runtime& runtime, Call& call) { runtime.setUpdatesByItself(call.flag(0)); }},
        {"setcursor", setCursorName},
        {"getcursor", getCursorName},
    };
}

} // namespace vivarium::script
