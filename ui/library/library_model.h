#pragma once

#include "ui/library/library_query.h"
#include "ui/library/library_reader.h"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>
#include <QSet>

namespace vivarium {

/// Marks a drag as a piece to place, rather than a file to open. The pattern itself is the drag's text.
inline constexpr QLatin1StringView patternMimeType("application/x-vivarium-pattern");

/// The entries that match a query. Files are read only when their row is drawn or the query needs them.
class LibraryModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit LibraryModel(QObject* parent = nullptr);

    /// Keeps what is known of files that have not changed.
    void setEntries(const std::vector<LibraryEntry>& entries);
    void setQuery(const LibraryQuery& query);
    void setThumbnailStyle(ThumbnailStyle style);

    [[nodiscard]] const std::vector<LibraryEntry>& allEntries() const { return m_entries; }
    [[nodiscard]] const LibraryEntry& entryAt(const QModelIndex& index) const;
    /// How many files have yet to be read before the answer to the query is complete.
    [[nodiscard]] int unreadCount() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    /// The decoration is a QPixmap, which is null until it has been made.
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QStringList mimeTypes() const override;
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;

signals:
    /// Entries came or went, or more is known of some.
    void entriesChanged();

private:
    [[nodiscard]] std::vector<LibraryFile> unreadFiles() const;
    [[nodiscard]] QPixmap thumbnailOf(const LibraryFile& file) const;
    void learn(const std::vector<LibraryEntry>& entries);
    void keepThumbnail(const LibraryFile& file, ThumbnailStyle style, const QImage& image);
    /// Selects the rows afresh after `change`, so that views keep their selection and their place.
    void relayOut(const std::function<void()>& change);
    void refreshRows();

    std::vector<LibraryEntry> m_entries;
    QHash<QString, int> m_entryOfFile;
    LibraryQuery m_query;
    std::vector<int> m_rows;

    ThumbnailStyle m_style;
    QCache<QString, QPixmap> m_thumbnails;
    mutable QSet<QString> m_requested;
    mutable LibraryReader m_reader;
};

} // namespace vivarium
