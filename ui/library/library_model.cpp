#include "ui/library/library_model.h"

#include <QMimeData>
#include <QUrl>

#include <algorithm>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype cachedThumbnails = 600;
/// More requests than any screen has rows means that the list has scrolled past most of them.
constexpr qsizetype mostThumbnailRequests = 100;
/// A drag's data is made on the UI thread, so a larger file, or a compressed one, is dragged by name.
constexpr qint64 largestDraggedFile = 512 * 1024;

QString thumbnailKey(const LibraryFile& file)
{
    return u"%1 %2 "_s.arg(file.size).arg(file.modified) + file.fileName;
}

std::optional<QString> draggedText(const LibraryFile& file)
{
    if (file.size > largestDraggedFile || file.fileName.endsWith(".gz"_L1, Qt::CaseInsensitive))
        return std::nullopt;
    const auto contents = readLibraryFile(file.fileName);
    if (!contents)
        return std::nullopt;
    // A small macrocell file can hold more cells than any RLE could.
    const auto text =
        writePattern(contents->file, contents->format->id == "macrocell" ? *contents->format : *formatWithId("rle"));
    return text ? std::optional(QString::fromStdString(*text)) : std::nullopt;
}

} // namespace

LibraryModel::LibraryModel(QObject* parent)
    : QAbstractListModel(parent)
    , m_thumbnails(cachedThumbnails)
{
    connect(&m_reader, &LibraryReader::learned, this, &LibraryModel::learn);
    connect(&m_reader, &LibraryReader::thumbnailReady, this, &LibraryModel::keepThumbnail);
}

void LibraryModel::setEntries(const std::vector<LibraryEntry>& entries)
{
    if (std::ranges::equal(entries, m_entries, {}, &LibraryEntry::file, &LibraryEntry::file))
        return;
    relayOut([&] {
        std::vector<LibraryEntry> merged;
        QHash<QString, int> entryOfFile;
        for (const LibraryEntry& entry : entries) {
            const int old = m_entryOfFile.value(entry.file.fileName, -1);
            entryOfFile.insert(entry.file.fileName, static_cast<int>(merged.size()));
            merged.push_back(old >= 0 && m_entries[old].file == entry.file ? m_entries[old] : entry);
        }
        m_entries = std::move(merged);
        m_entryOfFile = std::move(entryOfFile);
    });
    m_reader.study(unreadFiles(), m_query.knowledgeNeeded());
    emit entriesChanged();
}

void LibraryModel::setQuery(const LibraryQuery& query)
{
    const bool needsOtherStudy = query.folder != m_query.folder || query.knowledgeNeeded() != m_query.knowledgeNeeded();
    relayOut([&] { m_query = query; });
    if (needsOtherStudy)
        m_reader.study(unreadFiles(), m_query.knowledgeNeeded());
}

void LibraryModel::setThumbnailStyle(ThumbnailStyle style)
{
    if (style == m_style)
        return;
    m_style = style;
    m_thumbnails.clear();
    m_requested.clear();
    m_reader.dropThumbnailRequests();
    refreshRows();
}

const LibraryEntry& LibraryModel::entryAt(const QModelIndex& index) const
{
    return m_entries[m_rows[index.row()]];
}

int LibraryModel::unreadCount() const
{
    return static_cast<int>(unreadFiles().size());
}

int LibraryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const LibraryEntry& entry = entryAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return entry.name;
    case Qt::DecorationRole:
        return thumbnailOf(entry.file);
    case Qt::AccessibleDescriptionRole:
        if (!entry.problem.isEmpty())
            return tr("Cannot be opened: %1").arg(entry.problem);
        return QStringList{summaryOf(entry.facts), entry.finder, entry.description}.join(u'\n').trimmed();
    default:
        return {};
    }
}

Qt::ItemFlags LibraryModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags usual = QAbstractListModel::flags(index);
    return index.isValid() && entryAt(index).problem.isEmpty() ? usual | Qt::ItemIsDragEnabled : usual;
}

QStringList LibraryModel::mimeTypes() const
{
    return {patternMimeType, u"text/plain"_s};
}

QMimeData* LibraryModel::mimeData(const QModelIndexList& indexes) const
{
    if (indexes.isEmpty())
        return nullptr;
    const LibraryFile& file = entryAt(indexes.front()).file;
    auto* mime = new QMimeData;
    mime->setData(patternMimeType, file.fileName.toUtf8());
    if (const auto text = draggedText(file))
        mime->setText(*text);
    else
        mime->setUrls({QUrl::fromLocalFile(file.fileName)});
    return mime;
}

std::vector<LibraryFile> LibraryModel::unreadFiles() const
{
    const LibraryEntry::Knowledge needed = m_query.knowledgeNeeded();
    std::vector<LibraryFile> files;
    for (const LibraryEntry& entry : m_entries) {
        if (entry.knowledge < needed && m_query.covers(entry.file))
            files.push_back(entry.file);
    }
    return files;
}

QPixmap LibraryModel::thumbnailOf(const LibraryFile& file) const
{
    const QString key = thumbnailKey(file);
    if (const QPixmap* known = m_thumbnails.object(key))
        return *known;
    if (m_style.side > 0 && !m_requested.contains(key)) {
        if (m_requested.size() >= mostThumbnailRequests) {
            m_reader.dropThumbnailRequests();
            m_requested.clear();
        }
        m_requested.insert(key);
        m_reader.requestThumbnail(file, m_style);
    }
    return {};
}

void LibraryModel::learn(const std::vector<LibraryEntry>& entries)
{
    bool isNews = false;
    for (const LibraryEntry& entry : entries) {
        const int known = m_entryOfFile.value(entry.file.fileName, -1);
        if (known >= 0 && m_entries[known].file == entry.file && m_entries[known].knowledge < entry.knowledge) {
            m_entries[known] = entry;
            isNews = true;
        }
    }
    if (!isNews)
        return;
    if (m_query.knowledgeNeeded() == LibraryEntry::Knowledge::Listed)
        refreshRows();
    else
        relayOut([] {});
    emit entriesChanged();
}

void LibraryModel::keepThumbnail(const LibraryFile& file, ThumbnailStyle style, const QImage& image)
{
    if (style != m_style)
        return;
    const QString key = thumbnailKey(file);
    m_requested.remove(key);
    m_thumbnails.insert(key, new QPixmap(QPixmap::fromImage(image)));
    refreshRows();
}

void LibraryModel::relayOut(const std::function<void()>& change)
{
    emit layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    QStringList fileNames;
    for (const QModelIndex& held : before)
        fileNames.append(entryAt(held).file.fileName);

    change();
    m_rows = m_query.select(m_entries);

    QModelIndexList after;
    for (const QString& fileName : fileNames) {
        const auto row = std::ranges::find(m_rows, m_entryOfFile.value(fileName, -1));
        after.append(index(static_cast<int>(row - m_rows.begin())));
    }
    changePersistentIndexList(before, after);
    emit layoutChanged();
}

void LibraryModel::refreshRows()
{
    if (!m_rows.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

} // namespace vivarium
