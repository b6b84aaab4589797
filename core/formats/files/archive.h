#pragma once

#include "core/base/job.h"
#include "core/formats/files/files.h"

#include <string>
#include <vector>

namespace vivarium {

[[nodiscard]] bool isZip(std::string_view bytes);

/// A zip file in memory. Nothing of it is ever written to disk, and any thread may read from it.
class Archive {
public:
    enum class Kind { Pattern, Rule, Script, Text };
    struct Entry {
        std::string name; ///< With its folders, in UTF-8.
        Kind kind = Kind::Pattern;
        std::uint64_t index = 0;
    };

    /// Refuses an archive with too many entries, or with one whose name leads out of it.
    [[nodiscard]] static Result<Archive> open(QByteArray bytes);

    /// In the archive's order, without folders and what systems leave behind. Files with no known extension count as
    /// patterns only if there are no others.
    [[nodiscard]] std::vector<Entry> entries(Kind kind) const;
    /// Stops as soon as the entry turns out larger than `limit`, whatever size it states.
    [[nodiscard]] Result<QByteArray> read(const Entry& entry, std::size_t limit, const Job& job = {}) const;

private:
    QByteArray m_bytes;
    std::vector<Entry> m_entries;
};

} // namespace vivarium
