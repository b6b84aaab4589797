#include "core/formats/formats.h"
#include "core/session/language.h"
#include "core/session/population/population_csv.h"
#include "core/session/recovery/recovery_file.h"
#include "core/session/wording.h"
#include "tests/support/cli_process.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <clocale>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class LocaleTest : public QObject {
    Q_OBJECT

    /// Its numbers are long enough for digit groups, and the missing "!" draws a warning.
    static constexpr auto farGlider = "#CXRLE Pos=12345,-67890 Gen=1234567\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o\n";
    static constexpr auto german = "de_DE.UTF-8";
    static constexpr auto english = "C.UTF-8";

    QTemporaryDir m_folder;

    /// For the C library, for Qt, and for the programs that we start.
    static void enterLocale(const char* name)
    {
        qputenv("LC_ALL", name);
        std::setlocale(LC_ALL, ""); // NOLINT(concurrency-mt-unsafe): no other thread runs.
        QLocale::setDefault(QLocale(QLatin1String(name)));
    }

    static CliOutcome runIn(const char* locale, const QString& line)
    {
        enterLocale(locale);
        return runCli(QProcess::splitCommand(line), farGlider);
    }

    static QByteArray takeContents(const QString& fileName)
    {
        QFile file(fileName);
        const QByteArray contents = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        file.remove();
        return contents;
    }

private slots:
    void initTestCase()
    {
        // Few machines have a German locale installed, so the test compiles its own.
        const QStringList arguments{u"-i"_s, u"de_DE"_s, u"-f"_s, u"UTF-8"_s, m_folder.filePath(QLatin1String(german))};
        if (QProcess::execute(u"localedef"_s, arguments) == -2)
            QSKIP("This system has no localedef.");
        qputenv("LOCPATH", QFile::encodeName(m_folder.path()));
        enterLocale(german);
        QCOMPARE(std::localeconv()->decimal_point, ","); // NOLINT(concurrency-mt-unsafe): no other thread runs.
    }

    void cleanup() { enterLocale(english); }

    void cleanupTestCase() { qunsetenv("LOCPATH"); }

    void messagesAndNumbersFollowTheSystem()
    {
        const CliOutcome outcome = runIn(german, u"run - -g 4"_s);
        QVERIFY2(outcome.output.contains("Regel: B3/S23\nGeneration: 1.234.571\n"), outcome.output.constData());
        QVERIFY2(outcome.errors.contains(u"Warnung: Das abschließende"_s), qPrintable(outcome.errors));
        QVERIFY(runIn(german, u"identify -"_s).output.contains("Hitze: 4,00"));
        QVERIFY(runIn("es_MX.UTF-8", u"--help"_s).output.startsWith("Uso:"));
        QVERIFY(runIn("fr_FR.UTF-8", u"--help"_s).output.startsWith("Usage:"));
    }

    void filesIgnoreTheLocale_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* extension : {"rle", "mc", "cells", "lif"})
            QTest::newRow(extension) << u"run - -g 1000 -o \"%1\""_s.arg(
                m_folder.filePath(u"a."_s + QLatin1String(extension)));
        QTest::newRow("svg") << u"render - --zoom 7 --grid -o \"%1\""_s.arg(m_folder.filePath(u"a.svg"_s));
    }

    void filesIgnoreTheLocale()
    {
        QFETCH(const QString, command);
        const QString fileName = QProcess::splitCommand(command).back();
        QCOMPARE(runIn(english, command).exitCode, 0);
        const QByteArray expected = takeContents(fileName);
        QVERIFY(!expected.isEmpty());
        QCOMPARE(runIn(german, command).exitCode, 0);
        QCOMPARE(takeContents(fileName), expected);
    }

    void jsonIgnoresTheLocale()
    {
        // The automatic choice of engine goes by the clock, so two runs may name different ones.
        for (const QString& command :
             {u"run - -g 1000 --engine tiles --json"_s, u"identify - --json"_s, u"census - --json"_s}) {
            QJsonObject expected = runIn(english, command).json();
            QJsonObject actual = runIn(german, command).json();
            QCOMPARE(actual.take(u"seconds").type(), expected.take(u"seconds").type());
            QVERIFY(!expected.isEmpty());
            QCOMPARE(actual, expected);
        }
        QVERIFY(runIn(german, u"run - --json"_s).json()[u"warnings"][0].toString().startsWith(u"The closing"));
    }

    void csvAndRecoveryFilesIgnoreTheLocale()
    {
        const World world = readPattern(farGlider).value().file.world;
        const UnsavedWork work{u"Glider"_s, {}, world.generation, {}, world, world, world};
        const QString fileName = m_folder.filePath(u"a.recovery"_s);
        enterLocale(english);
        QVERIFY(writeRecoveryFile(work, fileName));
        const QByteArray expected = takeContents(fileName);

        enterLocale(german);
        const Translation translation(u"de"_s);
        QVERIFY(writeRecoveryFile(work, fileName));
        QVERIFY(readRecoveryFile(fileName) == work);
        QCOMPARE(takeContents(fileName), expected);
        const std::array samples{PopulationSample{1234567, 89012}};
        QCOMPARE(populationCsv(samples, u"a"_s), "generation,population,pattern\r\n1234567,89012,\"a\"\r\n");
    }

    void typedNumbersMayHaveTheLocalFormat()
    {
        enterLocale(german);
        QCOMPARE(withoutLocalFormat(u"1.234.567"_s), "1234567");
        QCOMPARE(withoutLocalFormat(u"1,5e6"_s), "1.5e6");
        QCOMPARE(withoutLocalFormat(u"1.234e6"_s), "1.234e6");
        enterLocale(english);
        QCOMPARE(withoutLocalFormat(u"1,234"_s), "1234");
        QCOMPARE(withoutLocalFormat(u"1,5"_s), "1,5");
    }
};

VIVARIUM_TEST(LocaleTest)

} // namespace vivarium::test

#include "locale_test.moc"
