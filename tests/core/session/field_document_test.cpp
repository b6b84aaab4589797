#include "core/session/fields/field_document.h"
#include "core/session/fields/field_edits.h"
#include "tests/support/creatures.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace vivarium::test {

class FieldDocumentTest : public QObject {
    Q_OBJECT

    static FieldWorld stepped(const FieldWorld& world, int steps)
    {
        FieldEngine engine = FieldEngine::start(world).value();
        engine.advance(steps);
        return engine.world();
    }

    static const FieldWorld& settled(const FieldDocument& document)
    {
        QTest::qVerify(QTest::qWaitFor([&] { return document.isSettled(); }, 60'000), "settled", "", __FILE__,
                       __LINE__);
        return document.world();
    }

    static FieldEdit settingMean(double mean)
    {
        return field_edits::changeRule(
            "m", [mean](FieldRule& rule) { std::get<LeniaRule>(rule).kernels.front().mean = mean; });
    }

    /// It takes no time, and does nothing but count.
    struct CountingShader : FieldShader {
        Result<void> load(const FieldWorld& loaded) override
        {
            world = loaded;
            return {};
        }

        Result<FieldWorld> advance(std::int64_t steps, const Interrupt& /*interrupt*/) override
        {
            world.generation += steps;
            return world.generation == 1000 ? fail(ErrorCode::DeviceLost, {}) : Result<FieldWorld>(world);
        }

        FieldWorld world;
    };

    SharedFieldWorld m_orbium = creatureWorld("Orbium");

private slots:
    void steppingBackIsExactWithAnyBudget()
    {
        for (const std::size_t budget : {0, 200'000, 1 << 28}) {
            FieldDocument document({}, m_orbium, {}, {.timelineBudget = budget});
            document.advance(400);
            document.stepBack(150);
            QVERIFY(settled(document) == stepped(*m_orbium, 250));
            QCOMPARE(document.frame().timelineEnd, 400);
            document.stepBack(1000);
            QVERIFY(settled(document) == *m_orbium && !document.isModified());
        }
    }

    void aDragDuringARunIsOneStepAndResetGoesBehindIt()
    {
        FieldDocument document({}, m_orbium, {}, {});
        document.setSpeed({.generationsPerSecond = 1000});
        document.play();
        QTRY_VERIFY(document.world().generation > 0);
        document.beginGesture();
        for (const double mean : {0.151, 0.152, 0.153}) {
            document.edit(settingMean(mean));
            const std::int64_t then = settled(document).generation;
            QTRY_VERIFY(document.world().generation > then);
        }
        document.pause();
        document.endGesture();
        QVERIFY(settled(document).rule != m_orbium->rule && document.isModified());
        document.undo();
        QVERIFY(settled(document) == stepped(*m_orbium, static_cast<int>(settled(document).generation)) &&
                !document.isModified());
        document.redo();
        document.reset();
        QVERIFY(settled(document) == *m_orbium && !document.isModified());
    }

    void aSelectionThatIsTurnedAllTheWayIsAsItWas()
    {
        FieldDocument document({}, m_orbium, {}, {});
        document.edit(field_edits::select(FieldArea{50, 50, 27, 28}));
        QVERIFY(settled(document) == *m_orbium && !document.isModified());
        for (const double degrees : {90, 90, 33, 147}) {
            QVERIFY(document.undoLabel());
            document.edit(
                field_edits::movePiece("Turn", [degrees](Placement& placement) { placement.degrees += degrees; }));
            QCOMPARE(settled(document) == *m_orbium, degrees == 147);
        }
    }

    void aRuleThatCannotRunIsRefused()
    {
        FieldDocument document({}, m_orbium, {}, {});
        const QSignalSpy failures(&document, &FieldDocument::failed);
        document.edit(field_edits::resize(20, 200));
        QVERIFY(settled(document) == *m_orbium && !document.undoLabel());
        QCOMPARE(failures.size(), 1);
    }

    void anEditEndsALongStepButNotAShortOne()
    {
        FieldDocument document({}, m_orbium, {}, {});
        document.advance(1);
        document.edit(field_edits::select({}));
        QCOMPARE(settled(document).generation, 1);
        document.advance(powerOfTwo(70));
        document.edit(field_edits::clear(false));
        QCOMPARE(measuresOf(settled(document).field).mass, 0.0);
    }

    void theHistoryKeepsToItsBudget()
    {
        FieldSession session(m_orbium, {.historyBudget = 3 * m_orbium->field.cells.size() * sizeof(float)});
        for (const double mean : {0.1, 0.2, 0.3, 0.4, 0.5})
            QVERIFY(session.edit(settingMean(mean)));
        session.undo();
        session.undo();
        QVERIFY(!session.undoLabel());
        QCOMPARE(std::get<LeniaRule>(session.world()->rule).kernels.front().mean, 0.3);
    }

    void aFasterShaderTakesOverOnlyWhenNeededAndUntilItFails()
    {
        FieldRunner runner([] { return Result<std::unique_ptr<FieldShader>>(std::make_unique<CountingShader>()); });
        for (const Interrupt& interrupt : {Interrupt(), Interrupt(), Interrupt{.deadline = {}}}) {
            QVERIFY(runner.advance(m_orbium, 5, interrupt));
            QCOMPARE(runner.engine(), EngineKind::Tiles);
        }
        QVERIFY(runner.advance(m_orbium, 5, {}));
        QCOMPARE(runner.engine(), EngineKind::Shader);
        QVERIFY(*runner.advance(m_orbium, 1000, {.deadline = {}}).value() == stepped(*m_orbium, 1));
        QCOMPARE(runner.engine(), EngineKind::Tiles);
    }
};

VIVARIUM_TEST(FieldDocumentTest)

} // namespace vivarium::test

#include "field_document_test.moc"
