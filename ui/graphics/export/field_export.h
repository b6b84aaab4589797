#pragma once

#include "core/base/job.h"
#include "core/continuous/field_painter.h"
#include "ui/graphics/export/shot.h"

#include <QImage>

#include <filesystem>

namespace vivarium {

/// The torus, repeated if the picture is larger. The look's `follows` and `quantity` are left to the caller.
[[nodiscard]] QImage fieldImage(const Field& field, const FieldLook& look, QSize size, const FieldCamera& camera);

/// A square that the visible cells fill.
[[nodiscard]] QImage fieldThumbnail(const Field& field, int side);

/// Of the shot it takes the size, the frames, the title, and without a camera the zoom. A failed export leaves any old
/// file as it was.
[[nodiscard]] Result<void> exportFieldPicture(const FieldWorld& world, const FieldLook& look, const Shot& shot,
                                              const std::filesystem::path& path, const Job& job = {},
                                              const std::optional<FieldCamera>& camera = {});

} // namespace vivarium
