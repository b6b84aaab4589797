#include "ui/panels/analysis/finding.h"

#include "core/session/wording.h"

namespace vivarium {

using namespace Qt::StringLiterals;

Finding Finding::of(const MeasuredIdentity& found, const World& world)
{
    const auto& [identity, measures] = found;
    const QString onset = formatNumber(world.generation + toBig(identity.onset.value_or(0)));
    const QString kind =
        identity.kind == Kind::Dies ? tr("Dies at generation %1").arg(onset) : toText(identity.summary());
    Finding finding{
        .title = kind, .pictured = world, .tallyHeading = tr("Fired in each period"), .tallies = identity.fires};
    if (!identity.name.empty()) {
        finding.title = nameOf(identity);
        finding.detail = kind;
    }
    if (identity.limitMetAfter) {
        finding.mayGoOn = true;
        finding.detail = tr("The search met its limit at generation %1. "
                            "By then the pattern had not been seen to repeat, to grow steadily or to die.")
                             .arg(formatNumber(world.generation + toBig(*identity.limitMetAfter)));
    } else if (identity.kind == Kind::Unknown) {
        finding.detail = tr("It was not seen to repeat, to grow steadily or to die. "
                            "A census can tell what it becomes.");
    }

    QList<Fact>& facts = finding.facts;
    if (identity.velocity && identity.onset.value_or(0) > 0)
        facts.append({tr("From generation"), onset});
    if (identity.velocity && identity.kind != Kind::StillLife)
        facts.append({tr("Period"), formatNumber(toBig(identity.velocity->period))});
    facts << factsOf(identity, measures);
    if (measures && identity.kind != Kind::StillLife)
        finding.periodMap = measures->periodMap;
    return finding;
}

Finding Finding::of(const Census& census, const World& world)
{
    const BigInt generation = world.generation + toBig(census.lifespan);
    std::size_t count = 0;
    for (const Tally& tally : census.objects)
        count += tally.places.size();
    const QString title = census.objects.empty() ? tr("Dies at generation %1")
                          : census.lifespan == 0 ? tr("Settled by generation %1")
                                                 : tr("Settles at generation %1");
    QList<Fact> facts{{tr("Objects"), formatNumber(toBigUnsigned(count))}};
    if (census.lifespan > 0)
        facts.prepend({tr("Lifespan"), formatNumber(toBig(census.lifespan))});
    return {.title = title.arg(formatNumber(generation)),
            .detail = census.objects.empty() ? QString() : tr("Choose a row to see those objects."),
            .pictured = world,
            .facts = facts,
            .tallyHeading = tr("Object"),
            .tallies = census.objects,
            .tallyGeneration = generation};
}

Finding Finding::of(const Error& error, const World& world)
{
    if (error.code == ErrorCode::Cancelled)
        return {.title = tr("Cancelled"), .pictured = world};
    return {.title = tr("No answer"), .detail = toText(error), .pictured = world, .mayGoOn = isCensusLimit(error)};
}

QString Finding::captionOf(const Identity& identity)
{
    QStringList parts;
    if (!identity.name.empty())
        parts << nameOf(identity);
    if (identity.velocity && (parts.isEmpty() || !identity.travels()))
        parts << toText(identity.summary());
    if (identity.travels())
        parts << toText(identity.speedText());
    return parts.join(u"  ·  "_s);
}

} // namespace vivarium
