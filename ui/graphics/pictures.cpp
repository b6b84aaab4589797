#include "ui/graphics/pictures.h"

#include "core/render/painter.h"

namespace vivarium {

QImage paintedImage(const Raster& raster, const Camera& camera, const Topology& topology, const Palette& palette)
{
    QImage image(camera.width(), camera.height(), QImage::Format_RGB32);
    if (!image.isNull()) {
        paintCells(raster, camera, topology, palette,
                   {reinterpret_cast<Colour*>(image.bits()), image.sizeInBytes() / sizeof(Colour)});
    }
    return image;
}

QImage thumbnail(const Pattern& pattern, const Rule& rule, QSize size, const Look& look)
{
    const int side = std::min(size.width(), size.height());
    Camera camera;
    camera.resize(size.width(), size.height());
    camera.setTiling(rule);
    if (const std::optional<BigRect> bounds = pattern.bounds())
        camera.fit(*bounds, side / 16, side / 6);
    return paintedImage(rasterise(pattern, nullptr, camera.viewport()), camera, rule.topology(), Palette(look, rule));
}

} // namespace vivarium
