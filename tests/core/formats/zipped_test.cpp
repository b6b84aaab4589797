#include "core/formats/zipped.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/zip_files.h"

namespace vivarium::test {

class ZippedTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const QByteArray& bytes)
    {
        const Result<LoadedFile> loaded = readPattern(viewOf(bytes));
        return loaded ? QString() : QString::fromStdString(loaded.error().message.english());
    }

    static constexpr const char* blinker = "x = 3, y = 1\n3o!";

private slots:
    void onePatternOpensWithTheNearestRule()
    {
        const QByteArray bytes =
            zipped({{"other/Spread.rule", "@TABLE\nn_states:9\nneighborhood:Moore\nsymmetries:none\n"},
                    {"demo/Spread.rule", spreadingTable},
                    {"demo/one cell.RLE", "\uFEFFx = 1, y = 1, rule = Spread\r\nA!"},
                    {"__MACOSX/demo/._one cell.RLE", "junk"},
                    {"demo/Spread.ruel", "a slip"},
                    {"README", "x = 1, y = 1\no!"},
                    {"init.lua", "os.exit()"}});
        const LoadedFile loaded = readPattern(viewOf(bytes)).value();
        QCOMPARE(loaded.file.world.rule.stateCount(), 3);
        QCOMPARE(loaded.entry, "demo/one cell.RLE");
        QVERIFY(!loaded.format->isWritable());
    }

    void severalPatternsNeedAChoice()
    {
        const QByteArray bytes = zipped({{"a.rle", blinker}, {"größer/b.cells", "OO\nOO\n"}});
        QVERIFY(refusalOf(bytes).contains(QStringLiteral("a.rle, größer/b.cells")));
        QVERIFY(readPattern(viewOf(bytes), {.entry = "größer/b.cells"})->file.world.pattern.population() == 4);
        QVERIFY(!readPattern(viewOf(bytes), {.entry = "c.rle"}));
    }

    void badArchivesAreRefusedByCause()
    {
        QVERIFY(refusalOf(zipped({{"../a.rle", blinker}})).contains(u"leads out"));
        QVERIFY(refusalOf(zipped({{"a.rle", blinker}, {"b\\..\\..\\c.rule", ""}})).contains(u"leads out"));
        QVERIFY(refusalOf(zipped({{"make.py", "print(1)"}})).contains(u"no pattern"));
        QVERIFY(
            refusalOf(zipped({{"inner.zip", zipped({{"a.rle", blinker}}).toStdString()}})).contains(u"inside a zip"));

        const QByteArray whole = zipped({{"a.rle", blinker + std::string(100'000, '\n')}});
        QVERIFY(refusalOf(whole).isEmpty());
        QVERIFY(refusalOf(whole.chopped(30)).contains(u"damaged"));
        const qsizetype record = whole.indexOf("PK\1\2");
        QVERIFY(refusalOf(QByteArray(whole).replace(record + 16, 4, "oops")).contains(u"damaged"));
        // The size that it states is too small to be true, or too large to be tried.
        QVERIFY(refusalOf(QByteArray(whole).replace(record + 24, 4, QByteArray("\x20\0\0\0", 4))).contains(u"damaged"));
        QVERIFY(refusalOf(QByteArray(whole).replace(record + 24, 4, "\xFE\xFF\xFF\x7F")).contains(u"limit of 768 MB"));
    }

    void aPatternInThreeDimensionsIsNamed()
    {
        QVERIFY(refusalOf("3D version=1 size=30 pos=1,1,1\nx=2 y=1 z=2 rule=3D5..7/6\n2o/2o!").contains(u"3D pattern"));
    }
};

VIVARIUM_TEST(ZippedTest)

} // namespace vivarium::test

#include "zipped_test.moc"
