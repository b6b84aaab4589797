#pragma once

#include "app/cli/commands.h"
#include "core/base/result.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <chrono>
#include <functional>

namespace vivarium::cli {

/// Gives the command line's strings their context: `Cli::tr("...")`.
class Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// A line or more on standard output. Control characters from a file never reach the terminal.
void print(const QString& text);
void printJson(const QJsonObject& object);

/// These go to standard error. `subject` is the file to blame, or empty.
void printAside(const QString& text);
void printWarning(const QString& subject, const QString& text);
ExitCode failure(const QString& subject, const QString& text);
ExitCode failure(const QString& subject, const Error& error);
ExitCode wrongUsage(const QString& text);

/// Ends the process without freeing its memory piece by piece, which can take as long as the job did.
[[noreturn]] void exitNow(ExitCode code);

/// One line on standard error that is rewritten in place and goes when this does. It shows only on a terminal, and
/// only once the work has taken a moment.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    [[nodiscard]] bool isEnabled() const { return m_isEnabled; }
    void show(const QString& text);
    /// For a Job. It shows `text` with the percentage in place of %1.
    [[nodiscard]] std::function<void(double)> percentage(const QString& text);

private:
    bool m_isEnabled;
    std::chrono::steady_clock::time_point m_nextUpdate;
    qsizetype m_width = 0;
};

} // namespace vivarium::cli
