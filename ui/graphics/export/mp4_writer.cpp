#include "ui/graphics/export/reel.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace vivarium {
namespace {

using namespace Qt::StringLiterals;

constexpr int millisecondsBetweenLooks = 50;

/// The options for the best H.264 encoder that this ffmpeg has. Left to itself, it falls back to MPEG-4 Part 2.
Result<QString> encoderOptions(const QString& program)
{
    QProcess ffmpeg;
    ffmpeg.start(program, {u"-hide_banner"_s, u"-encoders"_s});
    ffmpeg.waitForFinished(10'000);
    const QByteArray encoders = ffmpeg.readAllStandardOutput();
    if (encoders.contains(" libx264 "))
        return u"-c:v libx264 -crf 16"_s;
    if (encoders.contains(" libopenh264 "))
        return u"-c:v libopenh264 -b:v 20M"_s;
    return fail(ErrorCode::Unsupported,
                translatable("Export", "This ffmpeg has no H.264 encoder (libx264 or libopenh264). Install one that "
                                       "has, or export a GIF."));
}

QStringList ffmpegArguments(const Reel& reel, const QString& encoder, const QString& output)
{
    // Players want even sides, and guess at colours that are not stated.
    const QString filters = u"pad=ceil(iw/2)*2:ceil(ih/2)*2:color=%1,scale=out_color_matrix=bt709:out_range=tv"_s.arg(
        QColor::fromRgb(reel.background).name());
    const QString layout = QSysInfo::ByteOrder == QSysInfo::LittleEndian ? u"bgr0"_s : u"0rgb"_s;
    const QString options =
        u"-loglevel error -f rawvideo -pixel_format %1 -video_size %2x%3 -framerate %4 -i pipe:0 -vf %5 "
        "-pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv %6 "
        "-movflags +faststart"_s.arg(layout)
            .arg(reel.size.width())
            .arg(reel.size.height())
            .arg(reel.framesPerSecond)
            .arg(filters, encoder);
    return options.split(u' ') << u"-metadata"_s << u"title="_s + reel.title << u"file:"_s + output;
}

class Ffmpeg {
public:
    Ffmpeg(const QString& program, const QStringList& arguments, const Job& job)
        : m_job(job)
    {
        m_process.setStandardOutputFile(QProcess::nullDevice());
        m_process.start(program, arguments);
        m_process.waitForStarted();
    }

    Ffmpeg(const Ffmpeg&) = delete;
    Ffmpeg& operator=(const Ffmpeg&) = delete;

    ~Ffmpeg()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    /// Waits until ffmpeg has taken the frame, so that frames never pile up.
    [[nodiscard]] Result<void> add(const QImage& image)
    {
        if (isRunning() && !image.isNull())
            m_process.write(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
        while (isRunning() && m_process.bytesToWrite() > 0 && m_process.error() != QProcess::WriteError)
            m_process.waitForBytesWritten(millisecondsBetweenLooks);
        return isRunning() && !image.isNull() && m_process.error() != QProcess::WriteError ? Result<void>() : failure();
    }

    [[nodiscard]] Result<void> finish()
    {
        m_process.closeWriteChannel();
        while (isRunning())
            m_process.waitForFinished(millisecondsBetweenLooks);
        const bool isDone = m_process.state() == QProcess::NotRunning && m_process.exitStatus() == QProcess::NormalExit;
        return isDone && m_process.exitCode() == 0 ? Result<void>() : failure();
    }

private:
    [[nodiscard]] bool isRunning() const { return m_process.state() == QProcess::Running && !m_job.isCancelled(); }

    [[nodiscard]] std::unexpected<Error> failure()
    {
        if (m_job.isCancelled())
            return cancelled();
        m_process.waitForFinished(10 * millisecondsBetweenLooks);
        const QString said = QString::fromUtf8(m_process.readAllStandardError()).simplified().left(300);
        return fail(ErrorCode::FileSystem, translatable("Export", "ffmpeg failed: %1")
                                               .arg((said.isEmpty() ? m_process.errorString() : said).toStdString()));
    }

    const Job& m_job;
    QProcess m_process;
};

std::unexpected<Error> noRoomForVideo(const QString& reason)
{
    return fail(
        ErrorCode::FileSystem,
        translatable("Export", "The video cannot be kept in the temporary folder: %1").arg(reason.toStdString()));
}

Result<void> copyVideo(const QString& fileName, const ByteSink& sink)
{
    QFile video(fileName);
    if (!video.open(QIODevice::ReadOnly))
        return noRoomForVideo(video.errorString());
    while (!video.atEnd()) {
        const QByteArray piece = video.read(1 << 20);
        if (piece.isEmpty())
            return noRoomForVideo(video.errorString());
        if (Result<void> written = sink({piece.constData(), static_cast<std::size_t>(piece.size())}); !written)
            return written;
    }
    return {};
}

} // namespace

Result<QString> findFfmpeg()
{
    if (QString program = QStandardPaths::findExecutable(u"ffmpeg"_s); !program.isEmpty())
        return program;
    return fail(ErrorCode::Unsupported,
                translatable("Export",
                             "MP4 needs ffmpeg. Install it with “sudo apt install ffmpeg” or from ffmpeg.org, "
                             "or export a GIF."));
}

Result<void> encodeMp4(const Reel& reel, const ByteSink& sink, const Job& job)
{
    const Result<QString> program = findFfmpeg();
    if (!program)
        return std::unexpected(program.error());
    const Result<QString> encoder = encoderOptions(*program);
    if (!encoder)
        return std::unexpected(encoder.error());
    // ffmpeg must seek in its output. A file of our own also keeps the user's file name out of its arguments.
    const QTemporaryDir folder;
    if (!folder.isValid())
        return noRoomForVideo(folder.errorString());
    const QString video = folder.filePath(u"video.mp4"_s);

    Ffmpeg ffmpeg(*program, ffmpegArguments(reel, *encoder, video), job);
    Result<void> result = reel.play([&](const QImage& frame) { return ffmpeg.add(frame); }, job);
    if (result)
        result = ffmpeg.finish();
    return result ? copyVideo(video, sink) : result;
}

} // namespace vivarium
