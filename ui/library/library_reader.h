#pragma once

#include "ui/library/library_entry.h"

#include <QImage>
#include <QThreadPool>

#include <stop_token>
#include <vector>

namespace vivarium {

struct ThumbnailStyle {
    int side = 0; ///< In device pixels.
    bool isLight = false;

    friend bool operator==(const ThumbnailStyle&, const ThumbnailStyle&) = default;
};

/// Reads the library's files off the UI thread. Thumbnails have a thread of their own, so they never wait for a study.
class LibraryReader : public QObject {
    Q_OBJECT

public:
    explicit LibraryReader(QObject* parent = nullptr);
    ~LibraryReader() override;

    /// Brings these entries up to `knowledge`, in place of any study that is under way.
    void study(std::vector<LibraryFile> files, LibraryEntry::Knowledge knowledge);
    /// The latest request is served first, since it is the one most likely to be still in view.
    void requestThumbnail(const LibraryFile& file, ThumbnailStyle style);
    /// Forgets the requests that have not been started.
    void dropThumbnailRequests();

signals:
    void learned(const std::vector<vivarium::LibraryEntry>& entries);
    /// The image is null for a broken file.
    void thumbnailReady(const vivarium::LibraryFile& file, vivarium::ThumbnailStyle style, const QImage& image);

private:
    std::stop_source m_stopStudy;
    std::stop_source m_stopThumbnails;
    int m_thumbnailPriority = 0;
    QThreadPool m_student;
    QThreadPool m_painter;
};

} // namespace vivarium
