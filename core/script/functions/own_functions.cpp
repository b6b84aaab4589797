// The module `vivarium`.

#include "core/analysis/census.h"
#include "core/base/text.h"
#include "core/editing/marking.h"
#include "core/editing/rule_change.h"
#include "core/formats/builtin/builtin_patterns.h"
#include "core/rules/history_states.h"
#include "core/script/functions/arguments.h"
#include "core/script/functions/functions.h"
#include "core/search/finds.h"
#include "core/search/search.h"

#include <QDir>

#include <algorithm>

namespace vivarium::script {

using namespace Qt::StringLiterals;

namespace {

const Catalogue& namesOfPatterns()
{
    static const Catalogue catalogue = builtInCatalogue();
    return catalogue;
}

/// The listed cells under the layer's rule, or with no list the layer's own.
World subjectOf(Runtime& runtime, Call& call)
{
    Board& board = runtime.board();
    return call.has(0) ? World{CellList(call, 0).patternOn(board), board.rule(), 0} : board.world();
}

QVariant textOrNothing(std::string_view text)
{
    return text.empty() ? QVariant() : QVariant(QString::fromUtf8(text));
}

QVariant countOrNothing(std::optional<std::int64_t> count)
{
    return count ? QVariant(qint64{*count}) : QVariant();
}

QVariantMap describe(const Identity& identity)
{
    const auto ofVelocity = [&](std::int64_t value) {
        return identity.velocity ? QVariant(qint64{value}) : QVariant();
    };
    const Velocity velocity = identity.velocity.value_or(Velocity());
    return {{u"kind"_s, textOrNothing(kindId(identity.kind))}, {u"name"_s, textOrNothing(identity.name)},
            {u"apgcode"_s, textOrNothing(identity.apgcode)},   {u"period"_s, ofVelocity(velocity.period)},
            {u"dx"_s, ofVelocity(velocity.displacement.x)},    {u"dy"_s, ofVelocity(velocity.displacement.y)},
            {u"onset"_s, countOrNothing(identity.onset)}};
}

QVariantMap describe(const Measures& measures)
{
    const auto ratio = [](std::optional<double> value) { return value ? QVariant(*value) : QVariant(); };
    const auto [x, y, width, height] = measures.bounds;
    const RuleSpan rules = measures.rules.inOwnFamily.value_or(RuleSpan());
    return {{u"mod"_s, countOrNothing(measures.mod)},
            {u"volatility"_s, ratio(measures.volatility)},
            {u"bounds"_s, QVariantList{qint64{x}, qint64{y}, qint64{width}, qint64{height}}},
            {u"minPopulation"_s, qint64{measures.minPopulation}},
            {u"maxPopulation"_s, qint64{measures.maxPopulation}},
            {u"minRule"_s, textOrNothing(rules.min)},
            {u"maxRule"_s, textOrNothing(rules.max)}};
}

int integerWithin(Call& call, int index, int usual, int lowest, int highest)
{
    const std::int64_t value = call.integerOr(index, usual);
    if (value < lowest || value > highest)
        throw Fault{Script::tr("Argument %1 must be from %2 to %3.").arg(index + 1).arg(lowest).arg(highest)};
    return static_cast<int>(value);
}

void identifySubject(Runtime& runtime, Call& call)
{
    const SearchLimits limits = SearchLimits::usual().times(integerWithin(call, 1, 1, 1, SearchLimits::mostTimes));
    const auto [identity, measures] =
        need(identifyAndMeasure(subjectOf(runtime, call), namesOfPatterns(), runtime.job(), limits));
    QVariantMap answer = describe(measures.value_or(Measures()));
    if (!measures)
        std::ranges::fill(answer, QVariant());
    answer.insert(describe(identity));
    QVariantList directions;
    for (const Velocity& velocity : identity.directions)
        directions << textOrNothing(velocity.directionText(identity.tiling).english());
    answer.insert(u"directions"_s, directions);
    answer.insert(u"firingPeriod"_s, countOrNothing(identity.firingPeriod));
    answer.insert(u"limitMetAfter"_s, countOrNothing(identity.limitMetAfter));
    call.giveValue(answer);
}

void apgcodeOfSubject(Runtime& runtime, Call& call)
{
    call.giveValue(textOrNothing(need(identify(subjectOf(runtime, call), {}, runtime.job())).apgcode));
}

void censusOfSubject(Runtime& runtime, Call& call)
{
    const Census census = need(takeCensus(subjectOf(runtime, call), namesOfPatterns(), runtime.job()));
    QVariantList objects;
    for (const Tally& tally : census.objects) {
        QVariantMap object = describe(tally.identity);
        object.insert(u"count"_s, qint64{std::ssize(tally.places)});
        objects << object;
    }
    call.giveValue(QVariantMap{{u"lifespan"_s, qint64{census.lifespan}}, {u"objects"_s, objects}});
}

void searchSoupsOfRule(Runtime& runtime, Call& call)
{
    const auto soupNumber = [&](int index) {
        const std::int64_t value = index == 0 ? call.integer(index) : call.integerOr(index, 0);
        if (value < 0 || value > search::soupLimit / 2)
            throw Fault{
                Script::tr("Argument %1 must be from %2 to %3.").arg(index + 1).arg(0).arg(search::soupLimit / 2)};
        return value;
    };
    const search::SearchPlan plan{runtime.board().rule().withTopology({}),
                                  need(search::soupSymmetryNamed(call.has(1) ? call.bytes(1) : "C1")),
                                  call.has(2) ? std::string(call.bytes(2)) : search::randomRoot(),
                                  {soupNumber(3), soupNumber(3) + soupNumber(0)}};
    need(search::checkSearchable(plan.rule));
    need(search::checkRoot(plan.root));
    const Job job = runtime.job();
    search::Search search(plan, plan.emptyHaul(), search::Search::usualThreads());
    while (!search.waitFor(std::chrono::milliseconds(50))) {
        if (job.isCancelled())
            throw Abort{};
    }
    if (const auto error = search.error())
        raise(*error);
    call.giveValue(search::haulAsMap(search.haul(), {plan.rule, namesOfPatterns()}));
}

void cellsOfSoup(Runtime& /*runtime*/, Call& call)
{
    const search::SoupSymmetry symmetry = need(search::soupSymmetryNamed(call.has(1) ? call.bytes(1) : "C1"));
    Numbers list;
    for (const Cell& cell : Pattern::fromCells(search::soupCells(call.bytes(0), symmetry)).cells())
        list.insert(list.end(), {cell.position.x, cell.position.y});
    call.giveNumbers(list);
}

/// A library pattern by its English name or its file's, whatever the case and punctuation.
void cellsOfBuiltIn(Runtime& /*runtime*/, Call& call)
{
    const auto keyOf = [](QString name) {
        return name.removeIf([](QChar c) { return !c.isLetterOrNumber(); }).toLower();
    };
    const QString wanted = call.text(0);
    const QString key = keyOf(wanted);
    QFileInfoList files;
    for (const Shelf& shelf : builtInShelves())
        files << QDir(shelf.folder).entryInfoList(QDir::Files);
    const auto read = [](const QFileInfo& file) { return need(readBuiltIn(file.filePath())).file; };

    // Files' names come first, as comparing them takes no reading.
    auto found = std::ranges::find(files, key, [&](const QFileInfo& file) { return keyOf(file.baseName()); });
    if (found == files.end()) {
        found = std::ranges::find(
            files, key, [&](const QFileInfo& file) { return keyOf(QString::fromStdString(read(file).metadata.name)); });
    }
    if (found == files.end())
        throw Fault{Script::tr("The library has no pattern called “%1”.").arg(wanted)};
    giveCellsOf(call, read(*found).world);
}

void renderLayer(Runtime& runtime, Call& call)
{
    constexpr int mostFrames = 100'000;
    const QString path = QFileInfo(call.text(0)).absoluteFilePath();
    const int pixels = integerWithin(call, 1, 0, 0, Camera::maxCellSize);
    need(runtime.renderer()({runtime.board().world(), toPath(path),
                             pixels > 0 ? std::optional(Zoom{pixels, 0}) : std::nullopt,
                             integerWithin(call, 2, 1, 1, mostFrames), integerWithin(call, 3, 1, 1, INT32_MAX)},
                            runtime.job()));
}

DocumentState layerWithSelection(Runtime& runtime, const std::optional<Rect>& area)
{
    return {runtime.board().world(), area ? Pattern::filled(*area) : Pattern()};
}

void clearTrailsOfLayer(Runtime& runtime, Call& /*call*/)
{
    Sheet& sheet = runtime.sheet();
    sheet.setPattern(need(withoutTrails(layerWithSelection(runtime, sheet.selection()))).world.pattern);
}

void markSelectedCells(Runtime& runtime, Call& call)
{
    const Marking marking = call.flagOr(0, false) ? Marking::WholeArea : Marking::LiveCells;
    Sheet& sheet = runtime.sheet();
    sheet.setPattern(need(withSelectionMarked(layerWithSelection(runtime, selectionOf(sheet)), marking)).world.pattern);
}

void unmarkSelectedCells(Runtime& runtime, Call& /*call*/)
{
    Sheet& sheet = runtime.sheet();
    sheet.setPattern(need(withSelectionUnmarked(layerWithSelection(runtime, selectionOf(sheet)))).world.pattern);
}

void convertLayer(Runtime& runtime, Call& call)
{
    const std::string name = lowerCase(call.bytes(0));
    if (name != "plain" && name != "history" && name != "super")
        throw Fault{Script::tr("The form must be “plain”, “History” or “Super”.")};
    const Annotation form = name == "plain"   ? Annotation::None
                            : name == "super" ? Annotation::Super
                                              : Annotation::History;
    const World converted = need(convertedTo({runtime.board().world()}, form)).world;
    runtime.sheet().setPattern(converted.pattern);
    runtime.sheet().setRule(converted.rule);
}

void countLiveCells(Runtime& runtime, Call& call)
{
    Board& board = runtime.board();
    giveBig(call, board.rule().annotated() ? livePopulationOf(board.pattern(), board.rule()) : board.population());
}

} // namespace

std::vector<Function> ownFunctions()
{
    return {{"identify", identifySubject, Function::OurOwn},
            {"census", censusOfSubject, Function::OurOwn},
            {"apgcode", apgcodeOfSubject, Function::OurOwn},
            {"search", searchSoupsOfRule, Function::OurOwn},
            {"library", cellsOfBuiltIn, Function::OurOwn},
            {"soup", cellsOfSoup, Function::OurOwn},
            {"render", renderLayer, Function::OurOwn},
            {"cleartrails", clearTrailsOfLayer, Function::OurOwn | Function::Redraws},
            {"mark", markSelectedCells, Function::OurOwn | Function::Redraws},
            {"unmark", unmarkSelectedCells, Function::OurOwn | Function::Redraws},
            {"convert", convertLayer, Function::OurOwn | Function::Redraws},
            {"getlivepop", countLiveCells, Function::OurOwn}};
}

} // namespace vivarium::script
