#include "core/session/saving.h"

#include "core/formats/formats.h"

namespace vivarium {

bool isUnsaved(const History::Entry& entry, const Saved& saved)
{
    return saved.revision != entry.lastEdit.number || saved.file.metadata != entry.state.metadata ||
           entry.state.world.generation < saved.file.world.generation;
}

GenerationChoice generationsToSave(const History::Entry& entry, const World& now, const Saved& saved)
{
    const History::Revision& lastEdit = entry.lastEdit;
    const World& inFile = saved.file.world;
    const bool followsFile = lastEdit.number == saved.revision && inFile.generation <= now.generation;
    GenerationChoice choice{.latest = {lastEdit.number, now},
                            .isFileEarlier = !followsFile && inFile.generation < lastEdit.world.generation};
    if (const World& earlier = followsFile ? inFile : lastEdit.world; earlier.generation < now.generation)
        choice.earlier = {lastEdit.number, earlier};
    const History::Revision& start = entry.runStart;
    if (!followsFile && start.number != saved.revision && start.world.generation < lastEdit.world.generation &&
        !start.world.pattern.isEmpty())
        choice.runStart = start;
    return choice;
}

Result<FileStamp> writeAndStamp(const std::filesystem::path& path, const FileWriter& writer, const Job& job)
{
    if (const Result<void> written = writer(path, job); !written)
        return std::unexpected(written.error());
    return FileStamp::of(path);
}

Result<Saved> saveTo(const std::filesystem::path& path, const Saved& contents, const Job& job)
{
    const Result<FileStamp> stamp =
        writeAndStamp(path, std::bind_front(writePatternFile, std::cref(contents.file)), job);
    if (!stamp)
        return std::unexpected(stamp.error());
    return Saved{contents.revision, contents.file, *stamp};
}

bool hasChangedOnDisk(const std::filesystem::path& path, const FileStamp& known)
{
    const FileStamp now = FileStamp::of(path);
    return now.exists() && now != known;
}

std::filesystem::path unusedNameBeside(const std::filesystem::path& path, std::string_view word)
{
    const std::filesystem::path unpacked = namesGzip(path) ? path.stem() : path.filename();
    for (int number = 1;; ++number) {
        std::filesystem::path name = path.parent_path() / unpacked.stem();
        name += "-" + std::string(word) + (number > 1 ? "-" + std::to_string(number) : "");
        name += unpacked.extension();
        if (namesGzip(path))
            name += path.extension();
        if (std::error_code unknown; !std::filesystem::exists(std::filesystem::symlink_status(name, unknown)))
            return name;
    }
}

} // namespace vivarium
