#include "core/session/describing.h"

#include "core/session/wording.h"

#include <QCoreApplication>
#include <QLocale>

namespace vivarium {

QList<Fact> factsOf(const Identity& identity)
{
    QList<Fact> facts;
    if (identity.travels()) {
        const Point step = identity.velocity->displacement;
        facts.append({QCoreApplication::translate("Facts", "Speed"), toText(identity.speedText())});
        facts.append(
            {QCoreApplication::translate("Facts", "Displacement"), QStringLiteral("(%1, %2)").arg(step.x).arg(step.y)});
    }
    if (identity.heat && identity.kind != Kind::StillLife)
        facts.append({QCoreApplication::translate("Facts", "Heat"), QLocale().toString(*identity.heat, 'f', 2)});
    if (!identity.apgcode.empty())
        facts.append({QCoreApplication::translate("Facts", "apgcode"), QString::fromStdString(identity.apgcode)});
    return facts;
}

QString nameOf(const Identity& identity)
{
    return identity.name.empty() ? toText(identity.summary()) : QString::fromStdString(identity.name);
}

} // namespace vivarium
