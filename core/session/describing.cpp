#include "core/session/describing.h"

#include "core/session/wording.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace vivarium {

namespace {

/// With their speeds, if those differ.
QString directionsOf(const Identity& gun)
{
    const auto speedOf = [&gun](const Velocity& velocity) { return toText(velocity.speedText(gun.tiling)); };
    const bool hasOneSpeed = std::ranges::all_of(
        gun.directions, [&](const Velocity& velocity) { return speedOf(velocity) == speedOf(gun.directions.front()); });
    QStringList directions;
    for (const Velocity& velocity : gun.directions) {
        const QString direction = toText(velocity.directionText(gun.tiling));
        directions << (hasOneSpeed ? direction : QStringLiteral("%1 (%2)").arg(direction, speedOf(velocity)));
    }
    directions.removeDuplicates();
    return directions.join(QStringLiteral(", "));
}

QList<Fact> factsOfMeasures(const Measures& measures, Kind kind)
{
    const auto number = [](std::int64_t value) { return formatNumber(toBig(value)); };
    QList<Fact> facts;
    if (measures.volatility && measures.strictVolatility && kind != Kind::StillLife) {
        facts.append({QCoreApplication::translate("Facts", "Volatility"),
                      QCoreApplication::translate("Facts", "%1, strict %2")
                          .arg(QLocale().toString(*measures.volatility, 'f', 2),
                               QLocale().toString(*measures.strictVolatility, 'f', 2))});
    }
    facts.append({QCoreApplication::translate("Facts", "Bounding box"),
                  QStringLiteral("%1 × %2").arg(number(measures.bounds.width), number(measures.bounds.height))});
    facts.append({QCoreApplication::translate("Facts", "Population"),
                  measures.minPopulation == measures.maxPopulation
                      ? number(measures.minPopulation)
                      : QCoreApplication::translate("Facts", "%1 to %2")
                            .arg(number(measures.minPopulation), number(measures.maxPopulation))});
    if (const auto& span = measures.rules.inOwnFamily) {
        facts.append({QCoreApplication::translate("Facts", "Minimum rule"), QString::fromStdString(span->min)});
        facts.append({QCoreApplication::translate("Facts", "Maximum rule"), QString::fromStdString(span->max)});
    }
    if (const auto& span = measures.rules.isotropic) {
        facts.append({QCoreApplication::translate("Facts", "Isotropic minimum"), QString::fromStdString(span->min)});
        facts.append({QCoreApplication::translate("Facts", "Isotropic maximum"), QString::fromStdString(span->max)});
    }
    return facts;
}

} // namespace

QList<Fact> factsOf(const Identity& identity, const std::optional<Measures>& measures)
{
    QList<Fact> facts;
    if (measures && measures->mod && identity.kind != Kind::StillLife)
        facts.append({QCoreApplication::translate("Facts", "Mod"), formatNumber(toBig(*measures->mod))});
    if (identity.firingPeriod && identity.velocity && *identity.firingPeriod < identity.velocity->period) {
        facts.append(
            {QCoreApplication::translate("Facts", "Firing period"), formatNumber(toBig(*identity.firingPeriod))});
    }
    if (!identity.directions.empty())
        facts.append({QCoreApplication::translate("Facts", "Fires towards"), directionsOf(identity)});
    if (identity.travels()) {
        const Point step = identity.velocity->displacement;
        facts.append({QCoreApplication::translate("Facts", "Speed"), toText(identity.speedText())});
        facts.append(
            {QCoreApplication::translate("Facts", "Displacement"), QStringLiteral("(%1, %2)").arg(step.x).arg(step.y)});
    }
    if (identity.heat && identity.kind != Kind::StillLife)
        facts.append({QCoreApplication::translate("Facts", "Heat"), QLocale().toString(*identity.heat, 'f', 2)});
    if (measures)
        facts << factsOfMeasures(*measures, identity.kind);
    if (!identity.apgcode.empty())
        facts.append({QCoreApplication::translate("Facts", "apgcode"), QString::fromStdString(identity.apgcode)});
    return facts;
}

QString nameOf(const Identity& identity)
{
    return identity.name.empty() ? toText(identity.summary()) : QString::fromStdString(identity.name);
}

} // namespace vivarium
