#include "app/cli/search_job.h"

#include "app/cli/console.h"
#include "app/cli/ctrl_c.h"
#include "core/base/stopwatch.h"
#include "core/formats/builtin/builtin_patterns.h"
#include "core/rules/parse_rule.h"
#include "core/search/finds.h"
#include "core/session/wording.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>

#include <future>

namespace vivarium::cli {

namespace {

using namespace Qt::StringLiterals;
using namespace search;

std::expected<std::int64_t, ExitCode> soupNumberOption(const QCommandLineParser& arguments, const QString& name,
                                                       std::int64_t absent)
{
    if (!arguments.isSet(name))
        return absent;
    bool isNumber = false;
    const std::int64_t value = arguments.value(name).toLongLong(&isNumber);
    if (isNumber && value >= 0 && value <= soupLimit)
        return value;
    return std::unexpected(wrongUsage(Cli::tr("--%1 takes a whole number from 0 to 10^18, in digits alone, not “%2”.")
                                          .arg(name, arguments.value(name))));
}

std::expected<SearchPlan, ExitCode> planOf(const QCommandLineParser& arguments)
{
    const Result<Rule> rule = arguments.isSet(u"rule"_s) ? parseRule(arguments.value(u"rule"_s).toStdString()) : Rule();
    if (const Result<void> searchable = rule ? checkSearchable(*rule) : std::unexpected(rule.error()); !searchable)
        return std::unexpected(failure(u"--rule"_s, searchable.error()));
    const Result<SoupSymmetry> symmetry = arguments.isSet(u"symmetry"_s)
                                              ? soupSymmetryNamed(arguments.value(u"symmetry"_s).toStdString())
                                              : SoupSymmetry();
    if (!symmetry)
        return std::unexpected(wrongUsage(toText(symmetry.error())));
    const std::string root = arguments.isSet(u"seed"_s) ? arguments.value(u"seed"_s).toStdString() : randomRoot();
    if (const Result<void> isRoot = checkRoot(root); !isRoot)
        return std::unexpected(wrongUsage(toText(isRoot.error())));
    const auto first = soupNumberOption(arguments, u"first"_s, 0);
    const auto count = first ? soupNumberOption(arguments, u"soups"_s, soupLimit) : first;
    if (!count)
        return std::unexpected(count.error());
    return SearchPlan{*rule, *symmetry, root, {*first, std::min(*first + *count, soupLimit)}};
}

/// Why the plan's search cannot have made this haul. Empty if it can.
QString conflictOf(const Haul& haul, const SearchPlan& plan)
{
    if (const Result<void> alike = haul.checkSameKind(plan.emptyHaul()); !alike)
        return toText(alike.error());
    SoupRanges planned;
    planned.add(plan.range);
    for (const auto& [root, ranges] : haul.soups) {
        for (const SoupRange& part : ranges.parts()) {
            if (const SoupRange other = root == plan.root ? planned.firstMissing(part) : part; !other.isEmpty()) {
                return Cli::tr("It has soups %1 of root %2.")
                    .arg(QString::fromStdString(other.text()), QString::fromStdString(root));
            }
        }
    }
    return {};
}

ExitCode resume(SearchJob& job, const QString& fileName, bool mayAdoptRoot)
{
    const Result<Haul> haul = readHaulFile(toPath(fileName));
    if (haul && mayAdoptRoot)
        job.plan.root = haul->soups.begin()->first;
    if (const QString conflict = haul ? conflictOf(*haul, job.plan) : toText(haul.error()); !conflict.isEmpty()) {
        return failure(
            fileName,
            Cli::tr("This search cannot resume the file. %1 Write to another file, or give --force.").arg(conflict));
    }
    job.earlier = haul->soupCount() > 0 ? *haul : job.plan.emptyHaul();
    return ExitCode::Success;
}

QString progressText(const Search& search, const SearchJob& job, double seconds)
{
    const QLocale locale;
    const qint64 soups = search.soupCount();
    const QString done = job.plan.range.end == soupLimit
                             ? locale.toString(soups)
                             : locale.toString(soups) + u'/' + locale.toString(qint64{job.plan.range.size()});
    return Cli::tr("Soups: %1   A second: %2   Kinds of object: %3")
        .arg(done, locale.toString(static_cast<double>(soups - job.earlier.soupCount()) / seconds, 'f', 0),
             locale.toString(static_cast<qint64>(search.kindCount())));
}

QStringList haulAsLines(const Haul& haul, const CodeNamer& namer)
{
    QStringList lines;
    const std::vector<const Haul::Entry*> entries = haul.commonestFirst();
    const qsizetype countWidth = entries.empty() ? 0 : QString::number(entries.front()->second.count).size();
    for (const Haul::Entry* entry : entries) {
        const auto& [code, find] = *entry;
        const QString seed = find.samples.empty() ? QString() : QString::fromStdString(find.samples.front().seed());
        const QStringList columns{QString::number(find.count).rightJustified(countWidth),
                                  QString::fromStdString(namer.nameOf(code)).leftJustified(26),
                                  QString::fromStdString(code).leftJustified(24), seed};
        lines.append(columns.join(u"  "));
    }
    return lines;
}

} // namespace

QCommandLineOption replaceHaulOption()
{
    return {u"force"_s, Cli::tr("Replace HAUL even if soups in it are lost.")};
}

QList<QCommandLineOption> searchOptions()
{
    return {{u"rule"_s, Cli::tr("The rule. The default is B3/S23."), Cli::tr("RULE")},
            {u"symmetry"_s, Cli::tr("C1 (the default), D2_+1, D8_1 or another of Catagolue's."), u"S"_s},
            {u"seed"_s, Cli::tr("The root of the soups' seeds. The default is that of HAUL, or a random one."),
             Cli::tr("ROOT")},
            {u"first"_s, Cli::tr("The number of the first soup. The default is 0."), u"I"_s},
            {u"soups"_s, Cli::tr("How many soups to search. The default is to go on until Ctrl+C."), u"N"_s},
            {{u"o"_s, u"output"_s}, Cli::tr("Keep the haul in this file, or resume it from there."), Cli::tr("HAUL")},
            replaceHaulOption(),
            {u"json"_s, Cli::tr("Prints the haul as one JSON object.")}};
}

std::expected<SearchJob, ExitCode> prepareSearch(const QCommandLineParser& arguments)
{
    const auto plan = planOf(arguments);
    if (!plan)
        return std::unexpected(plan.error());
    SearchJob job{*plan, plan->emptyHaul()};
    if (!arguments.isSet(u"output"_s))
        return job;

    const QString fileName = arguments.value(u"output"_s);
    job.file.emplace(toPath(fileName));
    if (holdsData(job.file->path())) {
        const bool isForced = arguments.isSet(replaceHaulOption());
        if (!isForced && resume(job, fileName, !arguments.isSet(u"seed"_s)) != ExitCode::Success)
            return std::unexpected(ExitCode::Failure);
    }
    if (std::error_code unknown; std::filesystem::is_other(job.file->path(), unknown))
        return std::unexpected(
            failure(fileName, Cli::tr("A haul is saved again and again, so it needs a plain file.")));
    if (const Result<void> saved = job.file->save(job.earlier); !saved)
        return std::unexpected(failure(fileName, saved.error()));
    return job;
}

ExitCode superviseSearch(Search& search, SearchJob& job, const QCommandLineParser& arguments,
                         const std::function<bool()>& advance)
{
    const CtrlC ctrlC;
    const Stopwatch stopwatch;
    std::future<Catalogue> catalogue = std::async(std::launch::async, builtInCatalogue);
    std::optional<ProgressLine> progress(std::in_place);
    QStringList warnings;
    Result<void> saved;
    const auto save = [&] {
        if (job.file)
            saved = job.file->save(search.haul());
    };
    const auto warn = [&](const QString& text) {
        progress.emplace();
        printWarning({}, warnings.emplace_back(text));
    };

    Stopwatch sinceSave;
    Stopwatch sinceLook;
    bool isStopping = false;
    for (bool hasEnded = false; !hasEnded;) {
        hasEnded = advance();
        if (!hasEnded && sinceLook.seconds() < 0.05)
            continue;
        sinceLook = {};
        // A launcher follows its request to stop with a kill, so what there is gets saved at once.
        const bool mustStop = !isStopping && (ctrlC.token().stop_requested() || !saved);
        if (mustStop) {
            isStopping = true;
            search.stop();
        }
        if (mustStop || sinceSave.seconds() >= HaulFile::secondsBetweenSaves) {
            save();
            sinceSave = {};
        }
        if (warnings.isEmpty() && search.mostlyExplodes())
            warn(Cli::tr("Most soups explode under this rule, so the search is slow and will find little."));
        if (progress->isEnabled())
            progress->show(progressText(search, job, stopwatch.seconds()));
    }
    const double seconds = stopwatch.seconds();
    save();

    const bool isCutShort = job.plan.range.end < soupLimit && !search.isComplete();
    if (isCutShort)
        warn(Cli::tr("Interrupted after %1 of %2 soups.").arg(search.soupCount()).arg(job.plan.range.size()));
    progress.reset();
    printHaul(search.haul(), catalogue.get(), seconds, warnings, arguments);
    if (!saved)
        return failure(toFileName(job.file->path()), saved.error());
    if (const auto error = search.error())
        return failure({}, *error);
    return isCutShort ? ExitCode::Failure : ExitCode::Success;
}

void printHaul(const Haul& haul, const Catalogue& catalogue, double seconds, const QStringList& warnings,
               const QCommandLineParser& arguments)
{
    const CodeNamer namer(haul.rule, catalogue);
    if (arguments.isSet(u"json"_s)) {
        QJsonObject json = QJsonObject::fromVariantMap(haulAsMap(haul, namer));
        json.insert(u"seconds", seconds);
        json.insert(u"warnings", QJsonArray::fromStringList(warnings));
        printJson(json);
        return;
    }
    const QLocale locale;
    QStringList lines = haulAsLines(haul, namer);
    lines.append(Cli::tr("%1 %2. Soups: %3. Objects: %4. Kinds of object: %5. Seconds: %6.")
                     .arg(QString::fromStdString(haul.rule.name()),
                          QString::fromStdString(std::string(haul.symmetry.name)),
                          locale.toString(qint64{haul.soupCount()}), locale.toString(qint64{haul.objectCount()}),
                          locale.toString(static_cast<qint64>(haul.finds.size())), locale.toString(seconds, 'f', 1)));
    print(lines.join(u'\n'));
}

} // namespace vivarium::cli
