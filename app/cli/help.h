#pragma once

#include "app/cli/commands.h"

namespace vivarium::cli {

/// The text of `--help` for these commands, with their options and examples.
[[nodiscard]] QString helpFor(const QList<Command>& commands);

} // namespace vivarium::cli
