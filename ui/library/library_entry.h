#pragma once

#include "core/formats/builtin/pattern_facts.h"
#include "core/formats/formats.h"

#include <QMetaType>
#include <QString>
#include <QStringList>

namespace vivarium {

/// One version of one file: equal for as long as the file does not change.
struct LibraryFile {
    QString fileName;
    qint64 size = 0;
    qint64 modified = 0; ///< Milliseconds since the epoch.

    [[nodiscard]] bool isBuiltIn() const { return fileName.startsWith(u':'); }

    friend bool operator==(const LibraryFile&, const LibraryFile&) = default;
};

/// What the library knows of a file. All of its text is plain, and may come from anywhere.
struct LibraryEntry {
    /// Each step costs more than the one before, so it is taken only when the user needs it.
    enum class Knowledge {
        Listed,     ///< Only the file's name.
        Described,  ///< Its name, finder and comments.
        Identified, ///< Its kind, period and speed too, where they can be told.
    };

    LibraryFile file;
    Knowledge knowledge = Knowledge::Listed;
    QString name;
    QString finder;
    QString description;
    QString notes; ///< The comments after the description, less those that are for programs.
    PatternFacts facts;
    QString problem;    ///< Why the file cannot be opened; empty if it can.
    QString foldedName; ///< For searching, like `foldedText`.
    QStringList foldedAliases;
    QString foldedText; ///< The name, finder, comments and file name, as `foldedForSearch` gives them.
};

/// For people: "Spaceship, period 4, c/4 diagonal".
[[nodiscard]] QString summaryOf(const PatternFacts& facts);
/// Where room is short: "p4 · c/4 diagonal".
[[nodiscard]] QString shortSummaryOf(const PatternFacts& facts);
/// What that means, in a sentence or two. Empty for what does not repeat.
[[nodiscard]] QString explanationOf(const PatternFacts& facts);
/// As in "p30".
[[nodiscard]] QString shortPeriod(std::int64_t period);

/// Without case or accents.
[[nodiscard]] QString foldedForSearch(const QString& text);

[[nodiscard]] LibraryEntry listedEntry(const LibraryFile& file);
/// From the result of reading the file.
[[nodiscard]] LibraryEntry describedEntry(const LibraryFile& file, const Result<LoadedFile>& contents);

/// Reads a file on disk or a built-in one.
[[nodiscard]] Result<LoadedFile> readLibraryFile(const QString& fileName, const ReadOptions& options = {});

} // namespace vivarium
