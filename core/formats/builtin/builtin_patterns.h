#pragma once

#include "core/analysis/catalogue.h"
#include "core/base/result.h"
#include "core/formats/formats.h"

#include <QList>
#include <QString>

namespace vivarium {

/// A folder of patterns, with all that lies below it.
struct Shelf {
    QString folder;
    QString name;

    friend bool operator==(const Shelf&, const Shelf&) = default;
};

/// The categories of the patterns that Vivarium ships, in the order in which they are shown.
[[nodiscard]] QList<Shelf> builtInShelves();
/// The resource names of those patterns: by category, and within one from the fewest cells to the most.
[[nodiscard]] QStringList builtInFileNames();

/// One of those files. Its rule is always the one that Vivarium ships, whatever the user's folders hold.
[[nodiscard]] Result<LoadedFile> readBuiltIn(const QString& fileName, ReadOptions options = {});
/// A built-in pattern's name or description in the user's language.
[[nodiscard]] QString builtInText(const QString& english);

/// A pattern that Vivarium ships, by its file's name less ".rle": "glider", "gosper-glider-gun",
/// "lightweight-spaceship", "pulsar"...
[[nodiscard]] Result<PatternFile> builtInPattern(const QString& id);

/// The names of the built-in patterns, in the user's language. It runs them all, so make it once, off the UI thread.
[[nodiscard]] Catalogue builtInCatalogue();

} // namespace vivarium
