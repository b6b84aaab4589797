#pragma once

#include "ui/library/library_entry.h"

#include <span>
#include <vector>

namespace vivarium {

/// Which entries to show. An empty field lets all through.
struct LibraryQuery {
    /// In place of a folder: the classic patterns. A search or a filter looks through all patterns instead.
    static constexpr QLatin1StringView startHere{"start here"};

    QString folder;
    QString text; ///< Every word must occur in the name, the finder or a comment, or else it names a kind.
    QString kind;
    std::int64_t period = 0;
    std::optional<Velocity> speed;

    [[nodiscard]] bool covers(const LibraryFile& file) const;
    /// How much must be known of an entry to tell whether it matches.
    [[nodiscard]] LibraryEntry::Knowledge knowledgeNeeded() const;
    /// The indices of the entries that match. Built-in ones come first, and then those that match by name.
    [[nodiscard]] std::vector<int> select(std::span<const LibraryEntry> entries) const;
};

} // namespace vivarium
