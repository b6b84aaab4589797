// The clipboard. Unlike the editor's own copies, Golly's keep the empty margins of the selection.

#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/formats/rle/run_writer.h"
#include "core/pattern/combine.h"
#include "core/pattern/pattern_builder.h"
#include "core/pattern/transform.h"
#include "core/script/functions/arguments.h"
#include "core/script/functions/functions.h"

#include <QRegularExpression>

namespace vivarium::script {

using namespace Qt::StringLiterals;

namespace {

struct Clipping {
    Pattern cells;
    Rect box; ///< At the origin.
    bool hasStates = false;
};

QString clipboardString(Runtime& runtime)
{
    return runtime.ask({Topic::GetClipboard}).value(0).toString();
}

Clipping readClipping(Runtime& runtime)
{
    static const QRegularExpression position(uR"(^#CXRLE.*\n)"_s, QRegularExpression::MultilineOption);
    static const QRegularExpression header(
        uR"(^[ \t]*x[ \t]*=[ \t]*(\d{1,17})[ \t]*,[ \t]*y[ \t]*=[ \t]*(\d{1,17})(?:[ \t]*,[ \t]*rule[ \t]*=[ \t]*([^:\s]+))?)"_s,
        QRegularExpression::MultilineOption);
    const QString text = clipboardString(runtime).remove(position);
    if (text.trimmed().isEmpty())
        throw Fault{Script::tr("The clipboard holds no pattern.")};
    const QRegularExpressionMatch sized = header.match(text);
    const std::string bytes = text.toStdString();

    // Without its grid, a pattern lies where the header's rectangle has it.
    ReadOptions options{.ruleFolders = ruleFoldersOf(runtime), .job = runtime.job()};
    if (sized.hasCaptured(3))
        options.rule = sized.captured(3).toStdString();
    Result<LoadedFile> loaded = readPattern(bytes, options);
    if (!loaded || (!loaded->statesRule && !options.rule)) {
        options.rule = runtime.board().rule().name();
        if (Result<LoadedFile> underOurs = readPattern(bytes, options))
            loaded = std::move(underOurs);
    }
    const World world = need(std::move(loaded)).file.world;

    Rect box{0, 0, sized.captured(1).toLongLong(), sized.captured(2).toLongLong()};
    if (const std::optional<Rect> bounds = reachable(world.pattern.bounds()))
        box = box.isEmpty() ? *bounds : box.united(*bounds);
    return {
        translated(world.pattern, Point{} - box.topLeft()), {0, 0, box.width, box.height}, world.rule.stateCount() > 2};
}

void copySelection(Runtime& runtime, Call& /*call*/)
{
    Board& board = runtime.board();
    const Rect area = selectionOf(runtime.sheet());
    std::string text = "x = " + std::to_string(area.width) + ", y = " + std::to_string(area.height) +
                       ", rule = " + board.rule().text() + "\n";
    const auto append = [&text](std::string_view piece) {
        text += piece;
        return Result<void>();
    };
    Output output(append, runtime.job(), {});
    need(writeRuns(cropped(board.pattern(), area), area.topLeft(), board.stateCount() > 2, output));
    need(output.finish());
    runtime.tell({Topic::SetClipboard, {QString::fromStdString(text)}});
}

void cutSelection(Runtime& runtime, Call& call)
{
    copySelection(runtime, call);
    Sheet& sheet = runtime.sheet();
    sheet.setPattern(erased(sheet.board().pattern(), selectionOf(sheet)));
}

/// Where both have a cell, the two states' bits decide, unless that gives no state.
Pattern statesXored(const Pattern& lower, const Pattern& upper, int stateCount)
{
    PatternBuilder result(combined(lower, upper, Blend::Xor));
    if (stateCount > 2) {
        const CellList shared(combined(upper, lower, Blend::KeepInside), Rect::everything(), true);
        for (std::size_t i = 0; i < shared.size(); ++i) {
            const State old = lower.at(shared.position(i));
            const auto mixed = static_cast<State>(old ^ shared.state(i));
            result.set(shared.position(i), mixed < stateCount ? mixed : old);
        }
    }
    return std::move(result).build();
}

void pasteClipping(Runtime& runtime, Call& call)
{
    const Point corner{call.integer(0), call.integer(1)};
    const std::string mode = lowerCase(call.bytes(2));
    onGrid(runtime.board(), corner);
    const Clipping clipping = readClipping(runtime);
    Sheet& sheet = runtime.sheet();
    const Rect area = clipping.box.translated(corner).intersected(sheet.board().area());
    const Pattern upper = squeezedInto(translated(clipping.cells, corner), sheet.rule());
    const Pattern& lower = sheet.board().pattern();
    if (mode == "or")
        sheet.setPattern(combined(lower, upper, Blend::Over));
    else if (mode == "copy")
        sheet.setPattern(combined(erased(lower, area), upper, Blend::Over));
    else if (mode == "xor")
        sheet.setPattern(statesXored(lower, upper, sheet.board().stateCount()));
    else if (mode == "and")
        sheet.setPattern(combined(lower, combined(cropped(lower, area), upper, Blend::Difference), Blend::KeepOutside));
    else
        throw Fault{Script::tr("There is no mode “%1”.").arg(QString::fromStdString(excerpt(mode)))};
}

void getClipping(Runtime& runtime, Call& call)
{
    const auto [cells, box, hasStates] = readClipping(runtime);
    Numbers numbers = CellList(cells, box, hasStates).toNumbers();
    if (call.language() == Language::Python) {
        numbers.insert(numbers.begin(), {box.width, box.height});
    } else {
        call.giveInteger(box.width);
        call.giveInteger(box.height);
    }
    call.giveNumbers(numbers);
}

} // namespace

std::vector<Function> clipboardFunctions()
{
    return {
        {"copy", copySelection},
        {"cut", cutSelection, Function::Redraws},
        {"paste", pasteClipping, Function::Redraws},
        {"getclip", getClipping},
        {"getclipstr", [](Runtime& runtime, Call& call) { call.giveText(clipboardString(runtime)); }},
        {"setclipstr", [](Runtime& runtime, Call& call) { runtime.tell({Topic::SetClipboard, {call.text(0)}}); }},
    };
}

} // namespace vivarium::script
