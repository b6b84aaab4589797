#include "ui/graphics/export/indexed_image.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace vivarium {
namespace {

/// Cells make long runs of one colour, so a look-up for each run is far cheaper than one for each pixel.
template <typename Visit>
void forEachRun(const QImage& image, QRect part, const Visit& visit)
{
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const QRgb* pixel = reinterpret_cast<const QRgb*>(image.constScanLine(y)) + part.x();
        for (const QRgb* const end = pixel + part.width(); pixel != end;) {
            const QRgb* const first = pixel;
            while (pixel != end && *pixel == *first)
                ++pixel;
            visit(*first, static_cast<std::size_t>(pixel - first));
        }
    }
}

QRgb boxOf(QRgb colour, int side)
{
    return qRgb(qRed(colour) / side, qGreen(colour) / side, qBlue(colour) / side);
}

} // namespace

IndexedImage indexed(const QImage& image, QRect part)
{
    std::unordered_map<QRgb, std::size_t> counts;
    forEachRun(image, part, [&](QRgb colour, std::size_t length) { counts[colour] += length; });

    // Cut the colour cube into ever larger boxes until few enough are in use.
    std::map<QRgb, std::pair<std::size_t, QRgb>> commonest;
    int side = 0;
    do {
        side += 1 + (side / 4);
        commonest.clear();
        for (const auto& [colour, count] : counts) {
            auto& best = commonest[boxOf(colour, side)];
            best = std::max(best, {count, colour});
        }
    } while (commonest.size() > 256);

    IndexedImage result;
    std::unordered_map<QRgb, std::uint8_t> indexOfBox;
    for (const auto& [box, best] : commonest) {
        indexOfBox[box] = static_cast<std::uint8_t>(result.colours.size());
        result.colours.push_back(best.second);
    }
    result.indices.reserve(static_cast<std::size_t>(part.width()) * part.height());
    forEachRun(image, part, [&](QRgb colour, std::size_t length) {
        result.indices.insert(result.indices.end(), length, indexOfBox[boxOf(colour, side)]);
    });
    return result;
}

} // namespace vivarium
