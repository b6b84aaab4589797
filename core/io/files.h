#pragma once

#include "core/base/job.h"
#include "core/io/bytes.h"

#include <cstdint>
#include <cstdio>
#include <filesystem>

namespace vivarium {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using FileHandle = std::unique_ptr<std::FILE, CloseFile>;

/// Tells one version of a file from another. The default stands for no file.
struct FileStamp {
    std::int64_t modified = 0;
    std::int64_t size = -1;

    [[nodiscard]] static FileStamp of(const std::filesystem::path& path);
    [[nodiscard]] bool exists() const { return size >= 0; }

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// For `main`. Passing the system's limit on file size is then an error like a full disk, and does not end the program.
void surviveFileSizeLimit();

/// `fopen` for any path. On failure it is null and `errno` says why.
[[nodiscard]] FileHandle openFile(const std::filesystem::path& path, std::string_view mode);
/// For messages.
[[nodiscard]] std::string toUtf8(const std::filesystem::path& path);

/// Both refuse more than `limit` bytes, even from a source that never ends.
[[nodiscard]] Result<Bytes> readWholeFile(const std::filesystem::path& path, std::size_t limit, const Job& job = {});
[[nodiscard]] Result<Bytes> readStandardInput(std::size_t limit, const Job& job = {});

} // namespace vivarium
