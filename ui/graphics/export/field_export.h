#pragma once

#include "core/base/job.h"
#include "core/continuous/colour_map.h"
#include "core/continuous/field.h"
#include "ui/graphics/export/shot.h"

#include <QImage>

#include <filesystem>

namespace vivarium {

struct FieldLook {
    const ColourMap* map = colourMaps().data(); ///< For one channel. Several have a colour each.
    bool follows = false;                       ///< Keeps the centre of mass in the middle.
};

/// The torus, magnified smoothly, and repeated if the picture is larger.
[[nodiscard]] QImage fieldImage(const Field& field, const FieldLook& look, QSize size, double pixelsPerCell);

/// Of the shot it takes the size, the zoom, the frames and the title. A failed export leaves any old file as it was.
[[nodiscard]] Result<void> exportFieldPicture(const FieldWorld& world, const FieldLook& look, const Shot& shot,
                                              const std::filesystem::path& path, const Job& job = {});

} // namespace vivarium
