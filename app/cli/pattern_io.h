#pragma once

// How every command reads and writes patterns. These show progress and print their own warnings and errors.

#include "app/cli/commands.h"
#include "core/formats/formats.h"
#include <functional>

namespace vivarium::cli {

/// What messages call an input file.
[[nodiscard]] QString inputName(const QString& fileName);
/// Reads a file, or standard input for "-". A `rule` replaces the file's own. Its warnings are added to `warnings`.
[[nodiscard]] std::optional<LoadedFile> loadPattern(const QString& fileName, QStringList& warnings,
                                                    const std::optional<QString>& rule = std::nullopt);

/// Finds out, before any long work, whether the name gives a format and the file can be written.
[[nodiscard]] ExitCode checkOutputName(const QString& fileName);
[[nodiscard]] ExitCode checkWritable(const QString& fileName);
/// The option that lets `checkReplacing` pass.
[[nodiscard]] QCommandLineOption forceOption();
/// Refuses to write `result` over the input, the first operand, if something in either would be lost.
[[nodiscard]] ExitCode checkReplacing(const QCommandLineParser& arguments, const QString& output,
                                      const LoadedFile& result);
/// The same for an input that is named in another way.
[[nodiscard]] ExitCode checkReplacing(const QCommandLineParser& arguments, const QString& input, const QString& output,
                                      const LoadedFile& result);
/// Warns of what the format cannot hold. Ctrl+C leaves the old file.
[[nodiscard]] ExitCode savePattern(const PatternFile& file, const QString& fileName, QStringList& warnings);
/// Calls `save` with the name for a run's result, and gives that name if it succeeds. A chance generation never takes
/// the place of a file, so that of an interrupted run goes beside it, with a warning.
[[nodiscard]] std::optional<QString> saveRun(const QString& output, bool wasInterrupted, QStringList& warnings,
                                             const std::function<ExitCode(const QString&)>& save);

} // namespace vivarium::cli
