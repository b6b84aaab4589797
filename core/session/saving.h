#pragma once

// What a save keeps and what it would destroy, decided without asking anybody.

#include "core/editing/history.h"
#include "core/formats/files/files.h"

namespace vivarium {

/// What a document was last opened from or saved as.
struct Saved {
    std::optional<std::uint64_t> revision; ///< Nothing if no state in the history is safe on disk.
    PatternFile file;
    FileStamp stamp;
    std::vector<Message> omissions; ///< What the file has that opening left out.
};

/// Whether the entry shows something that running the saved pattern does not give.
[[nodiscard]] bool isUnsaved(const History::Entry& entry, const Saved& saved);

/// The generations that a save could keep. A run cannot be undone from a file, so the latest is not always the one.
struct GenerationChoice {
    History::Revision latest;
    /// The earliest that has every edit, if the run has gone on from it.
    std::optional<History::Revision> earlier;
    /// What was drawn before edits that were made during the run, if it is not saved.
    std::optional<History::Revision> runStart;
    /// The document's own file holds a generation before any of these.
    bool isFileEarlier = false;
};

/// `now` is the entry's world, or a later generation of it.
[[nodiscard]] GenerationChoice generationsToSave(const History::Entry& entry, const World& now, const Saved& saved);

using FileWriter = std::function<Result<void>(const std::filesystem::path&, const Job&)>;

/// Calls `writer`, and returns the stamp of the file that it has left.
[[nodiscard]] Result<FileStamp> writeAndStamp(const std::filesystem::path& path, const FileWriter& writer,
                                              const Job& job);

/// Writes `contents.file`, and returns what is saved from then on.
[[nodiscard]] Result<Saved> saveTo(const std::filesystem::path& path, const Saved& contents, const Job& job);

/// Whether the file is there, and is no longer the one that was opened or saved.
[[nodiscard]] bool hasChangedOnDisk(const std::filesystem::path& path, const FileStamp& known);

/// A name in the same folder and format that no file has: `gun.rle.gz` and "copy" give `gun-copy.rle.gz`.
[[nodiscard]] std::filesystem::path unusedNameBeside(const std::filesystem::path& path, std::string_view word);

} // namespace vivarium
