#include "app/cli/console.h"
#include "app/cli/pattern_io.h"
#include "app/cli/tallies.h"
#include "core/analysis/identify.h"
#include "core/formats/builtin/builtin_patterns.h"
#include "core/session/describing.h"
#include "core/session/wording.h"

namespace vivarium::cli {
namespace {

QJsonArray directionsAsJson(const Identity& gun)
{
    QJsonArray directions;
    for (const Velocity& velocity : gun.directions) {
        directions.append(
            QJsonObject{{QStringLiteral("direction"), textOrNull(velocity.directionText(gun.tiling).english())},
                        {QStringLiteral("speed"), textOrNull(velocity.speedText(gun.tiling).english())},
                        {QStringLiteral("dx"), qint64{velocity.displacement.x}},
                        {QStringLiteral("dy"), qint64{velocity.displacement.y}},
                        {QStringLiteral("generations"), qint64{velocity.period}}});
    }
    return directions;
}

/// Each field is null if there are none.
QJsonObject measuresAsJson(const std::optional<Measures>& found)
{
    const Measures measures = found.value_or(Measures());
    const auto ifFound = [&found](const QJsonValue& value) { return found ? value : QJsonValue(); };
    const auto ratio = [](std::optional<double> value) { return value ? QJsonValue(*value) : QJsonValue(); };
    // In the form of the bounds that `run` gives.
    const QJsonObject bounds{{QStringLiteral("x"), QString::number(measures.bounds.x)},
                             {QStringLiteral("y"), QString::number(measures.bounds.y)},
                             {QStringLiteral("width"), QString::number(measures.bounds.width)},
                             {QStringLiteral("height"), QString::number(measures.bounds.height)}};
    QJsonArray periods;
    for (const auto& [period, cells] : measures.periodMap) {
        periods.append(QJsonObject{{QStringLiteral("period"), qint64{period}},
                                   {QStringLiteral("cells"), qint64{populationOf(cells)}}});
    }
    const RuleSpan own = measures.rules.inOwnFamily.value_or(RuleSpan());
    const RuleSpan isotropic = measures.rules.isotropic.value_or(RuleSpan());
    return {{QStringLiteral("mod"), measures.mod ? QJsonValue(qint64{*measures.mod}) : QJsonValue()},
            {QStringLiteral("volatility"), ratio(measures.volatility)},
            {QStringLiteral("strictVolatility"), ratio(measures.strictVolatility)},
            {QStringLiteral("bounds"), ifFound(bounds)},
            {QStringLiteral("minPopulation"), ifFound(qint64{measures.minPopulation})},
            {QStringLiteral("maxPopulation"), ifFound(qint64{measures.maxPopulation})},
            {QStringLiteral("minRule"), textOrNull(own.min)},
            {QStringLiteral("maxRule"), textOrNull(own.max)},
            {QStringLiteral("minIsotropicRule"), textOrNull(isotropic.min)},
            {QStringLiteral("maxIsotropicRule"), textOrNull(isotropic.max)},
            {QStringLiteral("cellPeriods"), periods.isEmpty() ? QJsonValue() : periods}};
}

QJsonObject identityAsJson(const MeasuredIdentity& found)
{
    const Identity& identity = found.identity;
    const auto count = [](std::optional<std::int64_t> value) {
        return value ? QJsonValue(qint64{*value}) : QJsonValue();
    };
    const auto ifPeriodic = [&](qint64 value) { return identity.velocity ? QJsonValue(value) : QJsonValue(); };
    const Velocity velocity = identity.velocity.value_or(Velocity{});
    QJsonObject json{{QStringLiteral("kind"), textOrNull(std::string(kindId(identity.kind)))},
                     {QStringLiteral("period"), ifPeriodic(velocity.period)},
                     {QStringLiteral("dx"), ifPeriodic(velocity.displacement.x)},
                     {QStringLiteral("dy"), ifPeriodic(velocity.displacement.y)},
                     {QStringLiteral("name"), textOrNull(identity.name)},
                     {QStringLiteral("apgcode"), textOrNull(identity.apgcode)},
                     {QStringLiteral("speed"), textOrNull(identity.travels() ? identity.speedText().english() : "")},
                     {QStringLiteral("heat"), identity.heat ? QJsonValue(*identity.heat) : QJsonValue()},
                     {QStringLiteral("onset"), count(identity.onset)},
                     {QStringLiteral("fires"), talliesAsJson(identity.fires)},
                     {QStringLiteral("directions"), directionsAsJson(identity)},
                     {QStringLiteral("firingPeriod"), count(identity.firingPeriod)},
                     {QStringLiteral("limitMetAfter"), count(identity.limitMetAfter)}};
    const QJsonObject measures = measuresAsJson(found.measures);
    for (auto field = measures.begin(); field != measures.end(); ++field)
        json.insert(field.key(), field.value());
    return json;
}

QString identityAsText(const MeasuredIdentity& found)
{
    const auto& [identity, measures] = found;
    QStringList lines{toText(identity.summary())};
    if (identity.velocity && identity.onset.value_or(0) > 0)
        lines.front() = Cli::tr("%1, from generation %2").arg(lines.front()).arg(*identity.onset);
    if (!identity.name.empty())
        lines.append(Cli::tr("Name: %1").arg(QString::fromStdString(identity.name)));
    for (const auto& [label, value] : factsOf(identity, measures))
        lines.append(label + QStringLiteral(": ") + value);
    if (measures && !measures->periodMap.empty() && identity.kind != Kind::StillLife) {
        QStringList counts;
        for (const auto& [period, cells] : measures->periodMap)
            counts.append(QStringLiteral("%1 (%2)").arg(period).arg(populationOf(cells)));
        lines.append(Cli::tr("Periods, with their cells: %1").arg(counts.join(QStringLiteral(", "))));
    }
    if (!identity.fires.empty())
        lines << Cli::tr("Fires in each period:") << talliesAsLines(identity.fires);
    return lines.join(u'\n');
}

ExitCode identifyPattern(const QCommandLineParser& arguments)
{
    const int effort = arguments.value(QStringLiteral("effort")).toInt();
    if (effort < 1 || effort > SearchLimits::mostTimes) {
        return wrongUsage(Cli::tr("--%1 takes a whole number from 1 to %2.")
                              .arg(QStringLiteral("effort"))
                              .arg(SearchLimits::mostTimes));
    }
    const QString fileName = arguments.positionalArguments().front();
    QStringList warnings;
    const std::optional<LoadedFile> loaded = loadPattern(fileName, warnings);
    if (!loaded)
        return ExitCode::Failure;
    const Result<MeasuredIdentity> found = [&] {
        ProgressLine progress;
        return identifyAndMeasure(loaded->file.world, builtInCatalogue(),
                                  {.onProgress = progress.percentage(Cli::tr("Searching: %1%"))},
                                  SearchLimits::usual().times(effort));
    }();
    if (!found)
        return failure(inputName(fileName), found.error());
    if (arguments.isSet(QStringLiteral("json")))
        printJson(identityAsJson(*found));
    else
        print(identityAsText(*found));
    if (const auto& searched = found->identity.limitMetAfter) {
        printAside(Cli::tr("The search met its limit at generation %1.").arg(*searched));
        if (effort < SearchLimits::mostTimes)
            printAside(Cli::tr("To go on, use --effort %1.").arg(std::min(10 * effort, SearchLimits::mostTimes)));
    }
    return ExitCode::Success;
}

} // namespace

Command identifyCommand()
{
    return {.name = QStringLiteral("identify"),
            .summary = Cli::tr("Tells what kind of pattern it is, with its period, speed and name."),
            .operands = {Cli::tr("FILE")},
            .options = {{QStringLiteral("json"), Cli::tr("Prints the answer as one JSON object.")},
                        {QStringLiteral("effort"), Cli::tr("Searches N times as far before it gives up."),
                         QStringLiteral("N"), QStringLiteral("1")}},
            .examples = {QStringLiteral("gun.rle"), QStringLiteral("- --json < ship.rle")},
            .run = identifyPattern};
}

} // namespace vivarium::cli
