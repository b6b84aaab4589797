#include "core/formats/files/archive.h"

#include "core/base/text.h"
#include "core/formats/format_limits.h"
#include "core/formats/formats.h"

#include <zip.h>

#include <algorithm>
#include <memory>
#include <new>
#include <optional>
#include <utility>

namespace vivarium {
namespace {

using ZipHandle = std::unique_ptr<zip_t, decltype(&zip_discard)>;

std::unexpected<Error> damagedZip()
{
    return fail(ErrorCode::BadInput, translatable("Formats", "The zip file is damaged, or ends early."));
}

ZipHandle openZip(const QByteArray& bytes)
{
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
    ZipHandle zip(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr, zip_discard);
    if (!zip)
        zip_source_free(source);
    return zip;
}

bool hasPatternExtension(std::string_view name)
{
    if (name.ends_with(".gz"))
        name.remove_suffix(3);
    const std::string_view extension = name.substr(name.rfind('.') + 1);
    return extension != "txt" && std::ranges::any_of(allFormats(), [&](const Format& format) {
               return std::ranges::count(format.extensions, extension) != 0;
           });
}

/// `name` is in lower case, and has no folders.
std::optional<Archive::Kind> kindOfEntry(std::string_view name)
{
    const auto endsInAny = [name](std::initializer_list<std::string_view> endings) {
        return std::ranges::any_of(endings, [name](std::string_view ending) { return name.ends_with(ending); });
    };
    if (name.empty() || name.starts_with('.') || endsInAny({".table", ".tree", ".colors", ".icons", "thumbs.db"}))
        return std::nullopt;
    if (name.ends_with(".rule"))
        return Archive::Kind::Rule;
    if (endsInAny({".lua", ".py"}))
        return Archive::Kind::Script;
    const bool isText = endsInAny({".txt", ".htm", ".html", ".md"}) || name.contains("readme");
    return isText && !hasPatternExtension(name) ? Archive::Kind::Text : Archive::Kind::Pattern;
}

} // namespace

bool isZip(std::string_view bytes)
{
    return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

Result<Archive> Archive::open(QByteArray bytes)
{
    if (std::cmp_greater(bytes.size(), maxArchiveBytes))
        return inputTooLarge(maxArchiveBytes);
    Archive archive;
    archive.m_bytes = std::move(bytes);
    const ZipHandle zip = openZip(archive.m_bytes);
    if (!zip)
        return damagedZip();
    const zip_int64_t count = zip_get_num_entries(zip.get(), 0);
    if (count > maxArchiveEntries) {
        return fail(
            ErrorCode::OverLimit,
            translatable("Formats", "The zip file has more than the limit of %1 entries.").arg(maxArchiveEntries));
    }
    for (std::uint64_t index = 0; std::cmp_less(index, count); ++index) {
        const char* given = zip_get_name(zip.get(), index, 0);
        std::string name = given ? given : "";
        std::ranges::replace(name, '\\', '/');
        if (name.starts_with('/') || ('/' + name + '/').contains("/../")) {
            return fail(
                ErrorCode::BadInput,
                translatable("Formats", "The zip file has an entry that leads out of it: “%1”.").arg(excerpt(name)));
        }
        const auto kind = kindOfEntry(lowerCase(name.substr(name.rfind('/') + 1)));
        if (kind && !('/' + name).contains("/__MACOSX/"))
            archive.m_entries.push_back({std::move(name), *kind, index});
    }

    const auto isSurePattern = [](const Entry& entry) { return hasPatternExtension(lowerCase(entry.name)); };
    if (std::ranges::any_of(archive.m_entries, isSurePattern))
        std::erase_if(archive.m_entries, [&](const Entry& e) { return e.kind == Kind::Pattern && !isSurePattern(e); });
    return archive;
}

std::vector<Archive::Entry> Archive::entries(Kind kind) const
{
    std::vector<Entry> found = m_entries;
    std::erase_if(found, [kind](const Entry& entry) { return entry.kind != kind; });
    return found;
}

Result<QByteArray> Archive::read(const Entry& entry, std::size_t limit, const Job& job) const
try {
    const ZipHandle zip = openZip(m_bytes);
    zip_stat_t facts;
    if (!zip || zip_stat_index(zip.get(), entry.index, 0, &facts) != 0)
        return damagedZip();
    if (facts.size > limit)
        return inputTooLarge(limit);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip.get(), entry.index, 0),
                                                                  zip_fclose);
    if (!file) {
        return fail(
            ErrorCode::Unsupported,
            translatable("Formats", "The zip file has a password, or is packed in a way that Vivarium cannot read."));
    }

    // One byte more than it states shows whether that was true, and lets the checksum be tested.
    QByteArray bytes(static_cast<qsizetype>(facts.size) + 1, Qt::Uninitialized);
    for (qsizetype size = 0; size < bytes.size();) {
        if (job.isCancelled())
            return cancelled();
        const zip_int64_t count =
            zip_fread(file.get(), bytes.data() + size, std::min<qsizetype>(bytes.size() - size, 1 << 22));
        if (count < 0)
            break;
        if (count == 0) {
            bytes.truncate(size);
            return bytes;
        }
        size += count;
    }
    return damagedZip();
} catch (const std::bad_alloc&) {
    return noMemoryForFile();
}

} // namespace vivarium
