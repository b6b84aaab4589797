#pragma once

#include <QImage>

#include <cstdint>
#include <vector>

namespace vivarium {

struct IndexedImage {
    std::vector<QRgb> colours;         ///< At most 256.
    std::vector<std::uint8_t> indices; ///< Row by row.
};

/// Exact if that part of an RGB32 image has at most 256 colours. Otherwise close colours give way to the commonest
/// among them, which keeps the background as it is.
[[nodiscard]] IndexedImage indexed(const QImage& image, QRect part);

} // namespace vivarium
