// The bytes go to a hidden file in the same folder, which is flushed to the disk and then renamed over the old one.

#include "core/io/atomic_file.h"

#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace vivarium {
namespace {

namespace fs = std::filesystem;

std::unexpected<Error> writeFailure(int number)
{
    switch (number) {
    case ENOSPC:
#ifdef EDQUOT
    case EDQUOT:
#endif
        return fail(ErrorCode::FileSystem, translatable("Files", "The disk is full."));
    case EFBIG:
        return fail(ErrorCode::FileSystem, translatable("Files", "The file is larger than the system allows."));
    case EACCES:
    case EPERM:
    case EROFS:
        return fail(ErrorCode::FileSystem, translatable("Files", "The folder is read-only."));
    case ENOENT:
    case ENOTDIR:
        return fail(ErrorCode::FileSystem, translatable("Files", "The folder does not exist."));
    case EISDIR:
        return fail(ErrorCode::FileSystem, translatable("Files", "This is a folder, not a file."));
    default:
        return fail(
            ErrorCode::FileSystem,
            translatable("Files", "The file cannot be written: %1.").arg(std::generic_category().message(number)));
    }
}

/// Unlike `fs::canonical`, this follows a link to a file that does not exist yet.
Result<fs::path> followLinks(fs::path path)
{
    for (int hops = 0; hops < 40; ++hops) {
        std::error_code isNoLink;
        const fs::path next = fs::read_symlink(path, isNoLink);
        if (isNoLink)
            return path;
        path = path.parent_path() / next;
    }
    return writeFailure(ELOOP);
}

/// Renaming would get past the file's own protection, so it is checked here.
bool isProtected(const fs::path& path, fs::perms permissions)
{
    constexpr fs::perms anyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (permissions & anyWrite) == fs::perms::none || (!openFile(path, "r+b") && errno == EACCES);
}

void copyOwner([[maybe_unused]] const fs::path& from, [[maybe_unused]] std::FILE* to)
{
#ifndef _WIN32
    // Only root can give a file away, but any member can keep its group.
    struct stat old = {};
    if (stat(from.c_str(), &old) == 0 && fchown(fileno(to), old.st_uid, old.st_gid) != 0)
        std::ignore = fchown(fileno(to), static_cast<uid_t>(-1), old.st_gid);
#endif
}

/// Lets the disk work while the rest is still being made, which shortens the wait at the end.
void startFlushing([[maybe_unused]] std::FILE* file)
{
#ifdef __linux__
    sync_file_range(fileno(file), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

bool flushToDisk(std::FILE* file)
{
#ifdef _WIN32
    return _commit(_fileno(file)) == 0;
#else
    return fsync(fileno(file)) == 0 || errno == EINVAL;
#endif
}

} // namespace

Result<AtomicFile> AtomicFile::create(const fs::path& path)
{
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        FileHandle device = openFile(path, "wb");
        if (!device)
            return writeFailure(errno);
        return AtomicFile(std::move(device), path, {});
    }
    if (fs::exists(old) && isProtected(path, old.permissions()))
        return fail(ErrorCode::FileSystem, translatable("Files", "The file is read-only."));

    const auto target = followLinks(path);
    if (!target)
        return std::unexpected(target.error());
    std::random_device random;
    const fs::path temporary =
        target->parent_path() / (".vivarium-" + std::to_string(random()) + std::to_string(random()) + ".tmp");
    FileHandle file = openFile(temporary, "wbx");
    if (!file)
        return writeFailure(errno);
    if (fs::exists(old)) {
        copyOwner(*target, file.get());
        fs::permissions(temporary, old.permissions(), ignored);
    }
    return AtomicFile(std::move(file), *target, temporary);
}

AtomicFile::AtomicFile(FileHandle file, fs::path target, fs::path temporary)
    : m_file(std::move(file))
    , m_target(std::move(target))
    , m_temporary(std::move(temporary))
{
}

AtomicFile::AtomicFile(AtomicFile&& other) noexcept
    : m_file(std::move(other.m_file))
    , m_target(std::move(other.m_target))
    , m_temporary(std::exchange(other.m_temporary, {}))
    , m_unflushed(other.m_unflushed)
{
}

AtomicFile::~AtomicFile()
{
    m_file.reset();
    std::error_code ignored;
    if (!m_temporary.empty())
        fs::remove(m_temporary, ignored);
}

Result<void> AtomicFile::write(std::string_view bytes)
{
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), m_file.get()) != bytes.size())
        return writeFailure(errno);
    m_unflushed += bytes.size();
    if (m_unflushed >= (std::size_t{4} << 20)) {
        startFlushing(m_file.get());
        m_unflushed = 0;
    }
    return {};
}

Result<void> AtomicFile::commit()
{
    if (std::fflush(m_file.get()) != 0 || (!m_temporary.empty() && !flushToDisk(m_file.get())) ||
        std::fclose(m_file.release()) != 0)
        return writeFailure(errno);
    if (m_temporary.empty())
        return {};

    std::error_code error;
    fs::rename(m_temporary, m_target, error);
    if (error)
        return writeFailure(error.default_error_condition().value());
    m_temporary.clear();
    // The new name is safe only once the folder is flushed too, where the system can do that.
    if (const FileHandle folder = openFile(m_target.parent_path() / ".", "rb"))
        flushToDisk(folder.get());
    return {};
}

Result<void> writeFileAtomically(const fs::path& path, std::string_view bytes)
{
    auto file = AtomicFile::create(path);
    if (!file)
        return std::unexpected(file.error());
    if (auto written = file->write(bytes); !written)
        return written;
    return file->commit();
}

} // namespace vivarium
