#include "app/cli/console.h"
#include "app/cli/ctrl_c.h"
#include "app/cli/pattern_io.h"
#include "app/cli/run_report.h"
#include "core/base/stopwatch.h"
#include "core/script/host/script_process.h"
#include "core/script/host/session_host.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QSettings>

namespace vivarium::cli {
namespace {

using namespace Qt::StringLiterals;
using script::Ending;
using script::ScriptProcess;

Ending runToEnd(script::Host& host, const script::Source& source, const ScriptProcess::Options& options,
                const CtrlC& ctrlC)
{
    ScriptProcess process(host, options);
    QEventLoop loop;
    Ending ending;
    QObject::connect(&process, &ScriptProcess::ended, &loop, [&](const Ending& how) {
        ending = how;
        loop.quit();
    });
    process.run(source);
    const std::stop_callback onCtrlC(
        ctrlC.token(), [&process] { QMetaObject::invokeMethod(&process, &ScriptProcess::stop, Qt::QueuedConnection); });
    loop.exec();
    return ending;
}

/// Nothing after a failure, which it has printed.
std::optional<PatternFile> runAllScripts(const QList<script::Source>& sources, const PatternFile& start,
                                         const QCommandLineParser& arguments, RunReport& report)
{
    const bool printsJson = arguments.isSet(u"json"_s);
    const ScriptProcess::Options options{.places = script::Places::saved(QSettings(u"vivarium"_s, u"vivarium"_s)),
                                         .output = printsJson ? ScriptProcess::Output::ForwardedErrors
                                                              : ScriptProcess::Output::Forwarded,
                                         .language = printsJson ? u"en"_s : QString()};
    const QString opened = arguments.value(u"open"_s);
    script::SessionHost host(start,
                             opened.isEmpty() || opened == u"-" ? QString() : QFileInfo(opened).absoluteFilePath(),
                             arguments.values(u"answer"_s), printAside);
    const CtrlC ctrlC;
    const Stopwatch watch;
    for (const script::Source& source : sources) {
        const Ending ending = runToEnd(host, source, options, ctrlC);
        host.endScript();
        if (ctrlC.token().stop_requested() || ending.status == Ending::Status::Stopped) {
            failure(source.name, Cli::tr("The script was stopped."));
            return std::nullopt;
        }
        if (ending.status == Ending::Status::Failed) {
            failure(ending.message.contains(source.name) ? QString() : source.name, ending.message);
            return std::nullopt;
        }
    }
    report.seconds = watch.seconds();
    report.engine = host.lastEngine();
    return PatternFile{host.session().state().world, host.session().state().metadata};
}

ExitCode runScripts(const QCommandLineParser& arguments)
{
    RunReport report;
    report.output = arguments.value(u"output"_s);
    const bool saves = arguments.isSet(u"output"_s);
    if (const ExitCode checked = saves ? checkOutputName(report.output) : ExitCode::Success;
        checked != ExitCode::Success)
        return checked;
    QList<script::Source> sources;
    for (const QString& fileName : arguments.positionalArguments()) {
        const Result<script::Source> source = script::readSource(fileName);
        if (!source)
            return failure(fileName, source.error());
        sources << *source;
    }
    const QString input = arguments.value(u"open"_s);
    std::optional<LoadedFile> loaded = arguments.isSet(u"open"_s) ? loadPattern(input, report.warnings) : LoadedFile();
    if (!loaded)
        return ExitCode::Failure;

    const std::optional<PatternFile> result = runAllScripts(sources, loaded->file, arguments, report);
    if (!result)
        return ExitCode::Failure;
    loaded->file = *result;
    if (saves && (checkReplacing(arguments, input, report.output, *loaded) != ExitCode::Success ||
                  savePattern(*result, report.output, report.warnings) != ExitCode::Success))
        return ExitCode::Failure;
    report.rule = result->world.rule;
    report.generation = result->world.generation;
    report.population = result->world.pattern.population();
    report.bounds = result->world.pattern.bounds();
    // Without --json, standard output belongs to the scripts.
    if (arguments.isSet(u"json"_s))
        printRunJson(report);
    return ExitCode::Success;
}

} // namespace

Command scriptCommand()
{
    return {.name = u"script"_s,
            .summary = Cli::tr("Runs Golly's Lua and Python scripts in order, on one set of layers."),
            .operands = {Cli::tr("FILE") + u"..."_s},
            .options = {{u"open"_s, Cli::tr("Start with this pattern."), Cli::tr("PATTERN")},
                        {u"answer"_s, Cli::tr("The answer to the next g.getstring. May be repeated."), Cli::tr("TEXT")},
                        {{u"o"_s, u"output"_s}, Cli::tr("Write the current layer at the end."), Cli::tr("OUT")},
                        {u"force"_s, Cli::tr("Replace PATTERN even if something in it is lost.")},
                        {u"json"_s, Cli::tr("Report as one JSON object.")}},
            .examples = {u"search.lua"_s, u"goto.py --open acorn.rle --answer 5206 -o ash.rle --json"_s},
            .run = runScripts};
}

} // namespace vivarium::cli
