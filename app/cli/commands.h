#pragma once

#include <QCommandLineParser>
#include <QString>
#include <QStringList>

namespace vivarium::cli {

enum class ExitCode { Success = 0, Failure = 1, WrongUsage = 2 };

/// What `vivarium-cli NAME ...` does. All its texts are translated already.
struct Command {
    QString name;
    QString summary;
    QStringList operands; ///< Such as FILE. `run` is called only if each was given. A last FILE... may repeat.
    QList<QCommandLineOption> options;
    QStringList examples; ///< What follows the name.
    ExitCode (*run)(const QCommandLineParser& arguments) = nullptr;
    /// Whether these arguments call for a QGuiApplication. May be null.
    bool (*needsDisplay)(const QCommandLineParser& arguments) = nullptr;
    bool needsFonts = false; ///< They come with a QGuiApplication too, but with no display.
};

/// Each has a file of its own.
[[nodiscard]] Command runCommand();
[[nodiscard]] Command convertCommand();
[[nodiscard]] Command identifyCommand();
[[nodiscard]] Command censusCommand();
[[nodiscard]] Command findCommand();
[[nodiscard]] Command searchCommand();
[[nodiscard]] Command mergeCommand();
[[nodiscard]] Command renderCommand();
[[nodiscard]] Command scriptCommand();

[[nodiscard]] QList<Command> allCommands();

} // namespace vivarium::cli
