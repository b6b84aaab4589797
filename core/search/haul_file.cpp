#include "core/search/haul_file.h"

#include "core/search/haul_text.h"

namespace vivarium::search {

Result<Haul> readHaulFile(const std::filesystem::path& path)
{
    constexpr std::size_t mostBytes = std::size_t{256} << 20;
    const Result<QByteArray> bytes = readWholeFile(path, mostBytes);
    return bytes ? readHaul(viewOf(*bytes)) : std::unexpected(bytes.error());
}

HaulFile::HaulFile(std::filesystem::path path)
    : m_path(std::move(path))
    , m_stamp(FileStamp::of(m_path))
{
}

Result<void> HaulFile::save(const Haul& haul)
{
    const std::string text = writeHaul(haul);
    if (holdsData(m_path) && FileStamp::of(m_path) != m_stamp)
        return fail(ErrorCode::FileSystem,
                    translatable("Search", "Another program has changed the file. Is a second search writing to it?"));
    Result<void> saved = saveFile(m_path, [&](const ByteSink& write) { return write(text); });
    if (saved)
        m_stamp = FileStamp::of(m_path);
    return saved;
}

bool holdsData(const std::filesystem::path& path)
{
    std::error_code unknown;
    return std::filesystem::is_regular_file(path, unknown) && !std::filesystem::is_empty(path, unknown);
}

} // namespace vivarium::search
