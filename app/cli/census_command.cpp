#include "app/cli/console.h"
#include "app/cli/pattern_io.h"
#include "app/cli/tallies.h"
#include "core/analysis/census.h"
#include "core/formats/builtin/builtin_patterns.h"

namespace vivarium::cli {
namespace {

Result<Census> censusWithProgress(const World& world)
{
    ProgressLine progress;
    return takeCensus(world, builtInCatalogue(),
                      {.onProgress = progress.percentage(Cli::tr("Running: %1% of the limit"))});
}

ExitCode countObjects(const QCommandLineParser& arguments)
{
    const QString fileName = arguments.positionalArguments().front();
    QStringList warnings;
    const std::optional<LoadedFile> loaded = loadPattern(fileName, warnings);
    if (!loaded)
        return ExitCode::Failure;
    const Result<Census> census = censusWithProgress(loaded->file.world);
    if (!census)
        return failure(inputName(fileName), census.error());
    if (arguments.isSet(QStringLiteral("json"))) {
        printJson({{QStringLiteral("lifespan"), static_cast<qint64>(census->lifespan)},
                   {QStringLiteral("objects"), talliesAsJson(census->objects)}});
    } else {
        const QString outcome =
            census->objects.empty() ? Cli::tr("Dies at generation %1.") : Cli::tr("Settles at generation %1 into:");
        print((QStringList{outcome.arg(census->lifespan)} + talliesAsLines(census->objects)).join(u'\n'));
    }
    return ExitCode::Success;
}

} // namespace

Command censusCommand()
{
    return {.name = QStringLiteral("census"),
            .summary = Cli::tr("Runs a pattern until it settles, and counts the objects that it leaves."),
            .operands = {Cli::tr("FILE")},
            .options = {{QStringLiteral("json"), Cli::tr("Prints the lifespan and the objects as one JSON object.")}},
            .examples = {QStringLiteral("r-pentomino.rle"), QStringLiteral("soup.rle --json")},
            .run = countObjects};
}

} // namespace vivarium::cli
