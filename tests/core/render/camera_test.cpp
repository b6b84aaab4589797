#include "core/render/camera.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <set>

namespace vivarium::test {
namespace {

Camera randomCamera(Random& random)
{
    Camera camera;
    camera.resize(random.between(20, 900), random.between(20, 700));
    camera.setTiling(static_cast<Tiling>(random.between(0, 2)), random.chance(50));
    camera.setZoom({random.between(1, 64), 0});
    const BigInt far = powerOfTwo(random.between(0, 200));
    camera.centreOn(BigPoint{far * random.between(-2, 2), far * random.between(-2, 2)});
    camera.pan(random.between(-99, 99), random.between(-99, 99));
    return camera;
}

Pixel randomPixel(Random& random, const Camera& camera)
{
    return {random.between(0, camera.width() - 1) + 0.5, random.between(0, camera.height() - 1) + 0.5};
}

} // namespace

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void zoomKeepsTheCellAtThePointer()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            Camera camera = randomCamera(random);
            camera.setTiling(Tiling::Square);
            const Pixel pointer = randomPixel(random, camera);
            const BigPoint cell = camera.cellAt(pointer);
            camera.zoomBySteps(-random.between(1, 150), pointer);
            camera.zoomBySteps(200, pointer);
            RC_ASSERT(camera.zoom().pixels == 64);
            RC_ASSERT(camera.cellAt(pointer) == cell);
        }));
    }

    void theMiddleOfACellIsInThatCell()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            Camera camera = randomCamera(random);
            camera.setZoom({random.between(camera.tiling() == Tiling::Hexagonal ? 3 : 1, 64), 0});
            const BigPoint cell = camera.cellAt(randomPixel(random, camera));
            RC_ASSERT(camera.cellAt(camera.middleOf(cell)) == cell);
        }));
    }

    void theViewportCoversEveryPixel()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const Camera camera = randomCamera(random);
            const Viewport viewport = camera.viewport();
            for (const int x : {0, random.between(0, camera.width() - 1), camera.width() - 1}) {
                for (const int y : {0, random.between(0, camera.height() - 1), camera.height() - 1}) {
                    const Point sample = camera.lattice().sampleAt(x, y);
                    const BigPoint cell{viewport.origin.x + toBig(sample.x), viewport.origin.y + toBig(sample.y)};
                    RC_ASSERT((Rect{0, 0, viewport.width, viewport.height}.contains(sample)));
                    RC_ASSERT(camera.cellAt({x + 0.5, y + 0.5}) == cell);
                }
            }
        }));
    }

    void fitTakesTheLargestZoomThatShowsAll()
    {
        Camera camera;
        camera.resize(1920, 1080);
        camera.fit({-960, -540, 1920, 1080});
        QVERIFY(camera.visibleCells() == BigRect(-960, -540, 1920, 1080));
        camera.fit({7, 7, 100, 10}, 60);
        QVERIFY(camera.zoom() == Zoom(18, 0));
        camera.fit({0, 0, powerOfTwo(300), 1});
        QVERIFY(camera.zoom() == Zoom(1, 290));
    }

    void smallPinchesAddUp()
    {
        Camera camera;
        camera.resize(100, 100, 2);
        camera.setZoom({1, 2});
        for (int i = 0; i < 279; ++i)
            camera.zoomByFactor(1.01, {});
        QVERIFY(camera.zoom() == Zoom(4, 0));
        camera.zoomByFactor(1e9, {});
        QCOMPARE(camera.zoom().pixels, 128);
    }

    void hexagonsTouchAllButNorthEastAndSouthWest()
    {
        const Lattice lattice{.cellWidth = 16, .cellHeight = 14, .tiling = Tiling::Hexagonal, .offsetY = 14};
        std::set<Point> touching;
        for (int y = 0; y < 80; ++y) {
            for (int x = 0; x < 80; ++x) {
                const Point here = lattice.sampleAt(x, y);
                for (const Point next : {lattice.sampleAt(x + 1, y), lattice.sampleAt(x, y + 1)})
                    touching.insert({next - here, here - next});
            }
        }
        QVERIFY(touching == std::set<Point>({{-1, -1}, {0, -1}, {-1, 0}, {0, 0}, {1, 0}, {0, 1}, {1, 1}}));
    }
};

VIVARIUM_TEST(CameraTest)

} // namespace vivarium::test

#include "camera_test.moc"
