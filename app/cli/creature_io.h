#pragma once

#include "app/cli/commands.h"
#include "core/formats/creatures/creature_file.h"

#include <expected>

// How `run` and `render` read the files of continuous automata. These print their own errors.

namespace vivarium::cli {

struct OpenedCreature {
    Creature creature;
    FieldWorld world;
    bool hasCompany = false; ///< The file has other creatures too.
};

[[nodiscard]] bool namesCreatureFile(const QString& fileName);
[[nodiscard]] QCommandLineOption entryOption();

/// Reads 128 or 1920x1080.
[[nodiscard]] std::optional<QSize> sizeFrom(const QString& text);

/// The first operand's creature that `--entry` names, in a world of the size that `sizeOption` gives.
[[nodiscard]] std::expected<OpenedCreature, ExitCode> openCreature(const QCommandLineParser& arguments,
                                                                   const QString& sizeOption);

/// Wrong usage if any of them is set, since they are for the other kind of file.
[[nodiscard]] ExitCode refuseOptions(const QCommandLineParser& arguments, const QStringList& options);

[[nodiscard]] ExitCode runCreature(const QCommandLineParser& arguments, std::int64_t steps, int threads);

} // namespace vivarium::cli
