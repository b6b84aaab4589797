#include "core/formats/format_limits.h"
#include "core/formats/formats.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace vivarium;

namespace {

QByteArray towerOfLevels(int top)
{
    QByteArray text = "[M2]\n*$\n";
    for (int level = 4; level <= top; ++level) {
        const QByteArray child = ' ' + QByteArray::number(level - 3);
        text += QByteArray::number(level) + child.repeated(4) + '\n';
    }
    return text;
}

} // namespace

class RefusalsTest : public QObject {
    Q_OBJECT

private slots:
    void haveACauseAndALine_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("line");
        const auto add = [](const char* name, const QByteArray& text, const char* cause, int line) {
            QTest::newRow(name) << text << QString::fromUtf8(cause) << line;
        };
        add("a number", "2026\n", "No pattern", 0);
        add("a shout", "STOP!\n", "No pattern", 0);
        add("a price", "Only US$5!\nBuy now.\n", "No pattern", 0);
        add("an ellipsis", "Well\n...\nno.\n", "No pattern", 0);
        add("two ellipses", "Wait\n...\n...\nno.\n", "No pattern", 0);
        add("line numbers", "1 x = 3, y = 3\n2 bo$2bo$3o!", "line numbers", 1);
        add("line numbers, no header", "1 bo$2bo$\n2 3o!", "No pattern", 0);
        add("quoted-printable", "x =3D 3, y =3D 3, rule =3D B36/S23\nbo$2bo$3o!", "No pattern", 0);
        add("Life 1.06 on one line", "#Life 1.06 0 0 1 0", "line breaks", 0);
        add("UTF-16 with no mark", QByteArray("3\0o\0!\0", 6), "binary", 0);
        add("undecodable byte among the cells", "x = 3, y = 1\no\xE9o!", "“�”", 2);
        add("zip", "PK\3\4", "zip", 0);
        add("stray character", "x = 3, y = 3\r\rbo$\r2bé$3o!", "“é”", 4);
        add("stray character, quoted", "Hi\n> x = 3, y = 3\n> bo$\n> 2b?$3o!", "“?”", 4);
        add("stray character, last line", "x = 3, y = 3\nbo$2bo$\nono!", "“n”", 3);
        add("stray character, far in",
            "x = 0, y = 0\n" + QByteArray("ob2o\n").repeated(2000) + "n$" + QByteArray("ob").repeated(2000) + "!",
            "“n”", 2002);
        add("slip in a picture", ".O.\n..O\nO0O\n", "“0”", 3);
        add("prose in a picture", ".O.\n..O\nand then\nOOO\n", "“and then”", 3);
        add("state past 255", "x = 1, y = 1, rule = /2/256\nyP!", "State 256", 2);
        add("state in macrocell", "[M2]\n#R /2/3\n1 0 1 2 3\n", "State 3", 3);
        add("rule joined to cells", "x = 3, y = 3, rule = B3/S232o$o!", "line break", 1);
        add("negative generation", "#CXRLE Gen=-4\nx = 1, y = 1\no!", "generation", 1);
        add("bad block", "#Life 1.05\n#P 1 one\n*\n", "position", 2);
        add("bad board", "#MCell\n#BOARD big\n#L A\n", "board", 2);
        add("short apgcode", "xs4_33y", "cut short", 1);

        add("billions of cells", "x = 1, y = 1\n3000000000o!", "limit", 2);
        add("billions of cells, MCell", "#MCell\n#L 3000000000A\n", "limit", 2);
        add("rows past the coordinates", "x = 1, y = 1\n" + QByteArray("999999999999999999$").repeated(20) + "o!",
            "too large", 2);
        add("giant size", "x = " + QByteArray(100'000, '9') + ", y = 1\no!", "width and height", 1);
        add("giant rule", "x = 1, y = 1, rule = " + QByteArray(200'000, 'z') + "\no!", "limit", 1);
        add("giant position", "#CXRLE Pos=" + QByteArray(400, '9') + ",0\nx = 1, y = 1\no!", "too far", 1);
        add("giant comment", "#C " + QByteArray(maxCommentBytes, 'c') + "\nx = 1, y = 1\no!", "limit", 0);
        add("giant last comment", "x = 1, y = 1\no!\n" + QByteArray(maxCommentBytes, 'c'), "limit", 0);
        add("deep tree", towerOfLevels(Pattern::maxLevel), "deeper", Pattern::maxLevel - 1);
    }

    void haveACauseAndALine()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        QFETCH(int, line);
        const Result<LoadedFile> loaded = readPattern(text.toStdString());
        QVERIFY(!loaded);
        const QString message = QString::fromStdString(loaded.error().message.english());
        QVERIFY2(message.contains(cause), qPrintable(message));
        QCOMPARE(loaded.error().line, static_cast<std::size_t>(line));
    }

    void whatIsWithinTheLimitsOpens()
    {
        const int top = Pattern::maxLevel - 1;
        QVERIFY(readPattern(towerOfLevels(top).toStdString())->file.world.pattern.population() ==
                powerOfTwo(2 * (top - 3)));
        QVERIFY(readPattern("x = 2000000000, y = 2000000000\no!")->file.world.pattern.population() == 1);
    }

    void cancelStopsReadingAndWriting()
    {
        const PatternFile file = readPattern("bo$2bo$3o!").value().file;
        std::stop_source cancel;
        const Job job{cancel.get_token(), [&](double) { cancel.request_stop(); }};
        QCOMPARE(readPattern("bo$2bo$3o!", {.job = job}).error().code, ErrorCode::Cancelled);

        const QTemporaryDir folder;
        for (const char* name : {"a.rle", "a.mc.gz", "a.cells", "a.lif"}) {
            const QString path = folder.filePath(QString::fromUtf8(name));
            QCOMPARE(writePatternFile(file, path.toStdU16String(), job).error().code, ErrorCode::Cancelled);
        }
        QVERIFY(QDir(folder.path()).isEmpty(QDir::Files | QDir::Hidden));
    }
};

VIVARIUM_TEST(RefusalsTest)
#include "refusals_test.moc"
