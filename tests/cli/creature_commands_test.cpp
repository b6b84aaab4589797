#include "tests/support/cli_process.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QImage>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class CreatureCommandsTest : public QObject {
    Q_OBJECT

    /// A block and a glider under Life, written as a Lenia rule.
    QString catalogue() const
    {
        const QByteArray rule = R"("params": {"R": 2, "T": 1, "b": "1", "m": 0.35, "s": 0.07, "kn": 4, "gn": 3})";
        return m_scratch.write(u"all.json"_s, R"([{"code": ">1"}, {"cells": "2o$2o!", )" + rule +
                                                  R"(}, {"name": "Glider", "cells": ".o$2.o$3o!", )" + rule + "}]");
    }

    Scratch m_scratch;

private slots:
    void aCreatureRunsIsSavedAndGoesOn()
    {
        const QString saved = m_scratch.name(u"later.json"_s);
        QCOMPARE(runCli({u"run"_s, catalogue(), u"--entry"_s, u"2"_s, u"--size"_s, u"51x43"_s, u"-g"_s, u"8"_s, u"-o"_s,
                         saved})
                     .exitCode,
                 0);
        const QJsonObject result = runCli({u"run"_s, saved, u"-g"_s, u"4"_s, u"--json"_s}).json();
        QCOMPARE(result[u"generation"].toString(), u"12"_s);
        QCOMPARE(result[u"mass"].toDouble(), 5.0);
        QCOMPARE(result[u"centre"][u"x"].toDouble(), 24 + 1.2 + 3);
        QCOMPARE(result[u"centre"][u"y"].toDouble(), 20 + 1.4 + 3);
    }

    void aCatalogueNeedsAnEntryAndIsNotReplacedByOne()
    {
        const QString all = catalogue();
        QVERIFY(runCli({u"run"_s, all}).errors.contains(u"from 1 to 2"));
        QCOMPARE(runCli({u"run"_s, all, u"--entry"_s, u"1"_s, u"-o"_s, all}).exitCode, 1);
        QVERIFY(m_scratch.read(u"all.json"_s).contains("Glider"));
        QCOMPARE(runCli({u"run"_s, all, u"--entry"_s, u"1"_s, u"--rule"_s, u"Life"_s}).exitCode, 2);
    }

    void aPictureCanFollowItsCreature()
    {
        const QString picture = m_scratch.name(u"a.png"_s);
        const auto middleAfter = [&](const QStringList& options) {
            std::ignore = runCli(QStringList{u"render"_s, catalogue(), u"--entry"_s, u"2"_s, u"-g"_s, u"250"_s,
                                             u"--size"_s, u"300x200"_s, u"-o"_s, picture} +
                                 options);
            return QImage(picture)
                .copy(146, 96, 8, 8)
                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .lightness();
        };
        QVERIFY(middleAfter({u"--follow"_s}) > middleAfter({}) + 30);
        QCOMPARE(QImage(picture).size(), QSize(300, 200));
    }
};

VIVARIUM_TEST(CreatureCommandsTest)

} // namespace vivarium::test

#include "creature_commands_test.moc"
