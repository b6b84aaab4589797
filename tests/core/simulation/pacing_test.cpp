#include "core/simulation/pacer.h"
#include "core/simulation/timeline.h"
#include "tests/support/suite.h"

#include <cmath>

using namespace vivarium;

class PacingTest : public QObject {
    Q_OBJECT

    struct Run {
        double generations = 0;
        int steps = 0;
    };

    /// Ten seconds on an imaginary clock, which always wakes a millisecond late.
    static Run runFor(Pacer& pacer, const Speed& speed, double secondsPerGeneration)
    {
        pacer.setSpeed(speed, 0);
        pacer.start(0);
        Run run;
        double now = 0;
        while (now < 10) {
            const BigInt step = pacer.stepSize(now);
            const double begin = std::exchange(now, now + (step.get_d() * secondsPerGeneration));
            pacer.record(step, begin, now);
            run.generations += step.get_d();
            ++run.steps;
            now = std::max(now, pacer.nextStepTime() + 0.001);
        }
        return run;
    }

private slots:
    void holdsAFixedSpeed()
    {
        for (const double speed : {1.0, 7.0, 60.0, 100.0, 12345.0}) {
            Pacer pacer;
            const Run run = runFor(pacer, {.generationsPerSecond = speed}, 1e-6);
            QVERIFY(std::abs(run.generations - (10 * speed)) <= 1 + (0.02 * speed));
            QVERIFY(run.steps <= 640);
            QVERIFY(std::abs(pacer.measuredSpeed() - speed) < 0.05 * speed);
        }
    }

    void flatOutKeepsTheEngineBusyAndFramesComing()
    {
        Pacer pacer;
        const Run run = runFor(pacer, {.mode = Speed::Mode::Fastest}, 1e-4);
        QVERIFY(run.generations > 90'000);
        QVERIFY(run.steps > 300);
    }

    void onlyAcceleratingGrowsWithoutLimit()
    {
        Pacer pacer;
        QVERIFY(runFor(pacer, {.mode = Speed::Mode::Fastest}, 0).generations < 1e8);
        QVERIFY(runFor(pacer, {.mode = Speed::Mode::Accelerating}, 0).generations > 1e15);
    }

    void theTimelineThinsThePastAndKeepsToItsBudget()
    {
        constexpr std::size_t budget = 60'000;
        const auto patternAt = [](int generation) {
            return Pattern::fromCells(std::array{Cell{{generation % 64, 0}}});
        };
        Timeline timeline({0, patternAt(0)}, budget);
        for (int generation = 100; generation <= 100'000; generation += 100)
            timeline.record({generation, patternAt(generation)});

        QVERIFY(timeline.bytes() <= budget);
        QVERIFY(timeline.start() == 0 && timeline.end() == 100'000);
        QVERIFY(timeline.latestAtOrBefore(99'999).generation == 99'900);
        const Timeline::Checkpoint middle = timeline.latestAtOrBefore(50'000);
        QVERIFY(middle.generation > 30'000 && middle.generation <= 50'000);
        QVERIFY(middle.pattern == patternAt(static_cast<int>(middle.generation.get_si())));
    }
};

VIVARIUM_TEST(PacingTest)
#include "pacing_test.moc"
