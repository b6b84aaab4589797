#include "ui/library/library_reader.h"

#include "core/analysis/identify.h"
#include "ui/graphics/pictures.h"

#include <QElapsedTimer>

#include <utility>

namespace vivarium {

namespace {

constexpr qint64 millisecondsPerBatch = 250;

/// Compiling a file's rule table can take far longer than reading its text, so the file is read under a stand-in that
/// has room for every state.
LibraryEntry describedQuickly(const LibraryFile& file, const Job& job)
{
    constexpr const char* anyStates = "/23/256";
    const auto contents = readLibraryFile(file.fileName, {.rule = anyStates, .job = job});
    // The stand-in must not be blamed for a fault, nor named in its message.
    return describedEntry(file, contents ? contents : readLibraryFile(file.fileName, {.job = job}));
}

LibraryEntry identifiedEntry(const LibraryFile& file, const Job& job)
{
    const auto contents = readLibraryFile(file.fileName, {.job = job});
    LibraryEntry entry = describedEntry(file, contents);
    if (std::exchange(entry.knowledge, LibraryEntry::Knowledge::Identified) == LibraryEntry::Knowledge::Identified)
        return entry;
    const Identity found = identify(contents->file.world, {}, job, SearchLimits::glance()).value_or(Identity{});
    if (found.velocity && found.onset.value_or(0) == 0)
        entry.facts = {QString::fromStdString(std::string(kindId(found.kind))), found.velocity->period,
                       found.velocity->displacement};
    return entry;
}

} // namespace

LibraryReader::LibraryReader(QObject* parent)
    : QObject(parent)
{
    m_student.setMaxThreadCount(1);
    m_student.setThreadPriority(QThread::LowPriority);
    m_painter.setMaxThreadCount(1);
}

LibraryReader::~LibraryReader()
{
    m_stopStudy.request_stop();
    m_stopThumbnails.request_stop();
    dropThumbnailRequests();
    m_student.waitForDone();
    m_painter.waitForDone();
}

void LibraryReader::study(std::vector<LibraryFile> files, LibraryEntry::Knowledge knowledge)
{
    m_stopStudy.request_stop();
    m_stopStudy = {};
    if (files.empty())
        return;
    m_student.start([this, knowledge, queue = std::move(files), job = Job{m_stopStudy.get_token()}] {
        std::vector<LibraryEntry> batch;
        QElapsedTimer sinceDelivery;
        const auto deliver = [&] {
            QMetaObject::invokeMethod(this, [this, entries = std::exchange(batch, {})] { emit learned(entries); });
            sinceDelivery.start();
        };
        sinceDelivery.start();
        for (const LibraryFile& file : queue) {
            LibraryEntry entry = knowledge == LibraryEntry::Knowledge::Identified ? identifiedEntry(file, job)
                                                                                  : describedQuickly(file, job);
            if (job.isCancelled())
                break;
            batch.push_back(std::move(entry));
            if (sinceDelivery.hasExpired(millisecondsPerBatch))
                deliver();
        }
        deliver();
    });
}

void LibraryReader::requestThumbnail(const LibraryFile& file, ThumbnailStyle style)
{
    const auto paint = [this, file, style, job = Job{m_stopThumbnails.get_token()}] {
        const auto contents = readLibraryFile(file.fileName, {.job = job});
        QImage image;
        if (contents) {
            const World& world = contents->file.world;
            image = thumbnail(world.pattern, world.rule, {style.side, style.side}, {.isLight = style.isLight});
        }
        QMetaObject::invokeMethod(this, [this, style, image, entry = describedEntry(file, contents)] {
            emit learned({entry});
            emit thumbnailReady(entry.file, style, image);
        });
    };
    m_painter.start(paint, ++m_thumbnailPriority);
}

void LibraryReader::dropThumbnailRequests()
{
    m_painter.clear();
    m_thumbnailPriority = 0;
}

} // namespace vivarium
