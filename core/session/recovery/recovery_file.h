#pragma once

#include "core/base/job.h"
#include "core/base/result.h"
#include "core/formats/creatures/creature_file.h"
#include "core/formats/files/files.h"
#include "core/rules/pattern_file.h"

#include <QString>
#include <array>

namespace vivarium {

/// Raise it when an older Vivarium could not read the files. See docs/dev/recovery-format.md.
inline constexpr int recoveryFormatVersion = 2;

/// The three worlds of a continuous document, in the order of UnsavedWork's.
struct UnsavedField {
    QJsonObject creature;
    std::array<SharedFieldWorld, 3> worlds;

    friend bool operator==(const UnsavedField&, const UnsavedField&) = default;
};

/// A document as a recovery file holds it. A run destroys what was built, so the worlds before it are kept too.
struct UnsavedWork {
    QString title;
    QString fileName;       ///< Empty if the document has no file.
    BigInt savedGeneration; ///< The one in that file.
    Metadata metadata;
    World runStart;
    World lastEdit;
    World latest;
    std::optional<FileStamp> stamp;    ///< Of the file as the document knew it, where that was noted.
    std::optional<UnsavedField> field; ///< In place of the metadata and the worlds of cells.

    friend bool operator==(const UnsavedWork&, const UnsavedWork&) = default;
};

/// What a recovery file says of itself in its first two lines.
struct RecoveryLabel {
    int version = 0; ///< 0 if the file is damaged.
    QString title;   ///< Empty if the version is later than ours.
};

/// Either the old file or the new one is there, whole, at any moment. A latest generation that has outgrown every
/// format is left out, since running the last edit gives it again.
[[nodiscard]] Result<void> writeRecoveryFile(const UnsavedWork& work, const QString& path, const Job& job = {});
[[nodiscard]] RecoveryLabel readRecoveryLabel(const QString& path);
[[nodiscard]] Result<UnsavedWork> readRecoveryFile(const QString& path, const Job& job = {});

} // namespace vivarium
