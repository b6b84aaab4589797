#include "app/cli/run_report.h"

#include "app/cli/console.h"
#include "core/engines/engines.h"
#include "core/session/wording.h"

#include <QJsonArray>
#include <QLocale>

namespace vivarium::cli {

using namespace Qt::StringLiterals;

QString engineName(EngineKind kind)
{
    return QString::fromStdString(std::string(engineId(kind)));
}

void printRunJson(const RunReport& report)
{
    const auto decimal = [](const BigInt& number) { return QString::fromStdString(number.get_str()); };
    QJsonValue bounds;
    if (const std::optional<BigRect>& box = report.bounds) {
        bounds = QJsonObject{{u"x"_s, decimal(box->x)},
                             {u"y"_s, decimal(box->y)},
                             {u"width"_s, decimal(box->width)},
                             {u"height"_s, decimal(box->height)}};
    }
    printJson({{u"rule"_s, QString::fromStdString(report.rule.text())},
               {u"generation"_s, decimal(report.generation)},
               {u"population"_s, decimal(report.population)},
               {u"bounds"_s, bounds},
               {u"engine"_s, engineName(report.engine)},
               {u"output"_s, report.output.isEmpty() ? QJsonValue() : report.output},
               {u"seconds"_s, report.seconds},
               {u"warnings"_s, QJsonArray::fromStringList(report.warnings)}});
}

void printRunText(const RunReport& report)
{
    const auto exact = [](const BigInt& number) { return formatNumber(number, std::numeric_limits<int>::max()); };
    print(Cli::tr("Rule: %1").arg(QString::fromStdString(report.rule.text())));
    print(Cli::tr("Generation: %1").arg(exact(report.generation)));
    print(Cli::tr("Population: %1").arg(exact(report.population)));
    if (const std::optional<BigRect>& box = report.bounds) {
        print(Cli::tr("Bounds: %1 by %2, from x = %3, y = %4")
                  .arg(exact(box->width), exact(box->height), exact(box->x), exact(box->y)));
    }
    print(Cli::tr("Engine: %1, for %2 s").arg(engineName(report.engine), QLocale().toString(report.seconds, 'f', 3)));
}

} // namespace vivarium::cli
