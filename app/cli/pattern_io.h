#pragma once

// How every command reads and writes patterns. These show progress and print their own warnings and errors.

#include "app/cli/commands.h"
#include "core/formats/formats.h"

namespace vivarium::cli {

/// What messages call an input file.
[[nodiscard]] QString inputName(const QString& fileName);
/// Reads a file, or standard input for "-". A `rule` replaces the file's own. Its warnings are added to `warnings`.
[[nodiscard]] std::optional<PatternFile> loadPattern(const QString& fileName, QStringList& warnings,
                                                     const std::optional<QString>& rule = std::nullopt);

/// Finds out, before any long work, whether the name gives a format and the file can be written.
[[nodiscard]] ExitCode checkOutputName(const QString& fileName);
/// Warns of what the format cannot hold. Ctrl+C leaves the old file.
[[nodiscard]] ExitCode savePattern(const PatternFile& file, const QString& fileName, QStringList& warnings);

} // namespace vivarium::cli
