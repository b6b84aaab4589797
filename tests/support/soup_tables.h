#pragma once

#include <QFile>
#include <QStringList>

#include <map>
#include <string>

// apgluxe's answers, in tests/data/soups.
namespace vivarium::test {

using CodeCounts = std::map<std::string, std::int64_t>;

/// Without its heading.
inline QList<QStringList> soupTable(const QString& name)
{
    QFile file(QStringLiteral(VIVARIUM_SOURCE_DIR "/tests/data/soups/") + name + QStringLiteral(".tsv"));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("Could not read a table of soups");
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts).mid(1))
        rows << line.split(u'\t');
    return rows;
}

/// The census of the first soups of root k_vivariumA, with those put right that apgluxe ends too early.
inline CodeCounts expectedCensus(const QString& kind, int soups)
{
    CodeCounts counts;
    for (const QStringList& row : soupTable(kind + QStringLiteral("_k_vivariumA_") + QString::number(soups)))
        counts[row[0].toStdString()] = row[1].toLongLong();
    for (const QStringList& row : soupTable(QStringLiteral("corrections"))) {
        if (row[0] != kind || row[1].toInt() >= soups)
            continue;
        for (const QString& change : row[3].split(u' '))
            counts[change.section(u'=', 0, 0).toStdString()] += change.section(u'=', 1).toInt();
    }
    return counts;
}

} // namespace vivarium::test
