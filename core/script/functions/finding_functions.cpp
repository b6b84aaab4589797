// Find, Replace and Compare, in the module `vivarium`.

#include "core/editing/finding/comparison.h"
#include "core/editing/finding/find.h"
#include "core/editing/finding/replacing.h"
#include "core/script/functions/arguments.h"
#include "core/script/functions/functions.h"

#include <algorithm>

namespace vivarium::script {

using namespace Qt::StringLiterals;

namespace {

constexpr std::size_t mostListedMatches = 1'000'000;

/// The listed cells, under the layer's rule and in its generation.
World listedWorld(Runtime& runtime, Call& call, int index)
{
    Board& board = runtime.board();
    return {CellList(call, index).patternOn(board), board.rule(), board.generation()};
}

Matches matchesInLayer(Runtime& runtime, Call& call)
{
    const World part = listedWorld(runtime, call, 0);
    return need(findCopies(runtime.board().world(), part, runtime.job()));
}

std::vector<Match> everyMatch(const Matches& matches)
{
    if (matches.count() > toBigUnsigned(mostListedMatches)) {
        throw Fault{Script::tr("There are %1 matches, and a list can hold a million.")
                        .arg(QString::fromStdString(matches.count().get_str()))};
    }
    return matches.list(mostListedMatches);
}

QVariantMap describeBox(const Rect& box)
{
    return {{u"x"_s, qint64{box.x}},
            {u"y"_s, qint64{box.y}},
            {u"width"_s, qint64{box.width}},
            {u"height"_s, qint64{box.height}}};
}

/// Like `g.getpop`, a count that may pass 64 bits is text; but only when it does.
QVariant countValue(const BigInt& count)
{
    const std::optional<std::int64_t> small = toInt64(count);
    return small ? QVariant(qint64{*small}) : QVariant(QString::fromStdString(count.get_str()));
}

void findInLayer(Runtime& runtime, Call& call)
{
    const Matches matches = matchesInLayer(runtime, call);
    QVariantList list;
    for (const Match& match : everyMatch(matches)) {
        QVariantMap entry = describeBox(match.box);
        entry.insert(u"orientation"_s, QString::fromStdString(matches.guiseOf(match).pose.id()));
        entry.insert(u"phase"_s, qint64{matches.guiseOf(match).phase});
        list << entry;
    }
    call.giveValue(list);
}

void replaceInLayer(Runtime& runtime, Call& call)
{
    const Replacement replacement{listedWorld(runtime, call, 1)};
    const Matches matches = matchesInLayer(runtime, call);
    std::optional<Match> only;
    if (call.has(2)) {
        const Point corner{call.integer(2), call.integer(3)};
        const std::vector<Match> all = everyMatch(matches);
        const auto found = std::ranges::find(all, corner, [](const Match& match) { return match.box.topLeft(); });
        if (found == all.end()) {
            call.giveInteger(0);
            return;
        }
        only = *found;
    }
    if (matches.count() > 0)
        runtime.sheet().setPattern(
            need(replaced({matches.world()}, matches, only, replacement, runtime.job())).world.pattern);
    call.giveValue(countValue(only ? BigInt(1) : matches.count()));
}

void compareWithLayer(Runtime& runtime, Call& call)
{
    const World there = listedWorld(runtime, call, 0);
    const Comparison comparison =
        need(compareWorlds(runtime.board().world(), there, call.flagOr(1, true), runtime.job()));
    QVariantList places;
    for (const Rect& place : comparison.places)
        places << describeBox(place);
    call.giveValue(QVariantMap{{u"dx"_s, qint64{comparison.shift.x}},
                               {u"dy"_s, qint64{comparison.shift.y}},
                               {u"here"_s, countValue(comparison.onlyHere.population())},
                               {u"there"_s, countValue(comparison.onlyThere.population())},
                               {u"changed"_s, countValue(comparison.changed.population())},
                               {u"places"_s, places}});
}

} // namespace

std::vector<Function> findingFunctions()
{
    return {{"find", findInLayer, Function::OurOwn},
            {"replace", replaceInLayer, Function::OurOwn | Function::Redraws},
            {"compare", compareWithLayer, Function::OurOwn}};
}

} // namespace vivarium::script
