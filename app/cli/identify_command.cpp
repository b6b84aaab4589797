#include "app/cli/console.h"
#include "app/cli/pattern_io.h"
#include "app/cli/tallies.h"
#include "core/analysis/identify.h"
#include "core/formats/builtin/builtin_patterns.h"
#include "core/session/describing.h"
#include "core/session/wording.h"

namespace vivarium::cli {
namespace {

QJsonObject identityAsJson(const Identity& identity)
{
    const auto ifPeriodic = [&](qint64 value) { return identity.velocity ? QJsonValue(value) : QJsonValue(); };
    const Velocity velocity = identity.velocity.value_or(Velocity{});
    return {{QStringLiteral("kind"), textOrNull(std::string(kindId(identity.kind)))},
            {QStringLiteral("period"), ifPeriodic(velocity.period)},
            {QStringLiteral("dx"), ifPeriodic(velocity.displacement.x)},
            {QStringLiteral("dy"), ifPeriodic(velocity.displacement.y)},
            {QStringLiteral("name"), textOrNull(identity.name)},
            {QStringLiteral("apgcode"), textOrNull(identity.apgcode)},
            {QStringLiteral("speed"), textOrNull(identity.travels() ? identity.speedText().english() : "")},
            {QStringLiteral("heat"), identity.heat ? QJsonValue(*identity.heat) : QJsonValue()},
            {QStringLiteral("onset"), identity.onset ? QJsonValue(static_cast<qint64>(*identity.onset)) : QJsonValue()},
            {QStringLiteral("fires"), talliesAsJson(identity.fires)}};
}

QString identityAsText(const Identity& identity)
{
    QStringList lines{toText(identity.summary())};
    if (identity.velocity && identity.onset.value_or(0) > 0)
        lines.front() = Cli::tr("%1, from generation %2").arg(lines.front()).arg(*identity.onset);
    if (!identity.name.empty())
        lines.append(Cli::tr("Name: %1").arg(QString::fromStdString(identity.name)));
    for (const auto& [label, value] : factsOf(identity))
        lines.append(label + QStringLiteral(": ") + value);
    if (!identity.fires.empty())
        lines << Cli::tr("Fires in each period:") << talliesAsLines(identity.fires);
    return lines.join(u'\n');
}

ExitCode identifyPattern(const QCommandLineParser& arguments)
{
    const QString fileName = arguments.positionalArguments().front();
    QStringList warnings;
    const std::optional<LoadedFile> loaded = loadPattern(fileName, warnings);
    if (!loaded)
        return ExitCode::Failure;
    const Result<Identity> identity = [&] {
        ProgressLine progress;
        return identify(loaded->file.world, builtInCatalogue(),
                        {.onProgress = progress.percentage(Cli::tr("Searching: %1%"))});
    }();
    if (!identity)
        return failure(inputName(fileName), identity.error());
    if (arguments.isSet(QStringLiteral("json")))
        printJson(identityAsJson(*identity));
    else
        print(identityAsText(*identity));
    return ExitCode::Success;
}

} // namespace

Command identifyCommand()
{
    return {.name = QStringLiteral("identify"),
            .summary = Cli::tr("Tells what kind of pattern it is, with its period, speed and name."),
            .operands = {Cli::tr("FILE")},
            .options = {{QStringLiteral("json"), Cli::tr("Prints the answer as one JSON object.")}},
            .examples = {QStringLiteral("gun.rle"), QStringLiteral("- --json < ship.rle")},
            .run = identifyPattern};
}

} // namespace vivarium::cli
