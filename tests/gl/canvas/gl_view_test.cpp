#include "core/rules/parse_rule.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"
#include "ui/canvas/view/cell_view.h"
#include "ui/graphics/pictures.h"
#include "ui/graphics/shader/gl_support.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPainter>

#include <thread>

namespace vivarium::test {
namespace {

AgedWorld agedSoup(Random& random, const char* rule)
{
    const World start = randomWorld(random, parseRule(rule).value(), 60);
    return naiveAdvance(start, Ages::newborn(start.pattern), 15);
}

Camera cameraFor(const CellView& view, const Rule& rule, Zoom zoom)
{
    Camera camera;
    camera.resize(view.pixelSize().width(), view.pixelSize().height(), view.devicePixelRatio());
    camera.setTiling(rule);
    camera.setZoom(zoom);
    return camera;
}

} // namespace

class GlViewTest : public QObject {
    Q_OBJECT

private slots:
    void theDriverIsAskedToReportResets()
    {
        QOffscreenSurface surface;
        surface.create();
        QOpenGLContext context;
        context.setFormat(glFormat());
        QVERIFY(context.create() && context.makeCurrent(&surface));
        // Xvfb does not grant it, so only the request can be checked. Every context of the share group must make it.
        QVERIFY(glFormat().testOption(QSurfaceFormat::ResetNotification));
        QVERIFY(QSurfaceFormat::defaultFormat().testOption(QSurfaceFormat::ResetNotification));
        QVERIFY(!hasLostDevice());
        context.doneCurrent();
        QVERIFY(hasLostDevice());
    }

    void init()
    {
        m_view = std::make_unique<CellView>();
        m_view->resize(301, 203);
        m_view->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_view.get()));
        QVERIFY2(m_view->usesGl(), "These tests need OpenGL 3.3");
    }

    void cleanup() { m_view.reset(); }

    void drawsThePixelsOfTheSoftwarePainter()
    {
        Random random(5);
        for (const char* ruleText : {"B3/S23", "B3/S23:T41,30", "B2/S34H", "B2/S34H:P37,21", "345/2/9:T0,25",
                                     "B456/S34L", "B4/S345L:T42,40", "Critters", "Nobili32:P40,30"}) {
            const auto [world, ages] = agedSoup(random, ruleText);
            m_view->setRule(world.rule);
            for (const Zoom zoom : {Zoom{64, 0},
                                    {13, 0},
                                    {7, 0},
                                    {4, 0},
                                    {3, 0},
                                    {2, 0},
                                    {1, 0},
                                    {1, 1},
                                    {1, 3},
                                    {5, 0, 3},
                                    {1, 0, 7},
                                    {1, 1, 2}}) {
                const Look look{.scheme = random.oneOf(namedSchemes()).scheme,
                                .isLight = random.chance(50),
                                .trail = random.between(0, 20),
                                .hasGridLines = random.chance(50),
                                .background = random.chance(30) ? std::optional<Colour>(0xFF306090) : std::nullopt,
                                .shape = static_cast<CellShape>(random.between(0, 2)),
                                .glow = random.chance(40) ? random.between(1, Look::maxGlow) : 0};
                Camera camera = cameraFor(*m_view, world.rule, zoom);
                camera.pan(random.between(-99, 99), random.between(-99, 99));
                Raster raster = rasterise(world.pattern, random.chance(80) ? &ages : nullptr, camera.viewport());
                raster.isOddGeneration = random.chance(50);
                m_view->setLook(look);
                m_view->setRaster(raster);
                // The second time round, the camera has moved on from the raster.
                for (int round = 0; round < 2; ++round) {
                    m_view->setCamera(camera);
                    QCOMPARE(m_view->picture(),
                             paintedImage(raster, camera, world.rule.topology(), Palette(look, world.rule)));
                    camera.zoomBySteps(random.between(-2, 2), {40, 170});
                }
            }
        }
    }

    void drawsFromTheShaderEnginesTextureAfterTheEngineHasGone()
    {
        Random random(6);
        const auto [world, ages] = agedSoup(random, "B3/S23:T90,50");
        const Camera camera = cameraFor(*m_view, world.rule, {5, 0});
        const ShaderFactory factory = m_view->shaderFactory();
        Raster raster;
        std::jthread([&] {
            const auto engine = factory({.tracksAges = true}).value();
            if (engine->load(world, &ages))
                raster = engine->render(camera.viewport());
        }).join();
        QVERIFY(raster.device);

        m_view->setRule(world.rule);
        m_view->setCamera(camera);
        m_view->setRaster(std::move(raster));
        QCOMPARE(m_view->picture(), paintedImage(rasterise(world.pattern, &ages, camera.viewport()), camera,
                                                 world.rule.topology(), Palette({}, world.rule)));
    }

    void showsTheOverlayAboveTheCells()
    {
        m_view->setCamera(cameraFor(*m_view, {}, {}));
        m_view->setOverlay([](QPainter& painter) { painter.fillRect(0, 0, 20, 20, Qt::red); });
        const QImage shown = m_view->grab().toImage();
        QCOMPARE(shown.pixel(5, 5), qRgb(255, 0, 0));
        QCOMPARE(shown.pixel(99, 99), qRgb(10, 10, 15));
        QCOMPARE(m_view->picture().pixel(5, 5), qRgb(10, 10, 15));
    }

private:
    std::unique_ptr<CellView> m_view;
};

VIVARIUM_TEST(GlViewTest)

} // namespace vivarium::test

#include "gl_view_test.moc"
