#include "tests/support/suite.h"
#include "ui/canvas/view/cell_view.h"
#include "ui/graphics/pictures.h"

#include <QPainter>

namespace vivarium::test {

class CellViewTest : public QObject {
    Q_OBJECT

private slots:
    void drawsInSoftwareWithoutGl()
    {
        CellView view;
        if (view.usesGl())
            QSKIP("This needs QT_QPA_PLATFORM=offscreen");
        QVERIFY(!view.shaderFactory());
        view.resize(100, 80);
        Camera camera;
        camera.resize(view.pixelSize().width(), view.pixelSize().height());
        view.setCamera(camera);
        view.setRaster(rasterise(Pattern::filled(Rect{0, 0, 1, 1}), nullptr, camera.viewport()));
        view.setOverlay([](QPainter& painter) { painter.fillRect(0, 0, 9, 9, Qt::red); });

        const QImage shown = view.grab().toImage();
        QCOMPARE(shown.pixel(camera.width() / 2, camera.height() / 2), qRgb(0xE8, 0xA0, 0x40));
        QCOMPARE(shown.pixel(30, 30), qRgb(10, 10, 15));
        QCOMPARE(shown.pixel(3, 3), qRgb(255, 0, 0));
        QCOMPARE(view.picture().pixel(3, 3), qRgb(10, 10, 15));
    }

    void aThumbnailFindsItsPattern()
    {
        const QImage image = thumbnail(Pattern::filled(Rect{1'000'000, -500, 3, 3}), {}, {96, 64});
        QCOMPARE(image.size(), QSize(96, 64));
        QCOMPARE(image.pixel(48, 32), qRgb(0xE8, 0xA0, 0x40));
        QCOMPARE(image.pixel(1, 1), qRgb(10, 10, 15));
    }
};

VIVARIUM_TEST(CellViewTest)

} // namespace vivarium::test

#include "cell_view_test.moc"
