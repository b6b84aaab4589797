#include "core/session/explaining.h"

#include "core/rules/square.h"

#include <QCoreApplication>
#include <QStringList>

#include <bit>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

struct Explaining {
    Q_DECLARE_TR_FUNCTIONS(Explaining)
};

QString stateInWords(const Rule& rule, State state)
{
    const std::string_view name = rule.nameOf(state);
    return name.empty() ? Explaining::tr("state %1").arg(state)
                        : Explaining::tr("state %1, %2").arg(state).arg(QString::fromUtf8(name));
}

QString fateInWords(const Reason& reason, const Rule& rule)
{
    if (reason.cause > Reason::Cause::Block) {
        return (reason.next == reason.now ? Explaining::tr("it stays in %1") : Explaining::tr("it goes to %1"))
            .arg(stateInWords(rule, reason.next));
    }
    if (rule.isAlive(reason.next))
        return rule.isAlive(reason.now) ? Explaining::tr("it survives") : Explaining::tr("it is born");
    if (!rule.isAlive(reason.now))
        return Explaining::tr("it stays dead");
    return rule.decays() && reason.next > 1 ? Explaining::tr("it starts to die") : Explaining::tr("it dies");
}

QString causeInWords(const Reason& reason)
{
    QString neighbours = reason.count == 1 ? Explaining::tr("1 live neighbour")
                                           : Explaining::tr("%L1 live neighbours").arg(reason.count);
    switch (reason.cause) {
    case Reason::Cause::Count:
    case Reason::Cause::Decay:
        return neighbours;
    case Reason::Cause::TooFew:
        return Explaining::tr("%1, too few").arg(neighbours);
    case Reason::Cause::TooMany:
        return Explaining::tr("%1, too many").arg(neighbours);
    case Reason::Cause::Arrangement:
        return Explaining::tr("%1, in this arrangement").arg(neighbours);
    case Reason::Cause::Weights:
        return Explaining::tr("The weights in its neighbourhood add up to %L1").arg(reason.count);
    case Reason::Cause::Block:
        return Explaining::tr("Its block of four, with %1 alive, is replaced as a whole").arg(reason.count);
    case Reason::Cause::TableLine:
        return Explaining::tr("Line %1 of the table matches, “%2”")
            .arg(reason.lineNumber)
            .arg(QString::fromStdString(reason.line).left(120));
    case Reason::Cause::NoTableLine:
        return Explaining::tr("No line of the table matches");
    case Reason::Cause::States:
        break;
    }
    return Explaining::tr("With its neighbours in these states");
}

/// As in "2 or 3", or "1, 3 or 5 to 8".
QString countsInWords(const std::vector<RangeRule::Interval>& counts)
{
    constexpr int mostParts = 12;
    QStringList parts;
    for (const auto& [lowest, highest] : mergedIntervals(counts)) {
        if (highest > lowest + 1)
            parts << Explaining::tr("%L1 to %L2").arg(lowest).arg(highest);
        for (int count = lowest; count <= highest && highest <= lowest + 1; ++count)
            parts << u"%L1"_s.arg(count);
    }
    if (parts.size() > mostParts)
        return parts.mid(0, mostParts).join(u", "_s) + u", …"_s;
    const QString last = parts.takeLast();
    return parts.isEmpty() ? last : Explaining::tr("%1 or %2").arg(parts.join(u", "_s), last);
}

QString listsInWords(const RangeRule::Lists& lists)
{
    const QString birth =
        lists.birth.empty() ? Explaining::tr("No cell is ever born.")
                            : Explaining::tr("A dead cell is born if its count is %1.").arg(countsInWords(lists.birth));
    const QString survival = lists.survival.empty()
                                 ? Explaining::tr("No live cell survives.")
                                 : Explaining::tr("A live cell survives if its count is %1, and otherwise dies.")
                                       .arg(countsInWords(lists.survival));
    return birth + u' ' + survival;
}

QString countingInWords(const QString& counted, const RangeRule::Lists& even,
                        const std::optional<RangeRule::Lists>& odd, int states)
{
    QStringList sentences{counted, listsInWords(even)};
    if (odd)
        sentences << Explaining::tr("That holds in even generations. In odd ones: %1").arg(listsInWords(*odd));
    if (states > 2)
        sentences << Explaining::tr(
                         "Dying takes more generations (%1), in which the cell is not alive and cannot be born.")
                         .arg(states - 2);
    if (holds(even.birth, 0) && states == 2)
        sentences << Explaining::tr("Empty space comes alive, so what is shown is the cells that differ from it.");
    return sentences.join(u' ');
}

std::optional<RangeRule::Lists> listsOfTable(const NeighbourTable& table, Neighbourhood neighbourhood)
{
    const std::optional<NeighbourCounts> counts = countsOf(table, neighbourhood);
    if (!counts)
        return std::nullopt;
    RangeRule::Lists lists;
    for (int count = 0; count <= 8; ++count) {
        if (((counts->birth >> count) & 1) != 0)
            lists.birth.push_back({count, count});
        if (((counts->survival >> count) & 1) != 0)
            lists.survival.push_back({count, count});
    }
    return lists;
}

QString neighboursCounted(int neighbours)
{
    return Explaining::tr("Each cell counts how many of its %L1 neighbours are alive.").arg(neighbours);
}

QString familyInWords(const NeighbourRule& rule)
{
    const auto even = listsOfTable(rule.table, rule.neighbourhood);
    const auto odd = rule.oddTable ? listsOfTable(*rule.oddTable, rule.neighbourhood) : std::nullopt;
    if (!even || (rule.oddTable && !odd))
        return Explaining::tr(
            "What becomes of a cell depends on which of its neighbours are alive, and not only on how many.");
    return countingInWords(neighboursCounted(std::popcount(square::neighbours(rule.neighbourhood))), *even, odd,
                           rule.states);
}

QString familyInWords(const RangeRule& rule)
{
    const bool isWeighted = rule.shape == RangeRule::Shape::Gaussian || rule.shape == RangeRule::Shape::Weighted;
    QString counted =
        isWeighted
            ? Explaining::tr("Each cell's count is the sum of the weights of the live cells within a distance of %1.")
                  .arg(rule.range)
            : neighboursCounted(rule.totals().highest);
    if (rule.countsCentre)
        counted += u' ' + Explaining::tr("A live cell counts itself too.");
    return countingInWords(counted, {rule.birth, rule.survival}, rule.odd, rule.states);
}

QString familyInWords(const BlockRule& /*rule*/)
{
    return Explaining::tr("The grid is cut into blocks of four cells, and each is replaced as a whole. The cuts move "
                          "by one cell in each generation.");
}

QString familyInWords(const TreeRule& rule)
{
    if (rule.base)
        return ruleInWords(*rule.base) + u' ' +
               Explaining::tr("The further states are trails, marks, or cells that act on their neighbours.");
    return Explaining::tr("A table gives each cell's next state, of %1, from its own and its neighbours'.")
        .arg(rule.tree->states);
}

} // namespace

QString reasonInWords(const Reason& reason, const Rule& rule)
{
    if (reason.cause == Reason::Cause::Decay) {
        return reason.next == 0 ? Explaining::tr("It is dying, and is gone next, whatever its neighbours do.")
                                : Explaining::tr("It is dying, and goes on with that, whatever its neighbours do.");
    }
    return Explaining::tr("%1: %2.").arg(causeInWords(reason), fateInWords(reason, rule));
}

QString ruleInWords(const Rule& rule)
{
    return rule.visit([](const auto& family) { return familyInWords(family); });
}

} // namespace vivarium
