#pragma once

#include "core/pattern/annotations.h"
#include "core/render/camera.h"

#include <QColor>
#include <QFont>
#include <QHash>
#include <QImage>
#include <QPolygonF>

#include <vector>

class QPainter;

namespace vivarium {

/// A mark as it lies in a view, in logical pixels.
struct PlacedMark {
    std::size_t index = 0;
    Mark::Kind kind = Mark::Kind::Label;
    QPolygonF line; ///< An arrow's includes its head.
    QRectF plate;   ///< Behind a label's text.

    [[nodiscard]] bool isAt(QPointF position) const;
};

/// Draws labels, arrows and boxes over cells. Labels need a QGuiApplication, for its fonts.
class MarkPainter {
public:
    static constexpr int textSize = 13;
    static constexpr double lineWidth = 1.5;

    void setMarks(const std::vector<Mark>& marks);
    [[nodiscard]] const std::vector<Mark>& marks() const { return m_marks; }

    /// The marks in view, less each label that an earlier one would cover. In a picture that cannot be panned,
    /// `keepsInside` pushes labels in from the edges.
    [[nodiscard]] std::vector<PlacedMark> placed(const Camera& camera, double pixelRatio, bool keepsInside = false);
    void paint(QPainter& painter, const std::vector<PlacedMark>& placed, bool isLight);

    [[nodiscard]] static QStringList linesOf(const Mark& label);
    [[nodiscard]] static QColor ink(bool isLight) { return isLight ? QColor(32, 36, 44) : QColor(236, 238, 242); }
    [[nodiscard]] static QColor paper(bool isLight)
    {
        return isLight ? QColor(226, 229, 234, 230) : QColor(48, 53, 63, 230);
    }

private:
    [[nodiscard]] QSizeF plateSize(std::size_t index);
    [[nodiscard]] QImage plateImage(std::size_t index, double pixelRatio, bool isLight);

    std::vector<Mark> m_marks;
    std::vector<QSizeF> m_sizes; ///< Measured when first in view.
    QHash<std::size_t, QImage> m_plates;
    std::pair<double, bool> m_platesLook;
};

} // namespace vivarium
