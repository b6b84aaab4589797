#pragma once

#include "core/formats/files/files.h"
#include "core/search/haul.h"

namespace vivarium::search {

[[nodiscard]] Result<Haul> readHaulFile(const std::filesystem::path& path);

/// A file that is saved to again and again.
class HaulFile {
public:
    /// The most work that a kill can lose, apart from the blocks under way.
    static constexpr int secondsBetweenSaves = 20;

    /// Whatever is there now may be replaced.
    explicit HaulFile(std::filesystem::path path);

    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }
    /// Atomically. It fails if another program has written the file in the meantime.
    [[nodiscard]] Result<void> save(const Haul& haul);

private:
    std::filesystem::path m_path;
    FileStamp m_stamp;
};

/// Whether there is a file with something in it, which a save would destroy. Pipes and devices have nothing.
[[nodiscard]] bool holdsData(const std::filesystem::path& path);

} // namespace vivarium::search
