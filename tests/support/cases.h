#pragma once

#include <QList>
#include <QString>

namespace vivarium::test {

/// A row of tests/data/cases/expected.tsv. The README beside it explains the columns.
struct Case {
    QString name;
    QString path;
    QString family;
    QString format;
    QString verdict;
    QString generations;
    QString outcome; ///< Population, width and height, parted by spaces.
    QString what;
};

/// Or of another folder in tests/data with such a table.
[[nodiscard]] QList<Case> allCases(const char* folderName = "cases");
/// Runs a case that opens through vivarium-cli. Returns how the answer differs, or an empty string.
[[nodiscard]] QString faultIn(const Case& row, const QString& engine);

} // namespace vivarium::test
