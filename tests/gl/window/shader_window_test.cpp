#include "tests/support/naive_stepper.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/canvas/view/cell_view.h"
#include "ui/canvas/view/gl_view.h"

namespace vivarium::test {

using namespace Qt::StringLiterals;

class ShaderWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstSoupIsSteppedByTheShader()
    {
        WindowDriver user;
        user.press("-, -, -, -, -"); // A speed that the shader holds on a busy machine too.
        user.restart({});
        QVERIFY(user.canvas().view().usesGl());
        QCOMPARE(user.notices(), QStringList());
        const World soup = user.world();
        user.waitForGeneration(3);
        QCOMPARE(user.status("engine"), u"Shader");
        QVERIFY(user.canvas().documentView().raster().device != nullptr);
        user.press("Space");
        QCOMPARE(user.world(), naiveAdvance(soup, static_cast<int>(user.world().generation.get_si())));
    }

    void theShaderShowsAgesAndTakesStrokes()
    {
        WindowDriver user;
        user.open(u"block.rle"_s, "#CXRLE Pos=0,0\nx = 2, y = 2, rule = B3/S23:T37,23\n2o$2o!");
        user.trigger("run.engine.shader");
        user.document().advance(39);
        user.settle();
        QVERIFY(isAgeColour(user.colourOf({0, 0}), 40));
        QCOMPARE(user.colourOf({5, 5}), QColor(10, 10, 15));
        user.click({5, 5});
        QVERIFY(isAgeColour(user.colourOf({5, 5}), 1));
        QVERIFY(isAgeColour(user.colourOf({0, 0}), 40));
    }

    void aFailedViewFallsBackInTheMiddleOfARun()
    {
        WindowDriver user;
        user.open(u"r.rle"_s, pentominoOnTorus);
        const World start = user.world();
        user.trigger("run.engine.shader");
        user.press("Space");
        user.waitForGeneration(3);
        emit user.canvas().findChild<GlView*>()->failed();
        user.settle();
        QVERIFY(!user.canvas().view().usesGl());
        QCOMPARE(user.notices().size(), 1);
        QVERIFY(user.document().isRunning() && !user.document().engine());

        user.waitForGeneration(static_cast<int>(user.document().frame().generation.get_si()) + 5);
        QCOMPARE(user.status("engine"), u"Tiles");
        user.press("Space");
        QCOMPARE(user.world(), naiveAdvance(start, static_cast<int>(user.world().generation.get_si())));
        QVERIFY(user.colourOf(user.cells().front()) != QColor(10, 10, 15));
    }

    void aForcedShaderThatDoesNotCompileFallsBack()
    {
        WindowDriver user;
        ShaderFactory& factory = user.context().workspace.options().simulation.shader;
        factory = [working = factory](const EngineOptions& options) -> Result<std::unique_ptr<Engine>> {
            const auto contextHolder = working(options);
            return std::unexpected(buildProgram("missing.frag", "not a shader\n").error());
        };
        user.open(u"r.rle"_s, pentominoOnTorus);
        const World start = user.world();
        user.trigger("run.engine.shader");
        user.press("S, S, S");
        QCOMPARE(user.world(), naiveAdvance(start, 3));
        QTRY_COMPARE(user.status("engine"), u"Tiles");
        QCOMPARE(user.notices().size(), 1);
    }

private:
    static constexpr const char* pentominoOnTorus = "x = 3, y = 3, rule = B3/S23:T37,23\nb2o$2o$bo!";
};

VIVARIUM_TEST(ShaderWindowTest)

} // namespace vivarium::test

#include "shader_window_test.moc"
