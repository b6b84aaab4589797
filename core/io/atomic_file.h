#pragma once

#include "core/io/files.h"

namespace vivarium {

/// Replaces a file so that the old one or the new one is there, whole, at any moment, even after a crash.
/// The file keeps its permissions, and a symbolic link keeps pointing at it. Destroyed before `commit`, this leaves
/// nothing behind. Devices and pipes cannot be replaced, so they are written directly.
class AtomicFile {
public:
    [[nodiscard]] static Result<AtomicFile> create(const std::filesystem::path& path);

    AtomicFile(AtomicFile&& other) noexcept;
    AtomicFile& operator=(AtomicFile&&) = delete;
    ~AtomicFile();

    [[nodiscard]] Result<void> write(std::string_view bytes);
    /// Puts the new file in place. Call it once, and only if every write succeeded.
    [[nodiscard]] Result<void> commit();

private:
    AtomicFile(FileHandle file, std::filesystem::path target, std::filesystem::path temporary);

    FileHandle m_file;
    std::filesystem::path m_target;
    std::filesystem::path m_temporary; ///< Empty where there is nothing to rename or remove.
    std::size_t m_unflushed = 0;
};

[[nodiscard]] Result<void> writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

} // namespace vivarium
