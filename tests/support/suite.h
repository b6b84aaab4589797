#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace vivarium::test {

using TestFactory = std::unique_ptr<QObject> (*)();

/// Files the test under its source file's name, less "_test.cpp".
bool registerTest(const char* sourceFile, TestFactory factory);

/// A suite's main: `PROGRAM NAME [Qt Test's arguments]` runs one test class, and `PROGRAM` runs them all.
int runSuite(int argc, char** argv);

} // namespace vivarium::test

/// Follows a test class, in place of QTEST_MAIN.
#define VIVARIUM_TEST(Class)                                                                                           \
    [[maybe_unused]] const bool registered##Class = ::vivarium::test::registerTest(                                    \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
