#include "tests/support/creatures.h"
#include "tests/support/naive_field.h"
#include "tests/support/random_fields.h"
#include "tests/support/suite.h"
#include "ui/graphics/shader/shader_factory.h"

#include <QtConcurrent>

#include <cmath>

namespace vivarium::test {

class FieldShaderTest : public QObject {
    Q_OBJECT

private slots:
    void eachStepIsTheNaiveOne()
    {
        const std::unique_ptr<FieldShader> shader = makeFieldShaderFactory()().value();
        Random random(16);
        for (int trial = 0; trial < 24; ++trial) {
            FieldWorld world = randomFieldWorld(random);
            QVERIFY(shader->load(world));
            for (int step = 1; step <= 2; ++step) {
                const std::vector<double> expected = naiveFieldStep(world);
                world = shader->advance(1, {}).value();
                QCOMPARE(world.generation, step);
                QVERIFY(std::ranges::equal(world.field.cells, expected,
                                           [](double a, double b) { return std::abs(a - b) < 5e-5; }));
            }
        }
    }

    void anInterruptedStepGoesOnOnAnotherThread()
    {
        const std::unique_ptr<FieldShader> shader = makeFieldShaderFactory()().value();
        const FieldWorld start = builtInCreature("Lantern").open().value();
        QVERIFY(shader->load(start));
        const FieldWorld whole = shader->advance(1, {}).value();
        QVERIFY(shader->load(start));
        QVERIFY(shader->advance(1, {.deadline = {}}).value() == start);
        QFuture<Result<FieldWorld>> rest = QtConcurrent::run([&shader] { return shader->advance(1, {}); });
        QTRY_VERIFY(rest.isFinished());
        QVERIFY(rest.result().value() == whole);
    }
};

VIVARIUM_TEST(FieldShaderTest)

} // namespace vivarium::test

#include "field_shader_test.moc"
