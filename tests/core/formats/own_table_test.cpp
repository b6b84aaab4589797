#include "core/analysis/identify.h"
#include "core/formats/formats.h"
#include "core/rules/presets.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace vivarium::test {

class OwnTableTest : public QObject {
    Q_OBJECT

    static QByteArray dotUnder(const QByteArray& rule) { return "x = 1, y = 1, rule = " + rule + "\nA!\n"; }

    static PatternFile besideItsTable(const QByteArray& name, const QByteArray& table)
    {
        const Scratch folder;
        folder.write(name + ".rule", table);
        folder.write("p.rle", dotUnder(name));
        return readPatternFile(folder.path("p.rle")).value().file;
    }

    static void verifyTravels(const PatternFile& file, const Scratch& target = {})
    {
        for (const char* name : {"copy.rle", "copy.mc", "copy.rle.gz"}) {
            QVERIFY(writePatternFile(file, target.path(name)));
            const Result<LoadedFile> copy = readPatternFile(target.path(name));
            QVERIFY2(copy && copy->file == file && copy->warnings.empty(), name);
        }
        QVERIFY(readPattern(writePattern(file, *formatWithId("rle")).value()).value().file == file);
    }

private slots:
    void aTableGoesWhereItsPatternGoes()
    {
        // The last two are names that Vivarium knows by itself.
        for (const QByteArray name : {"Mine", "WireWorld", "Coral"}) {
            const PatternFile file = besideItsTable(name, "@RULE " + name + "\n" + spreadingTable);
            QVERIFY(naiveAdvance(file.world, 5).pattern.population() == 37);
            QVERIFY(presetOf(file.world.rule) == nullptr);
            verifyTravels(file);
        }
    }

    void nothingInATablesNotesCutsItShort()
    {
        const QByteArray notes = "J\xF6rg's.\r\nx = 1, y = 1, rule = Odd\r\nA!\r\n--\r\n```\r\n[/code]\r\n";
        const PatternFile file = besideItsTable("Odd-1", notes + "@RULE Other\n" + spreadingTable + "@RULE Odd-1\n" +
                                                             notes + "@COLORS\n1 0 0 7\n");
        verifyTravels({file.world,
                       {"Gl\xC3\xBC"
                        "ck",
                        "",
                        {"a note"}}});
    }

    void sharedColoursTravelToo()
    {
        const Scratch folder;
        folder.write("Kin-1.rule", spreadingTable);
        folder.write("Kin-shared.rule", "@COLORS\n1 0 0 7\n");
        folder.write("p.rle", dotUnder("Kin-1"));
        verifyTravels(readPatternFile(folder.path("p.rle")).value().file);
    }

    void anEmbeddedTableIsNoComment()
    {
        const QByteArray text = "#C mine\n" + dotUnder("Mine") + "@RULE Mine\n" + spreadingTable;
        PatternFile file = readPattern(text.toStdString()).value().file;
        QVERIFY(file.metadata.comments == std::vector<std::string>{"mine"});
        QCOMPARE(writePattern(file, *formatWithId("rle")).value(), text.toStdString());
        file.metadata.comments = {"@RULE Mine", "@TABLE", "nonsense"};
        verifyTravels(file);
        verifyTravels({{{}, parseRule("LifeHistory").value()}, {"", "", {"@RULE LifeHistory", "nonsense"}}});
    }

    void tablesThatWereSavedAsCommentsComeOutOfThem()
    {
        for (const char* name : {"embedded-rule.rle", "embedded-rule.mc"}) {
            const auto loaded =
                readPatternFile(std::filesystem::path(VIVARIUM_SOURCE_DIR "/tests/data/released") / name);
            QVERIFY(loaded && loaded->file.metadata == Metadata());
            QVERIFY(naiveAdvance(loaded->file.world, 2).pattern.population() == 37);
            verifyTravels(loaded->file);
        }
    }

    void aShippedTableIsCopiedOnlyWhereAnotherIsInTheWay()
    {
        for (const QByteArray name : {"WireWorld", "Langtons-Loops"}) {
            const auto loaded = readPattern(dotUnder(name).toStdString(), {.ruleFolders = defaultRuleFolders()});
            const Scratch folder;
            QVERIFY(writePatternFile(loaded.value().file, folder.path("plain.rle")));
            QCOMPARE(folder.read("plain.rle"), dotUnder(name));
            folder.write(name + ".rule", spreadingTable);
            QVERIFY(writePatternFile(loaded->file, folder.path("shadowed.rle")));
            QVERIFY(readPatternFile(folder.path("shadowed.rle")).value().file == loaded->file);
        }
    }

    void everyTableOfGollysCanBeCarried()
    {
        int carried = 0;
        for (const QFileInfo& table : QDir("/usr/share/golly/Rules").entryInfoList({"*.rule"})) {
            const auto rule = parseRule(table.completeBaseName().toStdString(), ruleFinder(defaultRuleFolders()));
            if (!rule || table.size() > 30'000)
                continue;
            for (const char* format : {"rle", "macrocell"}) {
                const PatternFile file{{Pattern::filled(Rect{0, 0, 2, 1}), *rule}};
                const auto copy = readPattern(writePattern(file, *formatWithId(format), {}, Tables::Always).value());
                QVERIFY2(copy && copy->file == file, qPrintable(table.fileName()));
            }
            ++carried;
        }
        QCOMPARE_GT(carried, 20);
    }

    void aReplacingRuleMayNameTheFilesOwnTable()
    {
        const QByteArray text = dotUnder("WireWorld") + "@RULE WireWorld\n" + spreadingTable;
        const PatternFile file = readPattern(text.toStdString(), {.rule = "WireWorld:T40"}).value().file;
        QVERIFY(naiveAdvance(file.world, 5).pattern.population() == 37);
        QVERIFY(file.metadata.comments.empty());
    }

    void namesBelongToATableAndNotToItsName()
    {
        const World theirs = readPattern(dotUnder("WireWorld").toStdString()).value().file.world;
        Catalogue names;
        names.add("Spark", theirs);
        QCOMPARE(identify(theirs, names).value().name, "Spark");
        const World own = besideItsTable("WireWorld", spreadingTable).world;
        QCOMPARE(identify(own, names, {}, SearchLimits::glance()).value().name, "");
    }
};

VIVARIUM_TEST(OwnTableTest)

} // namespace vivarium::test

#include "own_table_test.moc"
