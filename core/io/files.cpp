#include "core/io/files.h"

#include <cerrno>
#include <csignal>
#include <system_error>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace vivarium {
namespace {

std::unexpected<Error> readFailure(int number)
{
    switch (number) {
    case ENOENT:
        return fail(ErrorCode::FileSystem, translatable("Files", "There is no such file."));
    case EACCES:
        return fail(ErrorCode::FileSystem, translatable("Files", "You have no permission to read this file."));
    case EISDIR:
        return fail(ErrorCode::FileSystem, translatable("Files", "This is a folder, not a file."));
    default:
        return fail(ErrorCode::FileSystem,
                    translatable("Files", "The file cannot be read: %1.").arg(std::generic_category().message(number)));
    }
}

Result<Bytes> readToEnd(std::FILE* file, Bytes bytes, const Job& job)
{
    while (!job.isCancelled()) {
        const auto room = bytes.room();
        if (!room)
            return std::unexpected(room.error());
        const std::size_t count = std::fread(room->data(), 1, room->size(), file);
        if (std::ferror(file))
            return readFailure(errno);
        if (auto extended = bytes.extend(count); !extended)
            return std::unexpected(extended.error());
        if (count < room->size())
            return bytes;
    }
    return cancelled();
}

} // namespace

FileStamp FileStamp::of(const std::filesystem::path& path)
{
    std::error_code isNoFile;
    const auto modified = std::filesystem::last_write_time(path, isNoFile).time_since_epoch();
    const std::uintmax_t size = std::filesystem::file_size(path, isNoFile);
    return isNoFile ? FileStamp() : FileStamp{modified.count(), static_cast<std::int64_t>(size)};
}

void surviveFileSizeLimit()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

FileHandle openFile(const std::filesystem::path& path, std::string_view mode)
{
    const std::filesystem::path::string_type nativeMode(mode.begin(), mode.end());
#ifdef _WIN32
    return FileHandle(_wfopen(path.c_str(), nativeMode.c_str()));
#else
    return FileHandle(std::fopen(path.c_str(), nativeMode.c_str()));
#endif
}

std::string toUtf8(const std::filesystem::path& path)
{
#ifdef _WIN32
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
#else
    return path.native();
#endif
}

Result<Bytes> readWholeFile(const std::filesystem::path& path, std::size_t limit, const Job& job)
{
    const FileHandle file = openFile(path, "rb");
    if (!file)
        return readFailure(errno);
    Bytes bytes(limit);
    std::error_code hasNoSize;
    if (const std::uintmax_t size = std::filesystem::file_size(path, hasNoSize); !hasNoSize) {
        if (auto reserved = bytes.reserve(size); !reserved)
            return std::unexpected(reserved.error());
    }
    return readToEnd(file.get(), std::move(bytes), job);
}

Result<Bytes> readStandardInput(std::size_t limit, const Job& job)
{
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    return readToEnd(stdin, Bytes(limit), job);
}

} // namespace vivarium
