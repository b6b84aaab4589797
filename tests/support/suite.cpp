#include "tests/support/suite.h"

#include <QLocale>

#include <clocale>
#include <filesystem>
#include <iostream>
#include <map>
#include <string>

namespace vivarium::test {

namespace {

std::map<std::string, TestFactory>& registry()
{
    static std::map<std::string, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* sourceFile, TestFactory factory)
{
    const std::string stem = std::filesystem::path(sourceFile).stem().string();
    if (!registry().emplace(stem.substr(0, stem.rfind("_test")), factory).second)
        qFatal("Two tests of one suite are called %s, so only one could run.", stem.c_str());
    return true;
}

int runSuite(int argc, char** argv)
{
    // Property tests repeat exactly, unless the caller picks another seed.
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1970");

    // Tests expect English, here and from the programs that they start, whatever the developer's locale.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    std::setlocale(LC_ALL, ""); // NOLINT(concurrency-mt-unsafe): no test has started a thread yet.
    QLocale::setDefault(QLocale::c());

    if (argc < 2) {
        int failures = 0;
        for (const auto& [name, factory] : registry())
            failures += QTest::qExec(factory().get(), argc, argv);
        return failures == 0 ? 0 : 1;
    }
    const auto found = registry().find(argv[1]);
    if (found == registry().end()) {
        std::cerr << "No test is called " << argv[1] << ". There are:\n";
        for (const auto& [name, factory] : registry())
            std::cerr << "  " << name << '\n';
        return 2;
    }
    argv[1] = argv[0];
    return QTest::qExec(found->second().get(), argc - 1, argv + 1);
}

} // namespace vivarium::test
