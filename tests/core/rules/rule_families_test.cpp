#include "core/analysis/census.h"
#include "core/analysis/identify.h"
#include "core/engines/engines.h"
#include "core/formats/formats.h"
#include "core/pattern/transform.h"
#include "core/rules/history_states.h"
#include "core/rules/square.h"
#include "core/rules/tables/rule_file.h"
#include "core/rules/tables/table_compiler.h"
#include "core/rules/tables/table_matcher.h"
#include "tests/support/bgolly.h"
#include "tests/support/cases.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

#include <QDir>

#include <set>

namespace vivarium::test {

class RuleFamiliesTest : public QObject {
    Q_OBJECT

    static World worldOf(const std::string& rule, const std::string& runs, const std::string& place = "0,0")
    {
        return readPattern("#CXRLE Pos=" + place + "\nx = 0, y = 0, rule = " + rule + '\n' + runs + '!')
            .value()
            .file.world;
    }

private slots:
    void everyEngineEndsAsGolly5Does_data()
    {
        QTest::addColumn<Case>("row");
        for (const Case& row : allCases("rule-families"))
            QTest::newRow(qPrintable(row.name)) << row;
    }

    void everyEngineEndsAsGolly5Does()
    {
        QFETCH(Case, row);
        const World start = readPatternFile(toPath(row.path)).value().file.world;
        const Pattern end = naiveAdvance(start, row.generations.toInt()).pattern;
        QCOMPARE(QString::fromStdString(end.population().get_str()), row.outcome.section(u' ', 0, 0));
        if (!row.name.startsWith(u"report")) {
            const QString file = QFileInfo(row.path).dir().filePath(QLatin1String("final/") + row.name);
            QVERIFY(end == readPatternFile(toPath(file), {.rule = "/2/256"}).value().file.world.pattern);
        }
        for (const EngineKind kind : {EngineKind::Tiles, EngineKind::HashLife}) {
            const auto engine = makeEngine(kind, {}).value();
            const bool isRefused = kind == EngineKind::HashLife && row.name.contains(u"hrot");
            QCOMPARE(engine->load(start, nullptr).has_value(), !isRefused);
            QVERIFY(isRefused || (engine->advance(row.generations.toInt(), {}) && engine->snapshot() == end));
        }
    }

    void aLargeTableIsEvaluatedAsItsTreeWouldBe()
    {
        Random random(1);
        for (int round = 0; round < 12; ++round) {
            TransitionTable table{.states = 3, .neighbours = {square::ring.begin(), square::ring.end()}};
            table.permutes = round % 2 == 0;
            for (int set = 1; set < 8; ++set)
                table.sets.emplace_back(set);
            for (int count = table.permutes ? 8 : 150; count > 0; --count) {
                TransitionTable::Row& row = table.rows.emplace_back();
                std::ranges::generate(row.neighbours, [&] { return random.between(0, 6); });
                row.centre = random.between(0, 6);
                row.result = static_cast<State>(random.between(0, 2));
            }
            const RuleTree tree = compileTable(table).value();
            const TableMatcher matcher(table);
            for (int trial = 0; trial < 2000; ++trial) {
                std::array<State, 9> cells{};
                std::ranges::generate(cells, [&] { return static_cast<State>(random.between(0, 2)); });
                QCOMPARE(matcher.next(cells), tree.next(cells));
            }
        }
    }

    void hexagonalLettersNameTheirArrangements()
    {
        constexpr std::array<Point, 6> ring{{{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}}};
        const std::map<std::string, std::string> rings{{"2o", "oo...."}, {"2m", "o.o..."}, {"2p", "o..o.."},
                                                       {"3o", "ooo..."}, {"3m", "oo.o.."}, {"3p", "o.o.o."},
                                                       {"4o", "..oooo"}, {"4m", ".o.ooo"}, {"4p", ".oo.oo"}};
        for (const auto& letters : rings) {
            const Rule rule = parseRule('B' + letters.first + "/SH").value();
            for (const auto& [name, picture] : rings) {
                for (std::size_t turn = 0; turn < 12; ++turn) {
                    std::array<Cell, 6> cells;
                    for (std::size_t i = 0; i < 6; ++i)
                        cells[i] = {ring[(turn + (turn < 6 ? i : 6 - i)) % 6], picture[i] == 'o'};
                    QCOMPARE(naiveAdvance({Pattern::fromCells(cells), rule}, 1).pattern.at({}) == 1,
                             name == letters.first);
                }
            }
        }
    }

    void triangularSuffixesNameTheirNeighbours()
    {
        // Seeing is mutual, so one cell gives birth to its own neighbours.
        const auto around = [](const char* suffix) {
            std::set<Point> cells;
            for (const Cell& cell : naiveAdvance(worldOf(std::string("B1/S") + suffix, "o"), 1).pattern.cells())
                cells.insert(cell.position);
            return cells;
        };
        const auto allBut = [&](const std::set<Point>& some) {
            std::set<Point> others = around("L");
            std::erase_if(others, [&](Point cell) { return some.contains(cell); });
            return others;
        };
        const std::set<Point> edges{{-1, 0}, {1, 0}, {0, -1}};
        const std::set<Point> opposite{{-2, -1}, {2, -1}, {0, 1}};
        std::set<Point> inner = edges;
        inner.insert(opposite.begin(), opposite.end());
        QCOMPARE(around("L").size(), 12);
        QVERIFY(around("LE") == edges && around("LV") == allBut(edges));
        QVERIFY(around("LR") == opposite && around("LB") == allBut(opposite));
        QVERIFY(around("LI") == inner && around("LO") == allBut(inner));
    }

    void oddElementaryRulesShowWhatDiffersFromTheBackground()
    {
        for (int number = 1; number < 256; number += 14) {
            const Pattern drawn = advanced(worldOf('W' + std::to_string(number), "A"), 12).value().pattern;
            int background = number >> 7;
            std::vector<int> row(31, background);
            row[15] ^= 1;
            for (int y = 0; y <= 12; ++y) {
                for (int x = 0; x < 31; ++x)
                    QCOMPARE(drawn.at({x - 15, y}) != 0, row[x] != background);
                std::vector<int> next(31);
                for (int x = 0; x < 31; ++x)
                    next[x] = (number >> ((4 * row[(x + 30) % 31]) + (2 * row[x]) + row[(x + 1) % 31])) & 1;
                row = next;
                background = (number >> (7 * background)) & 1;
            }
        }
    }

    void alternatingRulesTakeTurnsAsBgollyWould()
    {
        if (!hasBgolly())
            QSKIP("bgolly is not installed");
        Random random(2);
        World world{randomSoup(random, {0, 0, 20, 20})};
        const Pattern ours = advanced({world.pattern, parseRule("B3/S23|B36/S125").value()}, 5).value().pattern;
        for (int generation = 0; generation < 5; ++generation) {
            world.rule = parseRule(generation % 2 == 0 ? "B3/S23" : "B36/S125").value();
            world.pattern = bgollyAdvance(world, 1).value();
        }
        QVERIFY(ours == world.pattern);
    }

    void identifyMindsParity()
    {
        // A billiard ball flies on along the diagonal of the block that it is in.
        const Identity ball = identify(worldOf("BBM", "o"), {}).value();
        QVERIFY(ball.velocity == (Velocity{{2, 2}, 2}));
        QVERIFY(identify(worldOf("BBM", "o", "1,0"), {}).value().velocity == (Velocity{{-2, 2}, 2}));
        QCOMPARE(identify(worldOf("Life|HighLife", "2o$2o"), {}).value().apgcode, "xs4_33");
        // Two triangles, one above the other, share a side or only a tip.
        for (const char* grid : {"", ":T42,40", ":P42,40"}) {
            const bool isOdd = *grid != '\0';
            const std::string rule = std::string("B/S1LE") + grid;
            QCOMPARE(identify(worldOf(rule, "o$o", isOdd ? "0,0" : "1,0"), {}).value().kind, Kind::StillLife);
            QCOMPARE(identify(worldOf(rule, "o$o", isOdd ? "1,0" : "0,0"), {}).value().kind, Kind::Dies);
            const Census census = takeCensus(worldOf(rule, "o9bo$o9bo", isOdd ? "0,0" : "1,0"), {}).value();
            QCOMPARE(census.objects.size(), 1);
            QCOMPARE(census.objects.front().places.size(), 2);
            QCOMPARE(census.objects.front().identity.kind, Kind::StillLife);
        }
    }

    void superCellsCarryOverByTheirMeaning()
    {
        const World world = worldOf("LifeSuper", "ABGHIJMN");
        QVERIFY(carriedOver(world, Rule()) == worldOf("Life", "obobobo").pattern);
        QVERIFY(carriedOver(world, parseRule("LifeHistory").value()) == worldOf("LifeHistory", "ABCDABA").pattern);
        QVERIFY(readPattern("x = 8, y = 1, rule = LifeSuper\nABGHIJMN!", {.rule = "LifeHistory"})->file.world.pattern ==
                worldOf("LifeHistory", "ABCDABA").pattern);
        QCOMPARE(identify(worldOf("LifeSuper", "BM$2.O$3I"), {}).value().apgcode, "xq4_153");
    }

    void aTableInTheFileStillComesBeforeABuiltInOne()
    {
        const QString text = QStringLiteral(
            "x = 1, y = 1, rule = %1\nyA!\n@RULE %1\n@TABLE\nn_states:250\nneighborhood:vonNeumann\nsymmetries:none\n");
        for (const char* name : {"JvN29", "W45", "LifeSuper"}) {
            const auto loaded = readPattern(text.arg(QLatin1String(name)).toStdString());
            QCOMPARE(loaded.value().file.world.rule.stateCount(), 250);
        }
    }

    void aRuleFileAnswersToItsNameAsPeopleTypeIt()
    {
        const auto find = [](std::string_view name) {
            return findShippedRule(name == "Langtons-Ant" ? "WireWorld" : "");
        };
        for (const char* typed : {"langton's ant", "LANGTONS_ANT", "langtons-ant:T9"})
            QCOMPARE(parseRule(typed, find).value().name(), "Langtons-Ant");
    }

    void aMisspeltNameNeverFindsATableCalledLife()
    {
        const auto find = [](std::string_view name) -> std::optional<Result<std::string>> {
            if (name != "Life")
                return std::nullopt;
            return "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";
        };
        QVERIFY(parseRule("Li.fe", find) == Rule());
    }

    void iconsAreReadAndShared()
    {
        const std::string table = "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";
        std::string icons = "@ICONS\nXPM\n/* width height */\n\"7 7 2 2\"\n\".. c #000000\"\n\"#A c #FF8001\"\n";
        for (int y = 0; y < 7; ++y)
            icons += "\"#A............\"\n";
        const auto find = [&](std::string_view name) -> std::optional<Result<std::string>> {
            return name == "Ant-shared" ? icons + "@NAMES\n1 ant\n" : table;
        };
        const Rule rule = parseRule("Ant-1", find).value();
        QCOMPARE(rule.nameOf(1), "ant");
        const std::vector<std::uint32_t> pixels = rule.icons()->strips.at(0).pixels;
        QCOMPARE(pixels.size(), 49);
        QVERIFY(pixels[7] == 0xFF8001 && pixels[8] == 0);
        std::string transparent = icons;
        transparent.replace(transparent.find("#000000"), 7, "None");
        QCOMPARE(parseRuleFile("A", table + transparent)->icons()->strips.at(0).pixels, pixels);
        QCOMPARE(parseRuleFile("A", table + "@ICONS\ncircles\n")->icons()->drawing, StateIcons::Drawing::Circles);
        QVERIFY(!parseRuleFile("A", table + icons.substr(0, icons.size() - 20))->icons());

        const std::string saved =
            writePattern({{Pattern::filled(Rect{0, 0, 1, 1}), rule}}, *formatWithId("rle")).value();
        QVERIFY(readPattern(saved).value().file.world.rule == rule);
    }
};

VIVARIUM_TEST(RuleFamiliesTest)

} // namespace vivarium::test

#include "rule_families_test.moc"
