#include "core/formats/formats.h"
#include "core/pattern/combine.h"
#include "core/pattern/transform.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace vivarium::test {

class OmissionsTest : public QObject {
    Q_OBJECT

private slots:
    void readingNotesWhatItLeavesOut_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("omission");
        const QString row = "x = 3, y = 1\n3o!\n";
        const QString leaf = "[M2]\n***$\n";
        const std::vector<std::pair<QString, const char*>> rows{
            {row, ""},
            {"#C a note\r\n" + row + "and another\n", ""},
            {"> x = 3, y = 1\n> 3o!\n", ""},
            {"x = 1, y = 1, rule = Mine\nA!\n@RULE Mine\n--\n" + row + spreadingTable, ""},
            {"!Name: One\n!Name: Uno\nOOO\n!A note\n", ""},
            {leaf, ""},
            {"Try this:\n" + row + "or this:\n" + row, "the text around"},
            {"[code]" + row + "[/code]\n[code]" + row + "[/code]\n", "the text around"},
            {row + "-- \nAnn\n", "the text around"},
            {row + row, "a second pattern"},
            {"x = 9, y = 1, rule = B3/S23:P4\n9o!", "outside the grid"},
            {"[M2]\n#FRAMES 2 0 2^0\n***$\n**$\n#FRAME 0 1\n#FRAME 1 2\n", "other frames"},
            {leaf + "**$\n", "never used"},
            {"Here it is.\n" + leaf, "the text around"},
            {leaf + "\nThat was all of it.\n", "the text around"},
            {"#Life 1.06\n0 0\n\nThat was all of it.\n", "the text around"},
            {"#Life 1.05\n#P 0 0\n***\n\nThat was all of it.\n", "the text around"},
            {"Look at this one.\n.O.\nOOO\n", "the text around"},
            {".O.\nOOO\n\nThat was all of it.\n", "the text around"},
            {"!Name: One\nOOO\n!Name: Two\nOO\nOO\n", "separate patterns"},
            {"#Life 1.06\n0 0\n#Life 1.06\n5 5\n", "separate patterns"}};
        for (const auto& [text, omission] : rows)
            QTest::newRow(qPrintable(text.simplified())) << text << omission;
    }

    void readingNotesWhatItLeavesOut()
    {
        QFETCH(QString, text);
        QFETCH(QString, omission);
        const Result<LoadedFile> loaded = readPattern(text.toStdString());
        QVERIFY(loaded);
        QCOMPARE(loaded->omissions.size(), omission.isEmpty() ? 0U : 1U);
        QVERIFY(omission.isEmpty() || loaded->omissions[0].english().contains(omission.toStdString()));
        if (omission == u"separate patterns")
            QVERIFY(loaded->warnings.at(0).english().contains("more than one pattern"));
    }

    void adviceNamesOnlyAFormatThatWorks()
    {
        const auto cellsApart = [](int exponent) {
            const Pattern cell = Pattern::filled(Rect{0, 0, 1, 1});
            return PatternFile{{combined(cell, translated(cell, BigPoint{powerOfTwo(exponent), 0}), Blend::Over)}};
        };
        const PatternFile wide = cellsApart(100);
        QVERIFY(checkSavable(wide.world));
        QVERIFY(writePattern(wide, *formatWithId("rle")).error().message.english().contains("Save it as macrocell"));
        QVERIFY(readPattern(writeLossless(wide, "rle").value()).value().file == wide);

        const PatternFile tooWide = cellsApart(Pattern::maxLevel - 2);
        QVERIFY(!checkSavable(tooWide.world));
        for (const char* id : {"rle", "macrocell", "cells"})
            QVERIFY(writePattern(tooWide, *formatWithId(id)).error().message.english().contains("any format"));
    }

    void commentsThatCouldNotBeReadBackAreRefused()
    {
        const auto file = [](std::size_t megabytes) {
            return PatternFile{.metadata = {.comments = std::vector(megabytes, std::string(1 << 20, 'c'))}};
        };
        QVERIFY(checkSavable(file(15).metadata));
        QVERIFY(readPattern(writeLossless(file(15), "rle").value()));
        QVERIFY(!checkSavable(file(16).metadata));
    }
};

VIVARIUM_TEST(OmissionsTest)

} // namespace vivarium::test

#include "omissions_test.moc"
