#include "app/cli/console.h"
#include "app/cli/pattern_io.h"
#include "core/editing/finding/find.h"
#include "core/session/wording.h"

#include <QJsonArray>

namespace vivarium::cli {
namespace {

using namespace Qt::StringLiterals;

Result<Matches> findWithProgress(const World& world, const World& part)
{
    ProgressLine progress;
    return findCopies(world, part, {.onProgress = progress.percentage(Cli::tr("Searching: %1%"))});
}

QJsonArray matchesAsJson(const Matches& matches, const std::vector<Match>& listed)
{
    QJsonArray array;
    for (const Match& match : listed) {
        const Guise& guise = matches.guiseOf(match);
        array.append(QJsonObject{{u"height"_s, qint64{match.box.height}},
                                 {u"orientation"_s, QString::fromStdString(guise.pose.id())},
                                 {u"phase"_s, guise.phase},
                                 {u"width"_s, qint64{match.box.width}},
                                 {u"x"_s, QString::number(match.box.x)},
                                 {u"y"_s, QString::number(match.box.y)}});
    }
    return array;
}

QString matchesAsText(const Matches& matches, const std::vector<Match>& listed)
{
    QStringList lines{Cli::tr("Matches: %1").arg(formatNumber(matches.count()))};
    const QString line = Cli::tr("%1, %2: %3, phase %4");
    for (const Match& match : listed) {
        const Guise& guise = matches.guiseOf(match);
        lines << u"  "_s + line.arg(QString::number(match.box.x), QString::number(match.box.y),
                                    toText(guise.pose.text()), QString::number(guise.phase));
    }
    return lines.join(u'\n');
}

ExitCode findPart(const QCommandLineParser& arguments)
{
    constexpr std::size_t mostListed = 1'000'000;
    const QString fileName = arguments.positionalArguments().at(0);
    const QString partName = arguments.positionalArguments().at(1);
    if (fileName == u"-" && partName == u"-")
        return wrongUsage(Cli::tr("Only one of FILE and PART can be standard input."));
    QStringList warnings;
    const std::optional<LoadedFile> loaded = loadPattern(fileName, warnings);
    const std::optional<LoadedFile> part = loaded ? loadPattern(partName, warnings) : std::nullopt;
    if (!part)
        return ExitCode::Failure;
    const Result<Matches> matches = findWithProgress(loaded->file.world, part->file.world);
    if (!matches)
        return failure({}, matches.error());
    const std::vector<Match> listed = matches->list(mostListed);
    if (matches->count() > toBigUnsigned(mostListed))
        printWarning({}, warnings.emplace_back(Cli::tr("Only a million of the matches are listed.")));

    if (arguments.isSet(u"json"_s)) {
        const int period = matches->sought().period;
        printJson({{u"count"_s, QString::fromStdString(matches->count().get_str())},
                   {u"matches"_s, matchesAsJson(*matches, listed)},
                   {u"period"_s, period > 0 ? QJsonValue(period) : QJsonValue()},
                   {u"warnings"_s, QJsonArray::fromStringList(warnings)}});
    } else {
        print(matchesAsText(*matches, listed));
    }
    return ExitCode::Success;
}

} // namespace

Command findCommand()
{
    return {.name = u"find"_s,
            .summary =
                Cli::tr("Lists each copy of PART in FILE, in any orientation and phase, that no live cell touches."),
            .operands = {Cli::tr("FILE"), Cli::tr("PART")},
            .options = {{u"json"_s, Cli::tr("Prints the matches as one JSON object.")}},
            .examples = {u"machine.rle eater.rle"_s},
            .run = findPart};
}

} // namespace vivarium::cli
