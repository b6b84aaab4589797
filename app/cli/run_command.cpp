#include "app/cli/console.h"
#include "app/cli/creature_io.h"
#include "app/cli/ctrl_c.h"
#include "app/cli/pattern_io.h"
#include "app/cli/run_report.h"
#include "core/base/stopwatch.h"
#include "core/session/wording.h"
#include "core/simulation/live_world.h"
#include "ui/graphics/shader/shader_factory.h"

namespace vivarium::cli {
namespace {

using namespace Qt::StringLiterals;

struct RunSettings {
    BigInt generations;
    std::optional<EngineKind> engine;
    EngineOptions options;
};

/// The error is a sentence about wrong usage.
std::expected<RunSettings, QString> runSettingsFrom(const QCommandLineParser& arguments)
{
    RunSettings settings;
    const QString count = arguments.value(u"generations"_s);
    const std::optional<BigInt> generations = parseCount(count.toStdString());
    if (!generations)
        return std::unexpected(Cli::tr("“%1” is not a number of generations, such as 1000, 1e9 or 2^64.").arg(count));
    settings.generations = *generations;

    const QString engine = arguments.value(u"engine"_s);
    for (const EngineKind kind : {EngineKind::Tiles, EngineKind::HashLife, EngineKind::Shader}) {
        if (engine == engineName(kind))
            settings.engine = kind;
    }
    if (!settings.engine && engine != u"auto")
        return std::unexpected(Cli::tr("There is no engine “%1”. Use auto, tiles, hashlife or shader.").arg(engine));

    for (const auto& [option, highest] : {std::pair(u"threads"_s, 1024), std::pair(u"memory"_s, 1'000'000'000)}) {
        const int value = arguments.isSet(option) ? arguments.value(option).toInt() : 1;
        if (value < 1 || value > highest)
            return std::unexpected(Cli::tr("--%1 takes a whole number from 1 to %2.").arg(option).arg(highest));
    }
    if (arguments.isSet(u"threads"_s))
        settings.options.threads = arguments.value(u"threads"_s).toInt();
    if (arguments.isSet(u"memory"_s))
        settings.options.memoryBudget = std::size_t{arguments.value(u"memory"_s).toUInt()} << 20;
    return settings;
}

/// Ctrl+C is no error: the world is then short of `target`.
Result<void> travelWithProgress(LiveWorld& live, const BigInt& target)
{
    const CtrlC ctrlC;
    ProgressLine progress;
    Job job{ctrlC.token()};
    if (progress.isEnabled()) {
        job.onProgress = [&](double) {
            progress.show(
                Cli::tr("Generation %1 of %2 (%3)")
                    .arg(formatNumber(live.generation(), 15), formatNumber(target, 15), engineName(live.engine())));
        };
    }
    return live.travel(target, job);
}

/// Steps `world`, and brings its pattern up to date only if `keepsPattern`, since reading it back can take long.
Result<void> stepWorld(World& world, LiveWorld& live, const BigInt& target, bool keepsPattern, RunReport& report)
{
    const Stopwatch watch;
    const bool hasSteps = target != world.generation;
    if (hasSteps)
        live.load(world, {});
    // With no steps the engine gets no cells, but must still take the rule.
    const Result<void> stepped = hasSteps ? travelWithProgress(live, target) : live.advance(0, unlimitedSpeed, {});
    world.generation = live.generation();
    if (!stepped)
        return stepped;
    const Frame frame = live.frame({}, true);
    if (hasSteps && keepsPattern)
        world = live.world();
    if (world.generation != frame.generation)
        return noMemoryForFile();
    if (frame.hasLostShader)
        printWarning({}, report.warnings.emplace_back(toText(shaderWasLost())));
    report.rule = world.rule;
    report.generation = world.generation;
    report.population = hasSteps ? frame.population : world.pattern.population();
    report.bounds = hasSteps ? frame.bounds : world.pattern.bounds();
    report.engine = frame.engine;
    report.seconds = watch.seconds();
    return {};
}

ExitCode saveResult(const LoadedFile& result, const QCommandLineParser& arguments, bool wasInterrupted,
                    RunReport& report)
{
    const auto save = [&](const QString& name) {
        const ExitCode checked = checkReplacing(arguments, name, result);
        return checked == ExitCode::Success ? savePattern(result.file, name, report.warnings) : checked;
    };
    const std::optional<QString> saved = saveRun(arguments.value(u"output"_s), wasInterrupted, report.warnings, save);
    if (!saved)
        return ExitCode::Failure;
    report.output = *saved;
    return ExitCode::Success;
}

bool runNeedsDisplay(const QCommandLineParser& arguments)
{
    return arguments.value(u"engine"_s) == engineName(EngineKind::Shader);
}

ExitCode runPattern(const QCommandLineParser& arguments)
{
    const auto settings = runSettingsFrom(arguments);
    if (!settings)
        return wrongUsage(settings.error());
    const bool isContinuous = namesCreatureFile(arguments.positionalArguments().front());
    if (const ExitCode refused =
            refuseOptions(arguments, isContinuous ? QStringList{u"rule"_s, u"engine"_s, u"memory"_s}
                                                  : QStringList{u"size"_s, u"entry"_s});
        refused != ExitCode::Success)
        return refused;
    if (isContinuous)
        return runCreature(arguments, clampToInt64(settings->generations, 0, INT64_MAX / 2), settings->options.threads);

    const bool saves = arguments.isSet(u"output"_s);
    const QString output = arguments.value(u"output"_s);
    if (const ExitCode checked = saves ? checkOutputName(output) : ExitCode::Success; checked != ExitCode::Success)
        return checked;

    RunReport report;
    const auto rule = arguments.isSet(u"rule"_s) ? std::optional(arguments.value(u"rule"_s)) : std::nullopt;
    std::optional<LoadedFile> loaded = loadPattern(arguments.positionalArguments().front(), report.warnings, rule);
    if (!loaded)
        return ExitCode::Failure;
    PatternFile* const file = &loaded->file;
    const BigInt start = file->world.generation;
    const BigInt target = start + settings->generations;
    if (saves) {
        // Most losses are known before the run, which may be long.
        LoadedFile planned = *loaded;
        planned.file.world.generation = target;
        if (checkReplacing(arguments, output, planned) != ExitCode::Success)
            return ExitCode::Failure;
    }
    LiveWorld live(
        {{}, file->world.rule, start},
        LiveWorld::unwatched(settings->options, runNeedsDisplay(arguments) ? makeShaderFactory() : ShaderFactory()));
    live.setEngine(settings->engine);
    if (const Result<void> stepped = stepWorld(file->world, live, target, saves, report); !stepped) {
        const BigInt& reached = file->world.generation;
        exitNow(failure(reached == start ? QString() : Cli::tr("generation %1").arg(formatNumber(reached)),
                        stepped.error()));
    }
    const bool wasInterrupted = report.generation != target;
    if (wasInterrupted) {
        report.warnings << Cli::tr("Interrupted at generation %1.").arg(formatNumber(report.generation));
        printWarning({}, report.warnings.back());
    }
    if (saves && saveResult(*loaded, arguments, wasInterrupted, report) != ExitCode::Success)
        exitNow(ExitCode::Failure);
    (arguments.isSet(u"json"_s) ? printRunJson : printRunText)(report);
    exitNow(wasInterrupted ? ExitCode::Failure : ExitCode::Success);
}

} // namespace

Command runCommand()
{
    return {.name = u"run"_s,
            .summary = Cli::tr("Steps a pattern, and reports its generation, population and bounds."),
            .operands = {Cli::tr("FILE")},
            .options =
                {{{u"g"_s, u"generations"_s}, Cli::tr("How many more generations: 1000, 1e9, 2^64."), u"N"_s, u"0"_s},
                 {u"rule"_s, Cli::tr("Use this rule and grid instead of the file's."), Cli::tr("RULE")},
                 {u"engine"_s, Cli::tr("auto, tiles, hashlife, or shader (needs a display)."), Cli::tr("ENGINE"),
                  u"auto"_s},
                 {u"threads"_s, Cli::tr("At most this many threads, not one a core."), u"N"_s},
                 {u"memory"_s, Cli::tr("The engine's memory budget (%1).").arg(EngineOptions().memoryBudget >> 20),
                  u"MB"_s},
                 {{u"o"_s, u"output"_s}, Cli::tr("Write the result. Ctrl+C replaces no file."), Cli::tr("OUT")},
                 {u"size"_s, Cli::tr("For Lenia and SmoothLife, the size of the torus."), u"N|WxH"_s},
                 entryOption(),
                 forceOption(),
                 {u"json"_s, Cli::tr("Report as one JSON object.")}},
            .examples = {u"acorn.rle -g 5206"_s, u"gun.rle -g 2^64 --json"_s,
                         u"soup.rle --rule B36/S23:T256,256 -g 1e6 -o ash.rle"_s},
            .run = runPattern,
            .needsDisplay = runNeedsDisplay};
}

} // namespace vivarium::cli
