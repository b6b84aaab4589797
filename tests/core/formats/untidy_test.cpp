#include "core/formats/formats.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QUrl>

#include <functional>

using namespace vivarium;
using namespace Qt::StringLiterals;

namespace {

/// The same cells in each format: a glider, an empty row and a domino.
QList<std::pair<QString, QString>> cleanSamples()
{
    return {{u"rle"_s, u"#N Café\n#O A & B\n#C See: <this>\n#CXRLE Pos=-1,2 Gen=4\nx = 3, y = 5, rule = B36/S23\n"
                       u"bo$2bo$\n3o2$2o!\n"_s},
            {u"bare rle"_s, u"bo$2bo$\n3o2$2o!\n"_s},
            {u"cells"_s, u"!Name: Café\n!Two: parts\n.O.\n..O\nOOO\n...\nOO.\n"_s},
            {u"bare cells"_s, u".*.\n..*\n***\n...\n**.\n"_s},
            {u"life105"_s, u"#Life 1.05\n#D Café\n#R 23/36\n#P -1 2\n.*\n..*\n***\n#P -1 6\n**\n"_s},
            {u"life106"_s, u"#Life 1.06\n0 -2\n1 -1\n-1 0\n0 0\n1 0\n-1 2\n0 2\n"_s},
            {u"macrocell"_s, u"[M2] (golly 3.3)\n#R B36/S23\n#C Café\n#G 4\n.*$..*$***$$**$\n4 0 0 0 1\n5 2 0 0 0\n"_s},
            {u"mcell"_s, u"#MCell 4.20\n#GAME Life\n#RULE 23/36\n#BOARD 9x9\n#D Café\n#L .A$2.A$\n#L 3A2$2A\n"_s},
            {u"apgcode"_s, u"xq4_kl6\n"_s}};
}

using Mangle = std::function<QByteArray(QString)>;

Mangle inEncoding(QStringEncoder::Encoding encoding, bool hasMark)
{
    return [=](const QString& text) -> QByteArray {
        return QStringEncoder(encoding, hasMark ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default)(text);
    };
}

/// `frame` has %1 for the text, whose lines are joined by `lineEnd`.
Mangle framed(const QString& frame, const QString& lineEnd = u"\n"_s)
{
    return [=](const QString& text) { return frame.arg(text.trimmed().replace(u'\n', lineEnd)).toUtf8(); };
}

Mangle prefixed(const QString& prefix)
{
    return framed(prefix + u"%1\n"_s, u'\n' + prefix);
}

/// `frame` has %1 for the line's number and %2 for the line.
Mangle numbered(const QString& frame, int first = 1)
{
    return [=](const QString& text) {
        QString lines;
        for (int number = first; const QString& line : text.trimmed().split(u'\n'))
            lines += frame.arg(QString::number(number++), line);
        return lines.toUtf8();
    };
}

Mangle inTurn(const Mangle& first, const Mangle& second)
{
    return [=](const QString& text) { return second(QString::fromUtf8(first(text))); };
}

Mangle escapedFirst(const Mangle& mangle)
{
    return [=](const QString& text) { return mangle(text.toHtmlEscaped()); };
}

QList<std::pair<const char*, Mangle>> allMangles()
{
    return {
        {"UTF-8 mark", inEncoding(QStringEncoder::Utf8, true)},
        {"UTF-16LE", inEncoding(QStringEncoder::Utf16LE, true)},
        {"UTF-16BE", inEncoding(QStringEncoder::Utf16BE, true)},
        {"UTF-32", inEncoding(QStringEncoder::Utf32LE, true)},
        {"CRLF", framed(u"%1\r\n"_s, u"\r\n"_s)},
        {"CR", framed(u"%1\r"_s, u"\r"_s)},
        {"CR CR LF", framed(u"%1"_s, u"\r\r\n"_s)},
        {"double spacing", framed(u"%1\n\n"_s, u"\n\n"_s)},
        {"double spacing, quoted", framed(u"Ann wrote:\r\n> %1\r\n\r\nThanks!\r\n"_s, u"\r\n>\r\n> "_s)},
        {"line separator", framed(u"%1"_s, u"\u2028"_s)},
        {"Ctrl+Z", framed(u"%1\n\x1A"_s)},
        {"blank lines around", framed(u"\n \n%1\n\n\n"_s)},
        {"trailing blanks", framed(u"%1 "_s, u" \t\n"_s)},
        {"indented", prefixed(u"  \t"_s)},
        {"no-break indent", prefixed(u"\u00A0\u00A0"_s)},
        {"zero-width", prefixed(u"\u200B"_s)},
        {"no-break spaces", [](QString text) { return text.replace(u' ', u'\u00A0').toUtf8(); }},
        {"soft hyphens", [](QString text) { return text.replace(u"$"_s, u"$\u00AD"_s).toUtf8(); }},
        {"autocorrect", [](QString text) { return text.replace(u"..."_s, u"…"_s).replace(u'-', u'−').toUtf8(); }},
        {"quoted", prefixed(u"> "_s)},
        {"quoted twice", prefixed(u">> > "_s)},
        {"reply",
         framed(u"On Monday, Ann <ann@example.org> wrote:\n> %1\n\nThanks, it works!\n-- \nBo\n"_s, u"\n> "_s)},
        {"prose", framed(u"Hello all!\nI found this in 2 soups:\n\n%1\n\nIs it known? Let me know!\n"_s)},
        {"BBCode", framed(u"[code]%1[/code]"_s)},
        {"BBCode in a post", framed(u"[quote=\"Ann\"]Look [b]here[/b]: [CODE]%1[/CODE] Nice![/quote]\nIndeed."_s)},
        {"forum page", framed(u"Code: Select all\n%1\nTop of the page"_s)},
        {"caption stuck on", framed(u"Here:\nCODE: SELECT ALL%1"_s)},
        {"signature", framed(u"Hi,\n\n%1\n\n-- \nAnn\n555 1234\n"_s)},
        {"numbered list", framed(u"1. Try:\n```\n%1\n```\n2. Then run it\n"_s)},
        {"prose that starts like cells", framed(u"Hello.\n%1\n\n3 gliders make it.\nOh, and one block.\n"_s)},
        {"wiki", framed(u"== Pattern ==\n<pre><nowiki>%1</nowiki></pre>\n[[Category:Ships]]\n"_s)},
        {"fence", framed(u"Try this:\n```text\n%1\n```\nHave fun."_s)},
        {"tilde fence", framed(u"~~~\n%1\n~~~\n"_s)},
        {"tight fence", framed(u"```%1```"_s)},
    };
}

/// Nothing undoes these.
QList<std::pair<const char*, Mangle>> foreignMangles()
{
    return {
        {"UTF-16LE, no mark", inEncoding(QStringEncoder::Utf16LE, false)},
        {"UTF-16BE, no mark", inEncoding(QStringEncoder::Utf16BE, false)},
        {"scissors", framed(u"Look...\n---8<---\n%1\n---8<---\n...\n"_s)},
        {"tracker", framed(u"{code}%1{code}"_s)},
        {"Outlook", escapedFirst(framed(u"<p>%1<o:p></o:p></p>"_s, u"<o:p></o:p></p>\n<p class=\"MsoNormal\">"_s))},
        {"quotation marks", framed(u"\"%1\""_s)},
        {"curly quotation marks", framed(u"“%1”"_s)},
        {"Python string", framed(u"cells = \"\"\"%1\"\"\"\nprint(cells)\n"_s)},
        {"C string", framed(u"  \"%1\\n\";\n"_s, u"\\n\"\n  \""_s)},
        {"backticks", framed(u"Paste `%1` into it."_s)},
        {"IRC", prefixed(u"[12:30] <ann> "_s)},
        {"chat", framed(u"[25/12/2026, 09:05:12] Ann Lee: %1"_s)},
        {"source comment", prefixed(u"// "_s)},
        {"HTML", escapedFirst(framed(u"<html><body><p>See:</p>\n<pre><code>%1</code></pre></body></html>"_s))},
        {"HTML breaks", escapedFirst(framed(u"%1"_s, u"<br />\n"_s))},
        {"HTML on one line", escapedFirst(framed(u"<div>%1</div>"_s, u"<br>"_s))},
        {"entities", [](QString text) { return text.replace(u"$"_s, u"&#36;"_s).toUtf8(); }},
        {"JSON", [](const QString& text) { return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact); }},
        {"cat -n", numbered(u"     %1\t%2\n"_s)},
        {"line numbers", numbered(u"%1 %2\n"_s)},
        {"grep -n", numbered(u"%1:%2\n"_s, 9)},
        {"gutter", numbered(u"%1 | %2\n"_s, 99)},
        {"numbered lines in a post", inTurn(numbered(u"%1. %2\n"_s), framed(u"- one\n- two\n\n%1\n\nThanks!\n"_s))},
        {"quoted line numbers", inTurn(numbered(u"%1  %2\n"_s), prefixed(u"> "_s))},
        {"plus signs", prefixed(u"+"_s)},
        {"diff", framed(u"diff --git a/p b/p\n--- /dev/null\n+++ b/p\n@@ -0,0 +1,9 @@\n+%1\n"
                        u"\\ No newline at end of file\n"_s,
                        u"\n+"_s)},
        {"dashes", prefixed(u"- "_s)},
        {"stars", prefixed(u"* "_s)},
        {"bullets", prefixed(u"  • "_s)},
        {"one bullet", framed(u"Ships:\n\n- %1\n"_s, u"\n  "_s)},
        {"italic lines", framed(u"_%1_"_s, u"_\n_"_s)},
        {"one line", framed(u"%1"_s, u" "_s)},
        {"one line in backticks", framed(u"`%1`"_s, u" "_s)},
        {"bold", framed(u"Look:\n**%1**\nNice."_s)},
        {"quoted-printable",
         [](QString text) { return text.replace(u"="_s, u"=3D"_s).replace(u"$3"_s, u"$=\n3"_s).toUtf8(); }},
        {"percent-encoding", [](const QString& text) { return QUrl::toPercentEncoding(text); }},
        {"percent-encoded line ends", framed(u"%1"_s, u"%0A"_s)},
        {"escaped line ends", framed(u"%1"_s, u"\\n"_s)},
    };
}

std::string cellsAndWarnings(std::string_view text)
{
    const Result<LoadedFile> loaded = readPattern(text);
    if (!loaded)
        return loaded.error().message.english();
    const std::string rle = writePattern({loaded->file.world, {}}, *formatWithId("rle")).value();
    return rle + std::string(loaded->warnings.size(), '?');
}

} // namespace

class UntidyTest : public QObject {
    Q_OBJECT

private slots:
    void cleanSamplesAreRight()
    {
        for (const auto& [name, text] : cleanSamples())
            QVERIFY2(cellsAndWarnings(text.toStdString()).ends_with("\nbo$2bo$3o2$2o!\n"), qPrintable(name));
    }

    void readsAsTheCleanFile_data()
    {
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<QByteArray>("untidy");
        for (const auto& [format, text] : cleanSamples()) {
            for (const auto& [name, mangle] : allMangles())
                QTest::addRow("%s, %s", qPrintable(format), name) << text.toUtf8() << mangle(text);
        }
    }

    void readsAsTheCleanFile()
    {
        QFETCH(QByteArray, clean);
        QFETCH(QByteArray, untidy);
        QCOMPARE(QString::fromStdString(cellsAndWarnings(untidy.toStdString())),
                 QString::fromStdString(cellsAndWarnings(clean.toStdString())));
        // Comments with no-break spaces in them keep those.
        if (!untidy.contains("#N\u00A0") && !untidy.contains(":\u00A0"))
            QVERIFY(readPattern(untidy.toStdString())->file.metadata ==
                    readPattern(clean.toStdString())->file.metadata);
    }

    void otherWrappingsAreNeverMisread_data()
    {
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<QByteArray>("untidy");
        QList<std::pair<QString, QString>> samples = cleanSamples();
        samples.append({{u"short rle"_s, u"x = 3, y = 3\nbo$2bo$3o!"_s},
                        {u"grid"_s, u"0,1,0\n0,0,1\n1,1,1"_s},
                        {u"pairs"_s, u"1 0\n2 1\n0 2\n1 2\n2 2"_s}});
        for (const auto& [format, text] : samples) {
            for (const auto& [name, mangle] : foreignMangles()) {
                // Around a bare picture, stars are cells.
                if (format != u"bare cells" || name != std::string_view("bold"))
                    QTest::addRow("%s, %s", qPrintable(format), name) << text.toUtf8() << mangle(text);
            }
        }
    }

    /// Some leave the pattern whole, as if among prose. The rest must be refused.
    void otherWrappingsAreNeverMisread()
    {
        QFETCH(QByteArray, clean);
        QFETCH(QByteArray, untidy);
        if (readPattern(untidy.toStdString()))
            QCOMPARE(cellsAndWarnings(untidy.toStdString()), cellsAndWarnings(clean.toStdString()));
    }

    void undecodableBytesInACommentAreReported()
    {
        // Wherever the decoder's pieces end, the line end after the byte must survive.
        for (const std::size_t padding : {0, 32'762, 32'763, 32'764, 32'765, 32'766}) {
            const std::string comment = "é" + std::string(padding, 'c');
            const LoadedFile loaded = readPattern("#C " + comment + "\xE9\nx = 2, y = 1, rule = B2/S\n2o!").value();
            QVERIFY(loaded.file.metadata.comments == std::vector{comment + "\uFFFD"});
            QCOMPARE(loaded.file.world.rule.text(), "B2/S");
            QVERIFY(loaded.remark && loaded.warnings.empty() && loaded.omissions.size() == 1);
        }
        QCOMPARE(readPattern("x = 2, y = 1\n2o!\ncaf\xE9").value().omissions.size(), 1U);
    }

    void longCommentsComeThroughWhole()
    {
        const QString comment = u"生🙂é"_s.repeated(30'000);
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf32BE}) {
            const QByteArray bytes = inEncoding(encoding, true)(u"#C %1\nx = 2, y = 1\n2o!"_s.arg(comment));
            const LoadedFile loaded = readPattern(bytes.toStdString()).value();
            QVERIFY(loaded.file.metadata.comments == std::vector{comment.toStdString()} && loaded.warnings.empty());
        }
    }

    void oddGlidersAreGliders_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char* text :
             {"x = 3, y = 3,\nrule = B3/S23\nbo$2bo$3o!", "x = 3, y = 3, rule =\nB3/S23\nbo$2bo$3o!",
              "x=3 y=3 bo$2bo$3o!", "x = 3, y = 3, rule = B3/S23 # Life!\nbo$2bo$3o!",
              "x = 3, y = 3, rule = Conway's Life bo$2bo$ 3o!", "x = 3, y = 3, fps = 9, rule = 23/3,\nbo$2bo$3o!",
              "x = 3, y = 3\nbo$\n#C Here!\n2bo$3o\n!", "It is at x = 5, y = 7 by then.\nx = 3, y = 3\nbo$2bo$3o!",
              "Have you seen bo$2bo$3o! before?", "2. bo$2bo$3o!", "Paste `bo$2bo$3o!` into it.",
              "#N Glider #C Small x = 3, y = 3 bo$2bo$ 3o!", "7\tbo$2bo$3o!", "1:30 bo$2bo$3o!",
              ". O .\n. . O\nO O O\n", "#P 0 0\n.*\n..*\n***\n", "#Life 1.06\n1,0\n2, 1\n0\t2\n+1 2\n2 2\n",
              "https://catagolue.hatsya.com/object/xq4_456/b3s23"})
            QTest::newRow(QUrl::toPercentEncoding(QString::fromUtf8(text)).constData()) << QByteArray(text);
    }

    void oddGlidersAreGliders()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(QString::fromStdString(cellsAndWarnings(text.toStdString())),
                 u"x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"_s);
    }

    void capitalsAreStatesUnlessTheRuleHasOnlyTwo()
    {
        for (const QString& text : {cleanSamples()[0].second, cleanSamples()[1].second,
                                    u"x = 0, y = 0\n%1!"_s.arg(u"bo12b3o2$o\n"_s.repeated(999))}) {
            QCOMPARE(cellsAndWarnings(text.toUpper().toStdString()), cellsAndWarnings(text.toStdString()));
            const ReadOptions manyStates{.rule = "/2/256"};
            QVERIFY(readPattern(text.toUpper().toStdString(), manyStates).value().file.world ==
                    readPattern(text.toStdString(), manyStates).value().file.world);
        }
        const std::vector<Cell> states{{{0, 0}, 2}, {{1, 0}, 15}};
        QVERIFY(readPattern("x = 2, y = 1, rule = /2/16\nBO!").value().file.world.pattern.cells() == states);
        for (const char* text : {"x = 2, y = 1\n2B!", "x = 3, y = 1\nABO!", "x = 3, y = 1\n.BO!"})
            QVERIFY2(!readPattern(text), text);
    }

    void cellsAreNeverTakenForMargins()
    {
        for (const auto& [text, runs] :
             {std::pair("* * *\n* . .\n", "3o$o!"), std::pair("* ** *", "ob2obo!"),
              std::pair("**.**\n**.**\n", "2ob2o$2ob2o!"), std::pair("x = 0, y = 0\n1 o$\n2 o!", "o$2o!"),
              std::pair("#Life 1.06\n0 0\n1 0\n+2 0\n#C $\n", "3o!")})
            QVERIFY2(cellsAndWarnings(text).ends_with(std::string("\n") + runs + '\n'), text);
    }

    void cellsAreNeverDroppedAsProse()
    {
        for (const char* text : {"#Life 1.06\n0 0\n1 1 and tell me what you see\n", "#Life 1.06\n0 0\n--\n1 1\n",
                                 "#Life 1.06\n0 0\n1 x\n", "[M2]\n*$\n4 1 0 0 x\n"})
            QVERIFY2(!readPattern(text), text);
    }

    void wrappedCommentsAreKept()
    {
        const std::vector<std::string> comments{"Found in a", "soup.", "Thanks!"};
        QVERIFY(readPattern("Hi all,\n#C Found in a\nsoup.\n#C Thanks!\n\nSee:\nx = 2, y = 1\n2o!")
                    ->file.metadata.comments == comments);
    }

    void textAfterTheBangIsAComment()
    {
        const std::vector<std::string> comments{"See: `this`", "x = 1, y = 1", "> o!"};
        QVERIFY(readPattern("x = 2, y = 1\n2o! See: `this`\nx = 1, y = 1\n> o!\n")->file.metadata.comments == comments);
    }

    void emptyLinesAreDeadRowsUnlessTheyAreClearlySpacing()
    {
        for (const auto& [text, ending] :
             {std::pair("!Name: A\n\n.O\n\n..O\n\nOOO\n\n", "\nbo$2bo$3o!\n"),
              std::pair("!A\n\n!B\n\nOO\n\n\n\nOO\n", "\n2o2$2o!\n"),
              std::pair("!Name: A\nOO\n\nOO\n\nOO\n", "\n2o2$2o2$2o!\n"), std::pair("OO\n\nOO\nOO\n", "\n2o2$2o$2o!\n"),
              std::pair("!Name: A\n\nOO\n\nOO\n", "\n2o2$2o!\n?"),
              std::pair(".O\n\n..O\n\nOOO\n", "\nbo2$2bo2$3o!\n?")})
            QVERIFY2(cellsAndWarnings(text).ends_with(ending), text);
    }

    void doubtfulFilesOpenWithAWarning()
    {
        QCOMPARE(cellsAndWarnings("x = 2, y = 1\n2o\n\nThanks a lot!"), "x = 2, y = 1, rule = B3/S23\n2o!\n?");
        QCOMPARE(cellsAndWarnings("#CXRLE Pos=0,0\nx = 5, y = 1, rule = B3/S23:P4,4\n5o!"),
                 "#CXRLE Pos=0,0\nx = 2, y = 1, rule = B3/S23:P4,4\n2o!\n?");
        QVERIFY(cellsAndWarnings("[M2]\n*$\n**$\n4 1 0 0 0\n").ends_with("\no!\n?"));
    }
};

VIVARIUM_TEST(UntidyTest)
#include "untidy_test.moc"
