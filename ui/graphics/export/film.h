#pragma once

#include "core/render/palette.h"
#include "ui/graphics/export/aged_run.h"
#include "ui/graphics/export/shot.h"
#include "ui/graphics/mark_painter.h"

#include <QImage>

namespace vivarium {

/// The frames of a shot, made one at a time. Every frame has the same size.
class Film {
public:
    /// Runs to the first frame, and looks ahead to find the area if the shot names none. Refuses a shot past the
    /// limits. `ages` may be null.
    [[nodiscard]] static Result<Film> open(const World& world, const Ages* ages, const Shot& shot, const Job& job = {});

    [[nodiscard]] const Shot& shot() const { return m_shot; }
    [[nodiscard]] const Topology& topology() const { return m_topology; }
    [[nodiscard]] const Palette& palette() const { return m_palette; }
    [[nodiscard]] QSize size() const { return {m_camera.width(), m_camera.height()}; }

    /// The present frame.
    [[nodiscard]] Camera camera() const;
    [[nodiscard]] Raster raster();
    [[nodiscard]] QImage cellsImage();
    /// With the marks.
    [[nodiscard]] QImage image();
    /// Their indices are those of the shot's marks.
    [[nodiscard]] std::vector<PlacedMark> marks() { return m_marks.placed(m_camera, 1, true); }

    /// Calls `take` at each frame in turn, and reports progress. It uses the film up.
    [[nodiscard]] Result<void> play(const std::function<Result<void>()>& take, const Job& job);

private:
    Film(Shot shot, const Rule& rule, AgedRun run, Camera camera);

    Shot m_shot;
    Topology m_topology;
    Palette m_palette;
    AgedRun m_run;
    Camera m_camera;
    MarkPainter m_marks;
    int m_frame = 0;
};

} // namespace vivarium
