#include "core/formats/formats.h"
#include "core/formats/viewer_script.h"
#include "tests/support/suite.h"

namespace vivarium::test {

class ViewerScriptTest : public QObject {
    Q_OBJECT

    static PatternFile fileWith(const std::string& comments)
    {
        return readPattern(comments + "x = 4, y = 2, rule = B3/S23\n4o$o!\n").value().file;
    }

    static std::string textOf(const PatternFile& file, const char* format = "rle")
    {
        return writePattern(file, *formatWithId(format)).value();
    }

private slots:
    void marksAreReadAndOtherCommandsStay()
    {
        const PatternFile file = fileWith("#C Hello [[ THEME Blues COLOR LABEL Red LABEL 1.5 -2 8 \"A  b\\nc\" ]]\n"
                                          "#C [[ ARROW 0 0 5 6 4 AUTOSTART ]]\n");
        const std::vector<Mark>& marks = file.metadata.annotations.marks;
        QCOMPARE(marks.size(), 2U);
        QCOMPARE(marks[0].text, "A  b\\nc");
        QVERIFY(marks[0].spots == (std::vector<Spot>{{1500, -2000}}));
        QVERIFY(marks[1].kind == Mark::Kind::Arrow && marks[1].spots.back() == Spot::middleOf({5, 6}));

        const std::string saved = textOf(file);
        for (const char* part : {"Hello", "THEME Blues", "AUTOSTART",
                                 R"([[ COLOR LABEL Red LABEL 1.5 -2 8 "A  b\nc" ]])", "[[ ARROW 0 0 5 6 4 ]]"})
            QVERIFY2(saved.contains(part), part);
        QCOMPARE(textOf(readPattern(saved).value().file), saved);
    }

    void marksStayOnTheirCellsInEveryFormatWithComments()
    {
        PatternFile file = fileWith("#CXRLE Pos=-70,33\n");
        file.metadata.annotations = {
            {{Mark::Kind::Label, {Spot::middleOf({-70, 33})}, scriptText("say \"]] ZOOM 2\" [[")},
             Mark::box({-70, 33, 4, 2})},
            {{"home", {-68, 40}, 4}}};
        for (const char* format : {"rle", "macrocell", "cells"}) {
            const PatternFile back = readPattern(textOf(file, format)).value().file;
            const BigRect box = back.world.pattern.bounds().value();
            QVERIFY2(back.metadata.annotations == file.metadata.annotations.shifted({box.x + 70, box.y - 33}), format);
            QVERIFY(!viewerStart(back.world, back.metadata).pixelsPerCell);
        }
        QVERIFY(!lossesIn(*formatWithId("life106"), file).empty());
    }

    void aBrokenCommandIsOnlyAComment()
    {
        for (const char* line : {"[[ LABEL 1 2 \"no zoom\" ]]", "[[ LABEL 1e99 2 8 \"far\" ]]",
                                 "[[ LABEL 1 2 8 \"open ]]", "LABEL 1 2 8 \"bare\""}) {
            const PatternFile file = fileWith(std::string("#C ") + line + '\n');
            QVERIFY2(file.metadata.annotations.isEmpty() && textOf(file).contains(line), line);
        }
    }

    void aBookmarkMayStandBeforeALabel()
    {
        const PatternFile file = fileWith("#C [[ POI X 3 Y 4 ZOOM 8 \"here\" LABEL 1 2 8 \"a\" ]]\n");
        QVERIFY(file.metadata.annotations.marks.size() == 1 && file.metadata.annotations.bookmarks.size() == 1);
        QVERIFY(readPattern(textOf(file)).value().file == file);
    }

    void savingABrokenScriptInventsNoMark()
    {
        for (const char* comments : {"#C [[ ARROW 0 0 LABEL 1 2 8 \"a\" 5 5 8 ]]\n",
                                     "#C [[ GPS 10\n#C [[ LABEL 1 2 8 \"a\" ]]\n#C Try ARROW 0 0 5 5 8\n"})
            QVERIFY2(textOf(fileWith(comments)).starts_with(comments), comments);
    }

    void aMarkEndsWithItsBlock()
    {
        const PatternFile file = fileWith("#C [[ 7 FIXED ARROW 0 0 5 6 4 ]]\n#C [[ ZOOM 2 ]]\n");
        QCOMPARE(file.metadata.annotations.marks.size(), 1U);
        QVERIFY(readPattern(textOf(file)).value().file == file);
        QCOMPARE(viewerStart(file.world, file.metadata).pixelsPerCell, 2.0);
    }

    void theCameraAndTheSpeedAreThoseOfTheStart()
    {
        const PatternFile file = fileWith("#C [[ X 10 Y -3 ZOOM -4 GPS 10 STEP 30 T 100 ZOOM 16 ]]\n");
        const ViewerStart start = viewerStart(file.world, file.metadata);
        QCOMPARE(start.x.value(), 12);
        QCOMPARE(start.y.value(), -2);
        QCOMPARE(start.pixelsPerCell, 0.25);
        QCOMPARE(start.stepsPerSecond, 10.0);
        QCOMPARE(start.stepSize, 30);
    }
};

VIVARIUM_TEST(ViewerScriptTest)

} // namespace vivarium::test

#include "viewer_script_test.moc"
