#include "core/formats/formats.h"
#include "core/pattern/combine.h"
#include "core/pattern/transform.h"
#include "tests/support/bgolly.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <rapidcheck.h>

#include <set>

using namespace vivarium;
using namespace vivarium::test;

namespace {

/// Comments that look like something else.
constexpr auto awkwardTexts =
    std::to_array<const char*>({"Glider", "Gösta Åkesson, 生命 🙂", "x = 3, y = 3, rule = B2/S", "3o$bo!",
                                "Name: other", "#Life 1.06", "[M2]", "[code]a &amp; b<br>`c`[/code]", "> quoted: text",
                                "XRLE Pos=1,1", "no\u00A0break\u200B", ".O.", "a\\nb %24", "[[ ZOOM 4 ]]"});

PatternFile randomFile(Random& random)
{
    RuleKind kind = random.oneOf(allRuleKinds);
    if (kind == RuleKind::Tree)
        kind = RuleKind::Generations;
    PatternFile file{randomWorld(random, kind, random.oneOf(allGridKinds)), {}};
    World& world = file.world;
    if (random.chance(40)) {
        const Rect area{random.between(-200, 64), random.between(-70, 64), random.between(1, 700),
                        random.between(1, 40)};
        world.rule = random.chance(80) ? Rule() : parseRule("/2/256").value();
        const int density = random.oneOf(std::array{0, 1, 8, 50, 97, 100});
        world.pattern = randomSoup(random, area, world.rule.stateCount(), density);
        world.generation = random.chance(70) ? BigInt(0) : powerOfTwo(random.between(0, 200));
    }
    if (random.chance(60)) {
        file.metadata = {random.oneOf(awkwardTexts), random.oneOf(awkwardTexts), {"", "  indented"}};
        for (int count = random.between(0, 5); count > 0; --count)
            file.metadata.comments.emplace_back(random.oneOf(awkwardTexts));
    }
    return file;
}

Pattern atOrigin(const Pattern& pattern)
{
    const BigRect bounds = pattern.bounds().value_or(BigRect{});
    return translated(pattern, BigPoint{-bounds.x, -bounds.y});
}

/// In the words of `lossesIn`.
std::set<std::string> differences(const PatternFile& a, const PatternFile& b)
{
    std::set<std::string> found;
    const auto note = [&](const char* what, bool isSame) {
        if (!isSame)
            found.insert(what);
    };
    note("the name", a.metadata.name == b.metadata.name);
    note("the author", a.metadata.author == b.metadata.author);
    note("the comments", a.metadata.comments == b.metadata.comments);
    note("the rule", a.world.rule.family() == b.world.rule.family());
    note("the grid", a.world.rule.topology() == b.world.rule.topology());
    note("the generation", a.world.generation == b.world.generation);
    note("the position", a.world.pattern.bounds() == b.world.pattern.bounds());
    note("the cell states", atOrigin(a.world.pattern) == atOrigin(b.world.pattern));
    note("cells", atOrigin(recoloured(a.world.pattern, 1)) == atOrigin(recoloured(b.world.pattern, 1)));
    return found;
}

PatternFile throughFormat(const PatternFile& file, const char* id)
{
    return readPattern(writePattern(file, *formatWithId(id)).value()).value().file;
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void onlyLiveCellsLeaveHistory()
    {
        constexpr std::string_view everyState = "x = 6, y = 1, rule = LifeHistory\nABCDEF!";
        const PatternFile file = readPattern(everyState)->file;
        QCOMPARE(writePattern(file, *formatWithId("cells")).value(), "O.O.O\n");
        QCOMPARE(writePattern(file, *formatWithId("life106")).value(), "#Life 1.06\n0 0\n2 0\n4 0\n");
        ReadOptions asLife;
        asLife.rule = "Life";
        QVERIFY(readPattern(everyState, asLife)->file.world == readPattern("obobo!")->file.world);
    }

    void onlyTheStatedLossesAreLost_data()
    {
        QTest::addColumn<QByteArray>("id");
        for (const char* id : {"rle", "cells", "life106", "macrocell"})
            QTest::newRow(id) << QByteArray(id);
    }

    void onlyTheStatedLossesAreLost()
    {
        QFETCH(QByteArray, id);
        const Format& format = *formatWithId(id.toStdString());
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            const PatternFile file = randomFile(random);
            const LoadedFile loaded = readPattern(writePattern(file, format).value()).value();
            std::set<std::string> stated;
            for (const Message& loss : lossesIn(format, file))
                stated.insert(loss.english());
            RC_ASSERT(loaded.format->id == format.id);
            RC_ASSERT(loaded.warnings.empty());
            RC_ASSERT(differences(file, loaded.file) == stated);
        }));
    }

    void rleLinesAreShortAndEndBetweenItems()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const std::string text = writePattern(randomFile(random), *formatWithId("rle")).value();
            const QString body = QString::fromStdString(text.substr(text.find('\n', text.rfind("rule = "))));
            for (const QString& line : body.split(u'\n', Qt::SkipEmptyParts))
                RC_ASSERT(line.size() <= 70 && !line.back().isDigit() && line.back() < u'p');
        }));
    }

    /// Long texts take the SIMD path, which must agree with the format however the runs are spelt and broken.
    void anySpellingOfRunsReadsTheSame()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const int longest = random.oneOf(std::array{2, 9, 20, 40, 120});
            std::string runs;
            std::vector<Cell> cells;
            for (Point at; runs.size() < 5000;) {
                const int length = random.chance(70) ? 1 : random.between(1, longest);
                const char item = random.chance(1) ? '$' : random.oneOf(std::string_view("bobobobobo.A"));
                runs += std::string(random.chance(1) ? "0" : "") + std::to_string(length);
                if (length == 1 && !runs.ends_with("01") && random.chance(90))
                    runs.pop_back();
                runs += item;
                for (int i = 0; i < length; ++i) {
                    if (item == 'o' || item == 'A')
                        cells.push_back({at});
                    at = item == '$' ? Point{0, at.y + 1} : Point{at.x + 1, at.y};
                }
            }
            std::string text = "x = 0, y = 0\n";
            for (const char c : runs)
                (text += c) += random.chance(2) ? random.oneOf(std::array{"\n", "\r\n", " "}) : "";
            RC_ASSERT(readPattern(text + "!").value().file.world.pattern == Pattern::fromCells(cells));
        }));
    }

    /// MCell's prefix "b" adds 48 to the state.
    void aLongMCellLineKeepsItsHighStates()
    {
        const QByteArray text = "#MCell 4.20\n#GAME Generations\n#RULE /2/100\n#L " + QByteArray("bA").repeated(3000);
        const Pattern cells = readPattern(text.toStdString()).value().file.world.pattern;
        QVERIFY(cells.population() == 3000 && cells.bounds()->width == 3000);
        QVERIFY(std::ranges::all_of(cells.cells(), [](const Cell& cell) { return cell.state == 49; }));
    }

    void farPatternsKeepTheirPlace()
    {
        Random random(1);
        const Pattern soup = randomSoup(random, {0, 0, 20, 20});
        for (const int bits : {31, 58, 59, 60, 64, 500}) {
            const PatternFile file{{translated(soup, BigPoint{powerOfTwo(bits) - 9, -powerOfTwo(bits)})}, {}};
            QVERIFY(throughFormat(file, "rle") == file);
            QVERIFY(throughFormat(file, "macrocell") == file);
        }
        const PatternFile wide{{combined(soup, translated(soup, Point{1LL << 50, 1LL << 40}), Blend::Over)}, {}};
        QVERIFY(throughFormat(wide, "rle") == wide);
        QVERIFY(throughFormat(wide, "life106") == wide);
    }

    void aHugePatternIsNeverExpanded()
    {
        const PatternFile file{{Pattern::filled(Rect{-77, 5, 1'000'000'007, 1'000'003})}, {}};
        QVERIFY(throughFormat(file, "macrocell") == file);
        for (const char* id : {"rle", "cells", "life106"}) {
            const Error error = writePattern(file, *formatWithId(id)).error();
            QCOMPARE(error.code, ErrorCode::OverLimit);
            QVERIFY(error.message.english().contains("macrocell"));
        }
    }

    void aRuleInsideTheFileIsKept()
    {
        const std::string rle = "x = 2, y = 1, rule = Fade:T9,9\nAB!\n";
        const std::string table = "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n";
        const std::string rule = "@RULE Fade\n" + table + "# why\n1,2,0,0,0,2\n";
        const std::vector<std::string> texts{rle + rule,
                                             "Try this.\n" + rle + rule,
                                             rule + "\n" + rle,
                                             "#C It needs @RULE Fade\n" + rle + rule,
                                             rle + "@RULE Fade2\n" + table + rule,
                                             "[code]" + rle + rule + "[/code]\nEnjoy!\n",
                                             "[code]" + rule + "[/code]\nAnd a test:\n[code]" + rle + "[/code]",
                                             "```\n" + rle + "```\nIt needs this:\n```\n" + rule + "```\nBye.\n",
                                             "Code: Select all\n" + rule + "Code: Select all\n" + rle};
        for (const std::string& text : texts) {
            const Result<LoadedFile> loaded = readPattern(text);
            QVERIFY2(loaded, text.c_str());
            QCOMPARE(naiveAdvance(loaded->file.world, 1).pattern.at({-1, 0}), 2);
            QVERIFY(throughFormat(loaded->file, "rle") == loaded->file);
            QVERIFY(throughFormat(loaded->file, "macrocell") == loaded->file);
        }
    }

    void theExtensionPicksTheFormat()
    {
        const QTemporaryDir folder;
        const PatternFile file = readPattern("bo$2bo$3o!").value().file;
        for (const auto& [name, id] : {std::pair("a.rle", "rle"), std::pair("a.b.CELLS.gz", "cells"),
                                       std::pair("a.life", "life106"), std::pair("a.mc.GZ", "macrocell")}) {
            const std::filesystem::path path = folder.filePath(QString::fromUtf8(name)).toStdU16String();
            QVERIFY(writePatternFile(file, path));
            QCOMPARE(readPatternFile(path)->format->id, id);
            QVERIFY(readPatternFile(path)->file == file);
        }
        for (const char* name : {"a.mcl", "a.gz", "rle"})
            QVERIFY(!formatForSaving(name));
    }

    void bgollyReadsWhatWeWrite_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("algorithm");
        QTest::addColumn<QString>("extension");
        const auto add = [](const char* rule, const char* algorithm, const char* extension) {
            QTest::addRow("%s %s", rule, extension) << rule << algorithm << extension;
        };
        for (const char* extension : {"rle", "mc", "rle.gz", "mc.gz"}) {
            add("B36/S23", "HashLife", extension);
            add("B3/S23:P90,71", "HashLife", extension);
            add("345/2/200:T90,71", "Generations", extension);
        }
        add("B3/S23", "QuickLife", "cells");
    }

    /// Golly steps our file and writes macrocell, so this holds our reader to its writer as well.
    void bgollyReadsWhatWeWrite()
    {
        QFETCH(QString, rule);
        QFETCH(QString, algorithm);
        QFETCH(QString, extension);
        if (!hasBgolly())
            QSKIP("bgolly is not installed.");
        Random random(2);
        const bool isPicture = extension == u"cells";
        PatternFile file{{{}, parseRule(rule.toStdString()).value(), isPicture ? 0 : 7},
                         {"Soup", "Nobody", {"Random"}}};
        const Rect area = isPicture ? Rect{0, 0, 80, 60} : Rect{-45, -28, 80, 64};
        file.world.pattern = randomSoup(random, area, file.world.rule.stateCount());
        const World expected = naiveAdvance(file.world, 3);

        const QTemporaryDir folder;
        const QString ours = folder.filePath(QStringLiteral("ours.") + extension);
        const QString theirs = folder.filePath(isPicture ? QStringLiteral("theirs.rle") : QStringLiteral("theirs.mc"));
        QVERIFY(writePatternFile(file, ours.toStdU16String()));
        QProcess process;
        process.start(QStringLiteral("bgolly"),
                      {QStringLiteral("-a"), algorithm, QStringLiteral("-m"),
                       QString::number(expected.generation.get_si()), QStringLiteral("-o"), theirs, ours});
        QVERIFY(process.waitForFinished());
        const World got = readPatternFile(theirs.toStdU16String()).value().file.world;
        QVERIFY(isPicture ? got.pattern == atOrigin(expected.pattern) : got == expected);
    }
};

VIVARIUM_TEST(RoundTripTest)
#include "round_trip_test.moc"
