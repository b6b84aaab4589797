#include "core/base/result.h"
#include "core/session/task_runner.h"
#include "tests/support/suite.h"

#include <new>

namespace vivarium::test {

class TaskRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void workThatRunsOutOfMemoryEndsOnlyItself()
    {
        TaskRunner runner(TaskRunner::Order::InOrder);
        std::vector<int> answers;
        std::optional<ErrorCode> reported;
        runner.run([](const Job&) -> Result<int> { throw std::bad_alloc(); },
                   [&](const Result<int>& result) { reported = result.error().code; });
        runner.run([](const Job&) -> int { throw std::bad_alloc(); }, [&](int answer) { answers.push_back(answer); });
        runner.run([](const Job&) { return 7; }, [&](int answer) { answers.push_back(answer); });
        QTRY_VERIFY(runner.isIdle());
        QVERIFY(reported == ErrorCode::OutOfMemory);
        QCOMPARE(answers, std::vector{7});
    }
};

VIVARIUM_TEST(TaskRunnerTest)

} // namespace vivarium::test

#include "task_runner_test.moc"
