#pragma once

#include "core/base/job.h"
#include "core/base/result.h"

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>

namespace vivarium {

/// Takes a stream of bytes, a piece at a time.
using ByteSink = std::function<Result<void>(std::string_view)>;
using ByteSource = std::function<Result<void>(const ByteSink&)>;

/// Tells one version of a file from another. The default stands for no file.
struct FileStamp {
    std::int64_t modified = 0;
    std::int64_t size = -1;

    [[nodiscard]] static FileStamp of(const std::filesystem::path& path);
    [[nodiscard]] bool exists() const { return size >= 0; }

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

[[nodiscard]] std::filesystem::path toPath(const QString& fileName);
[[nodiscard]] QString toFileName(const std::filesystem::path& path);
[[nodiscard]] inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// Both refuse more than `limit` bytes, even from a source that never ends.
[[nodiscard]] Result<QByteArray> readWholeFile(const std::filesystem::path& path, std::size_t limit,
                                               const Job& job = {});
[[nodiscard]] Result<QByteArray> readStandardInput(std::size_t limit);

/// Replaces a file so that the old one or the new one is there, whole, at any moment, even after a crash. The file
/// keeps its permissions, and a symbolic link keeps pointing at it. If `source` fails, nothing is left behind.
/// Devices and pipes cannot be replaced, so they are written directly.
[[nodiscard]] Result<void> saveFile(const std::filesystem::path& path, const ByteSource& source);

/// For `main`. Passing the system's limit on file size is then an error like a full disk, and does not end the program.
void surviveFileSizeLimit();

[[nodiscard]] std::unexpected<Error> inputTooLarge(std::size_t limit);
[[nodiscard]] std::unexpected<Error> noMemoryForFile();

} // namespace vivarium
