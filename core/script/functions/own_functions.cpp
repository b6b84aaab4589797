// The module `vivarium`.

#include "core/analysis/census.h"
#include "core/formats/builtin/builtin_patterns.h"
#include "core/script/functions/arguments.h"
#include "core/script/functions/functions.h"

#include <QFileInfo>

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

QVariantMap describe(const Identity& identity)
{
    const auto ofVelocity = [&](std::int64_t value) {
        return identity.velocity ? QVariant(qint64{value}) : QVariant();
    };
    const Velocity velocity = identity.velocity.value_or(Velocity());
    return {{u"kind"_s, textOrNothing(kindId(identity.kind))},
            {u"name"_s, textOrNothing(identity.name)},
            {u"apgcode"_s, textOrNothing(identity.apgcode)},
            {u"period"_s, ofVelocity(velocity.period)},
            {u"dx"_s, ofVelocity(velocity.displacement.x)},
            {u"dy"_s, ofVelocity(velocity.displacement.y)},
            {u"onset"_s, identity.onset ? QVariant(qint64{*identity.onset}) : QVariant()}};
}

void identifySubject(Runtime& runtime, Call& call)
{
    call.giveValue(describe(need(identify(subjectOf(runtime, call), namesOfPatterns(), runtime.job()))));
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

void renderLayer(Runtime& runtime, Call& call)
{
    constexpr int mostFrames = 100'000;
    const auto within = [&call](int index, int usual, int lowest, int highest) {
        const std::int64_t value = call.integerOr(index, usual);
        if (value < lowest || value > highest)
            throw Fault{Script::tr("Argument %1 must be from %2 to %3.").arg(index + 1).arg(lowest).arg(highest)};
        return static_cast<int>(value);
    };
    const QString path = QFileInfo(call.text(0)).absoluteFilePath();
    const int pixels = within(1, 0, 0, Camera::maxCellSize);
    need(runtime.renderer()({runtime.board().world(), toPath(path),
                             pixels > 0 ? std::optional(Zoom{pixels, 0}) : std::nullopt, within(2, 1, 1, mostFrames),
                             within(3, 1, 1, INT32_MAX)},
                            runtime.job()));
}

} // namespace

std::vector<Function> ownFunctions()
{
    return {{"identify", identifySubject, Function::OurOwn},
            {"census", censusOfSubject, Function::OurOwn},
            {"apgcode", apgcodeOfSubject, Function::OurOwn},
            {"render", renderLayer, Function::OurOwn}};
}

} // namespace vivarium::script
