#include "tests/support/naive_stepper.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/view/cell_view.h"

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
        QVERIFY(user.document().frame().raster.device != nullptr);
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
};

VIVARIUM_TEST(ShaderWindowTest)

} // namespace vivarium::test

#include "shader_window_test.moc"
