#include "core/formats/builtin/circuit.h"

#include "core/engines/engines.h"
#include "core/formats/formats.h"
#include "core/pattern/combine.h"
#include "core/pattern/transform.h"
#include "core/rules/history_states.h"

#include <QRegularExpression>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

QRegularExpressionMatch matchTerminal(const QString& comment)
{
    static const QRegularExpression syntax(
        uR"(^(?:(Input)|Output) ([^:]{1,24}): at \((-?\d{1,9}), (-?\d{1,9})\), )"
        R"((?(1)period ([1-9]\d{0,3}), stopped by ((?:\d{0,2}[bo$]){1,99}!)|([1-9]\d{0,2}) cells wide)$)"_s);
    return syntax.match(comment.trimmed());
}

Pattern liveCellsIn(const World& world, const Rect& area)
{
    const Pattern cells = cropped(world.pattern, area);
    return world.rule.annotated() != nullptr ? aliveInHistory(cells) : cells;
}

} // namespace

bool Circuit::Input::isOn(const World& world) const
{
    // A stopper that is at work has lost a few of its cells, but no passing ship covers as many of them.
    return 4 * combined(stopper, liveCellsIn(world, area), Blend::KeepInside).population() <
           (3 * stopper.population()) - 4;
}

Result<World> Circuit::Input::switched(const World& world, const Job& job) const
{
    Result<World> later = advanced(world, (period - (world.generation % period)) % period, job.stop);
    if (later) {
        const Pattern cleared = erased(later->pattern, area);
        later->pattern = liveCellsIn(*later, area) == stopper
                             ? cleared
                             : combined(cleared, fittedTo(stopper, world.rule), Blend::Over);
    }
    return later;
}

bool Circuit::Output::isOn(const World& world) const
{
    return !liveCellsIn(world, area).isEmpty();
}

bool Circuit::declares(const QString& comment)
{
    return matchTerminal(comment).hasMatch();
}

Circuit Circuit::of(const Metadata& metadata)
{
    Circuit circuit;
    for (const std::string& comment : metadata.comments) {
        if (!comment.contains("put ") || circuit.inputs.size() + circuit.outputs.size() == mostTerminals)
            continue;
        const QRegularExpressionMatch match = matchTerminal(QString::fromStdString(comment));
        const auto number = [&match](int group) { return match.captured(group).toInt(); };
        const Point corner{number(3), number(4)};
        if (match.hasCaptured(7)) {
            circuit.outputs.push_back({match.captured(2), {corner.x, corner.y, number(7), number(7)}});
        } else if (match.hasMatch()) {
            const Result<LoadedFile> shape = readPattern("x = 0, y = 0\n" + match.captured(6).toStdString());
            const Pattern stopper = shape ? translated(shape->file.world.pattern, corner) : Pattern();
            if (!stopper.isEmpty())
                circuit.inputs.push_back({match.captured(2), stopper, toRect(*stopper.bounds())->grown(1), number(5)});
        }
    }
    return circuit;
}

} // namespace vivarium
