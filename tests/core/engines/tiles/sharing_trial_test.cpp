#include "core/engines/tiles/sharing_trial.h"
#include "tests/support/suite.h"

using namespace std::chrono_literals;
using vivarium::tiles::SharingTrial;

class SharingTrialTest : public QObject {
    Q_OBJECT

    /// A run on a made-up clock.
    struct Run {
        SharingTrial trial;
        SharingTrial::Clock::time_point now;

        int sharedAmong(int generations, std::chrono::microseconds alone, std::chrono::microseconds shared)
        {
            int count = 0;
            for (int generation = 0; generation < generations; ++generation) {
                const bool shares = trial.shouldShare(now);
                now += shares ? shared : alone;
                count += shares ? 1 : 0;
            }
            return count;
        }
    };

private slots:
    void followsWhicheverWayIsFaster()
    {
        Run run;
        QVERIFY(run.sharedAmong(10'000, 30us, 20us) > 9'000);
        QVERIFY(run.sharedAmong(10'000, 30us, 60us) < 1'000);
        QVERIFY(run.sharedAmong(10'000, 30us, 20us) > 9'000);
    }

    void aPauseDoesNotSwayIt()
    {
        for (int pauseAt = 0; pauseAt < 50; ++pauseAt) {
            for (const auto shared : {20us, 60us}) {
                Run run;
                int count = run.sharedAmong(pauseAt, 30us, shared);
                run.now += 1h;
                count += run.sharedAmong(400 - pauseAt, 30us, shared);
                QCOMPARE(count > 200, shared < 30us);
            }
        }
    }
};

VIVARIUM_TEST(SharingTrialTest)
#include "sharing_trial_test.moc"
