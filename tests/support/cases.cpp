#include "tests/support/cases.h"

#include "tests/support/cli_process.h"

#include <QFile>
#include <QJsonArray>

namespace vivarium::test {

using namespace Qt::StringLiterals;

QList<Case> allCases(const char* folderName)
{
    const QString folder = QStringLiteral(VIVARIUM_SOURCE_DIR "/tests/data/") + QLatin1String(folderName) + u'/';
    QFile table(folder + u"expected.tsv"_s);
    if (!table.open(QIODevice::ReadOnly))
        qFatal("The table of cases is missing.");
    QList<Case> cases;
    for (const QString& line : QString::fromUtf8(table.readAll()).split(u'\n', Qt::SkipEmptyParts).mid(1)) {
        const QStringList fields = line.split(u'\t');
        cases << Case{fields[0], folder + fields[0],          fields[1], fields[2], fields[3],
                      fields[4], fields.mid(5, 3).join(u' '), fields[8]};
    }
    return cases;
}

QString faultIn(const Case& row, const QString& engine)
{
    const CliOutcome outcome =
        runCli({u"run"_s, row.path, u"-g"_s, row.generations, u"--engine"_s, engine, u"--json"_s});
    if (outcome.exitCode != 0)
        return u"exit %1: %2"_s.arg(outcome.exitCode).arg(outcome.errors);
    const QJsonObject answer = outcome.json();
    const QJsonValue bounds = answer[u"bounds"];
    const QString numbers = u"%1 %2 %3"_s.arg(answer[u"population"].toString(), bounds[u"width"].toString(u"0"_s),
                                              bounds[u"height"].toString(u"0"_s));
    const bool warned = !answer[u"warnings"].toArray().isEmpty();
    const bool isRightEngine = engine == u"auto" || answer[u"engine"].toString() == engine;
    if (numbers == row.outcome && warned == (row.verdict == u"warn") && isRightEngine)
        return {};
    return u"expected %1 (%2), got %3"_s.arg(row.outcome, row.verdict, QString::fromUtf8(outcome.output));
}

} // namespace vivarium::test
