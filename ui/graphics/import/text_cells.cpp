#include "ui/graphics/import/text_cells.h"

#include "core/pattern/pattern_builder.h"

#include <QFontMetrics>
#include <QImage>
#include <QPainter>

namespace vivarium {

Pattern cellsOfText(const QString& text, QFont font)
{
    // Hinting for whole pixels keeps small letters legible.
    font.setStyleStrategy(QFont::NoAntialias);
    font.setHintingPreference(QFont::PreferFullHinting);
    const QRect ink = QFontMetrics(font).boundingRect(text).marginsAdded(QMargins(2, 2, 2, 2) + (font.pixelSize() / 4));
    QImage image(ink.size(), QImage::Format_Grayscale8);
    if (image.isNull())
        return {};
    image.fill(Qt::white);
    {
        QPainter painter(&image);
        painter.setFont(font);
        painter.drawText(-ink.topLeft(), text);
    }
    PatternBuilder cells;
    for (int y = 0; y < image.height(); ++y) {
        const uchar* row = image.constScanLine(y);
        for (int x = 0; x < image.width(); ++x) {
            if (row[x] < 128)
                cells.set({x, y}, 1);
        }
    }
    return std::move(cells).build();
}

} // namespace vivarium
