#include "ui/graphics/export/indexed_image.h"
#include "ui/graphics/export/reel.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>

namespace vivarium {
namespace {

/// Never empty, since a frame must have a pixel.
QRect changedPart(const QImage& before, const QImage& after)
{
    if (before.isNull())
        return after.rect();
    QRect changed;
    for (int y = 0; y < after.height(); ++y) {
        const auto* was = reinterpret_cast<const QRgb*>(before.constScanLine(y));
        const auto* is = reinterpret_cast<const QRgb*>(after.constScanLine(y));
        int first = 0;
        int end = after.width();
        while (first < end && was[first] == is[first])
            ++first;
        while (first < end && was[end - 1] == is[end - 1])
            --end;
        if (first < end)
            changed |= QRect(first, y, end - first, 1);
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

/// Each frame holds only the rectangle that changed, with a colour table of its own.
class GifEncoder {
public:
    GifEncoder(const ByteSink& sink, QSize size)
        : m_sink(sink)
        , m_gif(EGifOpen(this, passOn, nullptr))
    {
        constexpr std::string_view application = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> loopForEver{1, 0, 0};
        if (m_gif)
            EGifSetGifVersion(m_gif, true);
        m_isSound = m_gif && EGifPutScreenDesc(m_gif, size.width(), size.height(), 8, 0, nullptr) &&
                    EGifPutExtensionLeader(m_gif, APPLICATION_EXT_FUNC_CODE) &&
                    EGifPutExtensionBlock(m_gif, application.size(), application.data()) &&
                    EGifPutExtensionBlock(m_gif, loopForEver.size(), loopForEver.data()) &&
                    EGifPutExtensionTrailer(m_gif);
    }

    GifEncoder(const GifEncoder&) = delete;
    GifEncoder& operator=(const GifEncoder&) = delete;
    ~GifEncoder() { EGifCloseFile(m_gif, nullptr); }

    [[nodiscard]] Result<void> add(QImage image, int hundredths)
    {
        if (image.isNull() || !m_isSound) {
            m_isSound = false;
            return outcome();
        }
        const QRect part = changedPart(m_previous, image);
        IndexedImage frame = indexed(image, part);
        m_previous = std::move(image);

        std::array<GifColorType, 256> colours{};
        std::ranges::transform(frame.colours, colours.begin(), [](QRgb colour) {
            return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                                static_cast<GifByteType>(qBlue(colour))};
        });
        const int bits = std::max(1, static_cast<int>(std::bit_width(frame.colours.size() - 1)));
        const ColorMapObject table{1 << bits, bits, false, colours.data()};
        const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, hundredths, NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> control{};
        EGifGCBToExtension(&timing, control.data());
        m_isSound = EGifPutExtension(m_gif, GRAPHICS_EXT_FUNC_CODE, control.size(), control.data()) &&
                    EGifPutImageDesc(m_gif, part.x(), part.y(), part.width(), part.height(), false, &table) &&
                    EGifPutLine(m_gif, frame.indices.data(), static_cast<int>(frame.indices.size()));
        return outcome();
    }

    [[nodiscard]] Result<void> finish()
    {
        m_isSound = EGifCloseFile(std::exchange(m_gif, nullptr), nullptr) && m_isSound;
        return outcome();
    }

private:
    static int passOn(GifFileType* gif, const GifByteType* bytes, int count)
    {
        auto& self = *static_cast<GifEncoder*>(gif->UserData);
        if (self.m_written)
            self.m_written = self.m_sink({reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(count)});
        return self.m_written ? count : 0;
    }

    [[nodiscard]] Result<void> outcome() const
    {
        if (m_written && !m_isSound)
            return fail(ErrorCode::OutOfMemory, translatable("Export", "There is not enough memory for this GIF."));
        return m_written;
    }

    const ByteSink& m_sink;
    Result<void> m_written;
    GifFileType* m_gif;
    bool m_isSound = false;
    QImage m_previous;
};

} // namespace

Result<void> encodeGif(const Reel& reel, const ByteSink& sink, const Job& job)
{
    const int hundredths = qRound(100.0 / reel.framesPerSecond);
    GifEncoder encoder(sink, reel.size);
    const Result<void> played = reel.play([&](QImage frame) { return encoder.add(std::move(frame), hundredths); }, job);
    return played ? encoder.finish() : played;
}

} // namespace vivarium
