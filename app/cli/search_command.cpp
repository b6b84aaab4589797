#include "app/cli/console.h"
#include "app/cli/search_job.h"

namespace vivarium::cli {

namespace {

ExitCode searchSoups(const QCommandLineParser& arguments)
{
    constexpr int mostThreads = 1024;
    int threads = search::Search::usualThreads();
    if (arguments.isSet(QStringLiteral("threads"))) {
        threads = arguments.value(QStringLiteral("threads")).toInt();
        if (threads < 1 || threads > mostThreads)
            return wrongUsage(Cli::tr("--threads takes a number from 1 to %1.").arg(mostThreads));
    }
    auto job = prepareSearch(arguments);
    if (!job)
        return job.error();
    search::Search search(job->plan, job->earlier, threads);
    return superviseSearch(search, *job, arguments, [&] { return search.waitFor(std::chrono::milliseconds(60)); });
}

} // namespace

Command searchCommand()
{
    QList<QCommandLineOption> options = searchOptions();
    options.append({QStringLiteral("threads"), Cli::tr("How many threads search. The default is one for each core."),
                    QStringLiteral("N")});
    return {.name = QStringLiteral("search"),
            .summary = Cli::tr("Runs random soups, and counts the objects that they leave."),
            .options = options,
            .examples = {QStringLiteral("--soups 100000"),
                         QStringLiteral("--rule B36/S23 --symmetry D8_1 -o highlife.haul")},
            .run = searchSoups};
}

} // namespace vivarium::cli
