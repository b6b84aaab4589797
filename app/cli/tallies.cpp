#include "app/cli/tallies.h"

#include "core/session/describing.h"

#include <QJsonObject>

namespace vivarium::cli {

QJsonValue textOrNull(const std::string& text)
{
    return text.empty() ? QJsonValue() : QJsonValue(QString::fromStdString(text));
}

QJsonArray talliesAsJson(std::span<const Tally> tallies)
{
    QJsonArray objects;
    for (const auto& [identity, sample, places] : tallies) {
        objects.append(QJsonObject{{QStringLiteral("name"), textOrNull(identity.name)},
                                   {QStringLiteral("apgcode"), textOrNull(identity.apgcode)},
                                   {QStringLiteral("kind"), textOrNull(std::string(kindId(identity.kind)))},
                                   {QStringLiteral("count"), static_cast<qint64>(places.size())}});
    }
    return objects;
}

QStringList talliesAsLines(std::span<const Tally> tallies)
{
    constexpr int countWidth = 7;
    constexpr int nameWidth = 26;
    QStringList lines;
    for (const auto& [identity, sample, places] : tallies) {
        const QString rest =
            nameOf(identity).leftJustified(nameWidth) + u' ' + QString::fromStdString(identity.apgcode);
        lines.append(QString::number(places.size()).rightJustified(countWidth) + QStringLiteral("  ") + rest.trimmed());
    }
    return lines;
}

} // namespace vivarium::cli
