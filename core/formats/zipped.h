#pragma once

#include "core/formats/files/archive.h"
#include "core/formats/formats.h"

namespace vivarium {

/// The pattern in one entry. The archive's own rule files come before any others, the nearest first.
[[nodiscard]] Result<LoadedFile> readZippedPattern(const Archive& archive, const Archive::Entry& entry,
                                                   ReadOptions options);
/// The one that the options name, or else the only one. The error lists the choices.
[[nodiscard]] Result<LoadedFile> readZippedPattern(const Archive& archive, const ReadOptions& options);
/// A readme or a script.
[[nodiscard]] Result<QString> readZippedText(const Archive& archive, const Archive::Entry& entry);

} // namespace vivarium
