#include "core/formats/formats.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QFile>

namespace vivarium::test {

class TypedTest : public QObject {
    Q_OBJECT

    /// The runs of what was read, and a "?" for each warning. Or the cause of the refusal.
    static QString outcomeOf(const QByteArray& text)
    {
        const Result<LoadedFile> loaded = readPattern(text.toStdString());
        if (!loaded)
            return QString::fromStdString(loaded.error().message.english());
        const std::string rle = writePattern({loaded->file.world, {}}, *formatWithId("rle")).value();
        return QString::fromStdString(rle).trimmed().section(u'\n', -1) + QString(std::ssize(loaded->warnings), u'?');
    }

    static QByteArray nameFor(const QByteArray& text) { return text.toPercentEncoding(" ,;[](){}#*:\"=!"); }

private slots:
    void samplesMatchTheirTable_data()
    {
        QTest::addColumn<QStringList>("fields");
        QFile table(VIVARIUM_SOURCE_DIR "/tests/data/typed/expected.tsv");
        QVERIFY(table.open(QIODevice::ReadOnly));
        for (const QString& line : QString::fromUtf8(table.readAll()).split(u'\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qPrintable(line.section(u'\t', 0, 0))) << line.split(u'\t');
    }

    void samplesMatchTheirTable()
    {
        QFETCH(QStringList, fields);
        const Result<LoadedFile> loaded =
            readPatternFile(VIVARIUM_SOURCE_DIR "/tests/data/typed/" + fields[0].toStdString());
        QCOMPARE(loaded.has_value(), fields[3] != u"refuse");
        if (!loaded)
            return;
        const Pattern pattern = naiveAdvance(loaded->file.world, fields[4].toInt()).pattern;
        QCOMPARE(pattern.population().get_str(), fields[5].toStdString());
        QCOMPARE(pattern.bounds().value().width.get_str(), fields[6].toStdString());
        QCOMPARE(pattern.bounds().value().height.get_str(), fields[7].toStdString());
        QCOMPARE(loaded->omissions.empty(), fields[0] != u"stray-byte.rle");
    }

    void glidersReadQuietly_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char* text : {" *\n  *\n***",
                                 "> \u00A0%\n>   %\n> %%%",
                                 "```\n #\n  #\n###\n```",
                                 "# Glider\n#\n.O.\n..O\nOOO",
                                 "_#_\n__#\n###",
                                 ".0.\n..0\n000",
                                 "0o0\n00o\nooo",
                                 "bob\nbbo\nooo",
                                 "⬜⬛⬜\n⬜⬜⬛\n⬛⬛⬛",
                                 "- + -\n- - +\n+ + +",
                                 "0 1 0\n0 0 1\n1 1 1",
                                 "0;1;0\r\n0;0;1\r\n1;1;1\r\n;;\r\n",
                                 "0\t1\n0\t0\t1\n1\t1\t1",
                                 "0,1,0\n\n0,0,1\n\n1,1,1",
                                 ",x,\n,,x\nx,x,x",
                                 "\t1\t\n\t\t1\n1\t1\t1",
                                 "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n\"1\",\"1\",\"1\"",
                                 "FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE",
                                 "[[0,1,0],[0,0,1],[1,1,1]]",
                                 "[[0 1 0]\n [0 0 1]\n [1 1 1]]",
                                 "[0, 1, 0],\n[0, 0, 1],\n[1, 1, 1]",
                                 "[[false,true,false],[false,false,true],[true,true,true]]",
                                 "1 0\n2 1\n0 2\n1 2\n2 2",
                                 "x,y\n1,0\n2,1\n0,2\n1,2\n2,2",
                                 "row;col\n0;1\n1;2\n2;0\n2;1\n2;2",
                                 "(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)",
                                 "{(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}",
                                 "[[\n1,\n0\n],[\n2,\n1\n],[\n0,\n2\n],[\n1,\n2\n],[\n2,\n2\n]]",
                                 R"([{"x":1,"y":0},{"y":1,"x":2},{"x":0,"y":2},{"x":1,"y":2},{"x":2,"y":2}])",
                                 "x = 3, y = 3\nx = 3, y = 3\nbo$2bo$3o!",
                                 "x = 3, y = 3, r = 23/3\nbz$2bo$3o!"})
            QTest::newRow(nameFor(text)) << QByteArray(text);
    }

    void glidersReadQuietly()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(outcomeOf(text), "bo$2bo$3o!");
        QVERIFY(readPattern(text.toStdString())->omissions.empty());
    }

    void whatStandsRoundTheRowsIsAnOmission()
    {
        for (const char* text :
             {"glider = np.array([[0,1,0],[0,0,1],[1,1,1]])", "Generation 1\n010\n001\n111",
              "Glider,,\n,,\nA,B,C\n0,1,0\n0,0,1\n1,1,1", "It passes [(4, 5), (6, 7)] later.\n.o.\n..o\nooo\nGood, no?",
              R"({"name": "Glider", "size": [3, 3], "cells": [[1,0],[2,1],[0,2],[1,2],[2,2]]})"}) {
            QCOMPARE(outcomeOf(text), "bo$2bo$3o!");
            QVERIFY2(readPattern(text)->omissions.size() == 1, text);
        }
    }

    void aRuleBesideAListIsUsed()
    {
        QCOMPARE(readPattern(R"({"rule": "23/36", "cells": [[1,0],[2,1]]})").value().file.world.rule.text(), "B36/S23");
    }

    void doubtsAreStated_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("outcome");
        for (const auto& [text, outcome] : {std::pair("[[0,0],[0,1],[1,0],[1,1]]", "2o$2o!?"),
                                            std::pair("1,1\n1,1\n0,1", "2o$2o$bo!"),
                                            std::pair("  *\n    *\n* * *", "2bo$4bo$obobo!?"),
                                            std::pair("XOOX\nOXXO", "whether “X” or “O” is alive"),
                                            std::pair(".-.\n--.", "whether “.” or “-” is alive"),
                                            std::pair(" .\n  .\n...", "“.” is neither"),
                                            std::pair("0,1,0\n0,2,1", "“2” is neither"),
                                            std::pair(".O. ..O OOO", "“ ” is neither"),
                                            std::pair("\xB0\xDB\xB0\n\xDB\xB0\xB0", "“�” is neither"),
                                            std::pair("0,1,0\n\n0,0,1\n1,1,1", "empty row"),
                                            std::pair("#..x#\n.#...\n##...", "“#..x#” is not a row"),
                                            std::pair(".#...\n#..x#\n##...", "“#..x#” is not a row"),
                                            std::pair("Try: .O.\n..O\nOOO", "“Try: .O.” is not a row"),
                                            std::pair(".O.\n..O\nOOO and tell me.", "is not a row"),
                                            std::pair("1 0\n2 1\n2 2 at the end", "is not a row"),
                                            std::pair("x,y\nNaN,0\n2,1\n0,2", "“NaN,0” is not a row"),
                                            std::pair("1 0\n2 1\n2 2 2", "“2 2 2” is not a pair"),
                                            std::pair("[[1,0],[2.5,1],[0,2]]", "“2.5,1” is not"),
                                            std::pair("[[1.5,0],[2,1],[0,2]]", "decimal points"),
                                            std::pair("0.0,1.0,0.0\n0.0,0.0,1.0", "decimal points"),
                                            std::pair("0.00E+00;1.00E+00\n1.00E+00;1.00E+00", "decimal points"),
                                            std::pair("[[null,0],[2,1],[0,2]]", "whole numbers"),
                                            std::pair("[[1,0],[2,1],[0,", "one complete list"),
                                            std::pair("[\n[1,0], // top\n[2,1],\n[0,2]\n]", "nothing in it but cells"),
                                            std::pair("a = [[1,0],[2,1]]\nb = [[5,5],[6,6]]", "one complete list"),
                                            std::pair("import life\nlife.show([[1,0],[2,1]])", "script")})
            QTest::newRow(nameFor(text)) << QByteArray(text) << QString::fromUtf8(outcome);
    }

    void doubtsAreStated()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, outcome);
        const QString got = outcomeOf(text);
        QVERIFY2(outcome.contains(u'!') ? got == outcome : got.contains(outcome), qPrintable(got));
    }

    void gollysScriptsAreNotPatterns()
    {
        QDirIterator scripts("/usr/share/golly/Scripts", {"*.lua", "*.py"}, QDir::Files, QDirIterator::Subdirectories);
        if (!scripts.hasNext())
            QSKIP("Golly is not installed.");
        while (scripts.hasNext())
            QVERIFY2(!readPatternFile(scripts.next().toStdU16String()), qPrintable(scripts.filePath()));
    }
};

VIVARIUM_TEST(TypedTest)

} // namespace vivarium::test

#include "typed_test.moc"
