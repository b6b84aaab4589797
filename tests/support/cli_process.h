#pragma once

#include <QJsonObject>
#include <QString>
#include <QStringList>

namespace vivarium::test {

struct CliOutcome {
    int exitCode = -1; ///< -1 after a crash or a hang.
    QByteArray output;
    QString errors;

    [[nodiscard]] QJsonObject json() const;
};

/// The vivarium-cli beside the test program.
[[nodiscard]] QString cliProgram();
/// Runs it to the end, with `input` as its standard input.
[[nodiscard]] CliOutcome runCli(const QStringList& arguments, const QByteArray& input = {});

} // namespace vivarium::test
