#include "app/cli/console.h"
#include "app/cli/search_job.h"
#include "core/base/stopwatch.h"
#include "core/formats/builtin/builtin_patterns.h"
#include "core/session/wording.h"

namespace vivarium::cli {

namespace {

/// The first of the files with which `haul` does not go together. They are read again, so as not to keep them all.
QString clashingFile(search::Haul haul, const QStringList& fileNames)
{
    for (const QString& fileName : fileNames) {
        if (const auto other = search::readHaulFile(toPath(fileName)); other && !haul.add(*other))
            return fileName;
    }
    return fileNames.front();
}

ExitCode saveMerged(const search::Haul& total, const QCommandLineParser& arguments)
{
    const QString fileName = arguments.value(QStringLiteral("output"));
    search::HaulFile file(toPath(fileName));
    if (search::holdsData(file.path()) && !arguments.isSet(replaceHaulOption())) {
        if (const auto old = search::readHaulFile(file.path()); !old || !total.covers(*old))
            return failure(
                fileName,
                Cli::tr("The file has something that the sum lacks. Write to another file, or give --force."));
    }
    const Result<void> saved = file.save(total);
    return saved ? ExitCode::Success : failure(fileName, saved.error());
}

ExitCode mergeHauls(const QCommandLineParser& arguments)
{
    const Stopwatch stopwatch;
    const QStringList fileNames = arguments.positionalArguments();
    search::Haul total;
    for (qsizetype i = 0; i < fileNames.size(); ++i) {
        const Result<search::Haul> haul = search::readHaulFile(toPath(fileNames[i]));
        if (!haul)
            return failure(fileNames[i], haul.error());
        if (i == 0) {
            total = *haul;
        } else if (const Result<void> added = total.add(*haul); !added) {
            return failure({}, Cli::tr("%1 and %2 cannot be merged. %3")
                                   .arg(clashingFile(*haul, fileNames.first(i)), fileNames[i], toText(added.error())));
        }
        if (const auto countable = search::checkCountable(std::max(total.soupCount(), total.objectCount())); !countable)
            return failure(fileNames[i], countable.error());
    }
    if (arguments.isSet(QStringLiteral("output")) && saveMerged(total, arguments) != ExitCode::Success)
        return ExitCode::Failure;
    const double seconds = stopwatch.seconds();
    printHaul(total, builtInCatalogue(), seconds, {}, arguments);
    return ExitCode::Success;
}

} // namespace

Command mergeCommand()
{
    return {.name = QStringLiteral("merge"),
            .summary = Cli::tr("Adds up the hauls of searches."),
            .operands = {Cli::tr("HAUL") + QStringLiteral("...")},
            .options = {{{QStringLiteral("o"), QStringLiteral("output")},
                         Cli::tr("Write the sum to this file."),
                         Cli::tr("HAUL")},
                        replaceHaulOption(),
                        {QStringLiteral("json"), Cli::tr("Prints the haul as one JSON object.")}},
            .examples = {QStringLiteral("part-*.haul -o all.haul")},
            .run = mergeHauls};
}

} // namespace vivarium::cli
