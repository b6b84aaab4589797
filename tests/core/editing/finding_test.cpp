#include "core/editing/finding/comparison.h"
#include "core/editing/finding/find.h"
#include "core/editing/finding/replacing.h"
#include "core/editing/seams.h"
#include "core/formats/builtin/builtin_patterns.h"
#include "core/pattern/combine.h"
#include "core/rules/parity.h"
#include "core/rules/parse_rule.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

#include <map>
#include <set>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class FindingTest : public QObject {
    Q_OBJECT

    using CellMap = std::map<Point, State>;

    static Pattern drawn(std::string_view runs, Point corner = {})
    {
        const Pattern cells = readPattern(runs).value().file.world.pattern;
        return translated(cells, corner - boxOf(cells)->topLeft());
    }

    static Pattern over(const Pattern& a, const Pattern& b) { return combined(a, b, Blend::Over); }

    /// The cells that count, moved and put on the grid.
    static CellMap mapOf(const Pattern& pattern, const Rule& rule, Point shift = {})
    {
        CellMap cells;
        for (const auto& [position, state] : pattern.cells()) {
            if (!rule.annotated() || rule.isAlive(state))
                cells[rule.topology().cellSeenAt(position + shift).value_or(position + shift)] =
                    rule.annotated() ? 1 : state;
        }
        return cells;
    }

    /// Two cells touch if they have a corner in common.
    static std::vector<Point> cornersOf(Point cell, Tiling tiling)
    {
        const auto [x, y] = cell;
        if (tiling == Tiling::Triangular) {
            const std::int64_t down = (x + y) % 2 == 0 ? 1 : 0;
            return {{x - 1, y + 1 - down}, {x + 1, y + 1 - down}, {x, y + down}};
        }
        if (tiling == Tiling::Square)
            return {{x, y}, {x + 1, y}, {x, y + 1}, {x + 1, y + 1}};
        const Point middle{(2 * x) - y, 3 * y};
        return {middle + Point{0, 2},  middle + Point{0, -2}, middle + Point{1, 1},
                middle + Point{-1, 1}, middle + Point{1, -1}, middle + Point{-1, -1}};
    }

    static bool isTouched(const CellMap& copy, const CellMap& all, const Rule& rule)
    {
        for (const auto& [cell, state] : copy) {
            for (int i = 0; i < 25; ++i) {
                const Point near = cell + Point{(i % 5) - 2, (i / 5) - 2};
                const auto other = all.find(rule.topology().cellSeenAt(near).value_or(near));
                if (other == all.end() || copy.contains(other->first) || !rule.isAlive(other->second))
                    continue;
                const std::vector<Point> corners = cornersOf(cell, rule.tiling());
                if (std::ranges::find_first_of(corners, cornersOf(near, rule.tiling())) != corners.end())
                    return true;
            }
        }
        return false;
    }

    /// Lays each shape on each cell in turn.
    static std::set<CellMap> naiveCopies(const World& world, const std::vector<Pattern>& shapes)
    {
        const CellMap all = mapOf(world.pattern, world.rule);
        std::set<CellMap> copies;
        for (const Pattern& shape : shapes) {
            const std::vector<Cell> cells = shape.cells();
            for (const auto& [place, state] : all) {
                const Point shift = place - cells.front().position;
                const auto isThere = [&](const Cell& cell) {
                    const Point at = cell.position + shift;
                    const auto found = all.find(world.rule.topology().cellSeenAt(at).value_or(at));
                    return found != all.end() && found->second == cell.state;
                };
                if (keepsParity(world.rule, shift) && std::ranges::all_of(cells, isThere) &&
                    !isTouched(mapOf(shape, world.rule, shift), all, world.rule))
                    copies.insert(mapOf(shape, world.rule, shift));
            }
        }
        return copies;
    }

    /// What a match says is there, worked out from `cells` by its orientation and phase.
    static CellMap copyAt(const Matches& matches, const Match& match, const Pattern& part, const Pattern& cells)
    {
        const Rule& rule = matches.world().rule;
        const Rule plain = (rule.annotated() ? *rule.annotated() : rule).withoutEdges();
        const Guise& guise = matches.guiseOf(match);
        const auto posed = [&](const Pattern& start) {
            return guise.pose.motionUnder(plain).map(naiveAdvance({start, plain}, guise.phase).pattern);
        };
        return mapOf(posed(cells), rule, match.box.topLeft() - boxOf(posed(part))->topLeft());
    }

    /// The pattern in each of 4^levels squares of 128 cells.
    static Pattern tiled(const Pattern& pattern, int levels)
    {
        NodePtr node = pattern.rootAt(tileLevel + 1);
        for (int level = 0; level < levels; ++level)
            node = Node::branch({node, node, node, node});
        return Pattern(node);
    }

    const Pattern m_eater = drawn("2o$obo$2bo$2b2o!");
    const Pattern m_glider = drawn("bo$2bo$3o!");

private slots:
    void posesAreThoseThatTheRuleAllows()
    {
        const std::map<std::string, int> counts{{"B3/S23", 8},
                                                {"B2/S34H", 12},
                                                {"W110", 1},
                                                {"W90", 2},
                                                {"B4/S456L", 12},
                                                {"WireWorld", 8},
                                                {"LifeHistory", 8},
                                                {"JvN29", 1},
                                                {"M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", 8},
                                                {"M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15", 4}};
        for (const auto& [name, count] : counts)
            QVERIFY2(std::ssize(posesUnder(parseRule(name).value())) == count, name.c_str());

        const char* spinner = "x = 1, y = 1, rule = Spinner\nA!\n@RULE Spinner\n@TABLE\nn_states:9\n"
                              "neighborhood:Moore\nsymmetries:rotate4\n0,1,8,0,0,0,0,0,0,1\n";
        const std::vector<Pose> turnsOnly{{false, 0}, {false, 90}, {false, 180}, {false, 270}};
        QVERIFY(posesUnder(readPattern(spinner).value().file.world.rule) == turnsOnly);
        QVERIFY((Pose{true, 90}.motionUnder({}).map(Point{3, 1}) == Orientation::clockwise().map(Point{-4, 1})));

        Random random(1);
        for (const RuleKind kind : allRuleKinds) {
            const Rule rule = randomRule(random, kind);
            const Pattern soup = randomSoup(random, {-5, -5, 10, 10}, rule.stateCount());
            const Pattern later = naiveAdvance({soup, rule}, 2).pattern;
            for (const Pose& pose : posesUnder(rule)) {
                const Motion motion = pose.motionUnder(rule);
                QVERIFY2(naiveAdvance({motion.map(soup), rule}, 2).pattern == motion.map(later), rule.name().c_str());
            }
        }
    }

    void findsAndReplacesAsTheNaiveSearchDoes_data()
    {
        QTest::addColumn<QByteArray>("ruleText");
        QTest::addColumn<QByteArray>("runs");
        QTest::addColumn<int>("period");
        const auto row = [](const char* rule, const char* runs, int period) {
            QTest::addRow("%s %s", rule, runs) << QByteArray(rule) << QByteArray(runs) << period;
        };
        row("B3/S23", "bo$2bo$3o!", 4);
        row("B3/S23", "2o68b2o$2o68bobo$71bo!", 1);
        row("B3/S23:T70,41", "2o$obo$2bo$2b2o!", 1);
        row("B3/S23:T0,30", "3o!", 2);
        row("LifeHistory", "bo$2bo$3o!", 4);
        row("B2/S/C3", "2A$2B!", 1);
        row("WireWorld", "3C$C!", 1);
        row("B2/S34H", "2o!", 2);
        row("B/S0123456H:T66,66", "3o$bo$b2o!", 1);
        row("B/S0123L", "3o$3bo!", 1);
        row("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "o!", 2);
    }

    void findsAndReplacesAsTheNaiveSearchDoes()
    {
        QFETCH(const QByteArray, ruleText);
        QFETCH(const QByteArray, runs);
        QFETCH(const int, period);
        const Rule rule = parseRule(ruleText.toStdString()).value();
        const Rule plain = (rule.annotated() ? *rule.annotated() : rule).withoutEdges();
        const Pattern part = drawn("x = 0, y = 0, rule = " + plain.name() + "\n" + runs.toStdString());
        std::vector<Pattern> shapes;
        for (int phase = 0; phase < period; phase += rule.alternates() ? 2 : 1) {
            for (const Pose& pose : posesUnder(plain))
                shapes.push_back(pose.motionUnder(plain).map(naiveAdvance({part, plain}, phase).pattern));
        }
        Random random(7);
        World world{fittedTo(randomSoup(random, {-75, -40, 90, 80}, rule.stateCount(), 2), rule), rule};
        for (int copy = 0; copy < 60; ++copy) {
            const Pattern shape =
                translated(random.oneOf(shapes), Point{random.between(-75, 15), random.between(-40, 40)});
            world.pattern = over(world.pattern, wrapped(shape, rule.topology()));
        }

        const Matches matches = findCopies(world, {part, plain}).value();
        const std::set<CellMap> expected = naiveCopies(world, shapes);
        QVERIFY(expected.size() >= 5);
        QCOMPARE(matches.sought().period, period);
        QCOMPARE(matches.count(), toBigUnsigned(expected.size()));
        std::set<CellMap> found;
        for (const Match& match : matches.list(1000)) {
            QVERIFY(rule.topology().area().contains(match.box.topLeft()));
            found.insert(copyAt(matches, match, part, part));
        }
        QVERIFY(found == expected);

        const Pattern other = drawn("b2o$2o$bo!", {-2, 1});
        const auto naiveReplaced = [&](const std::vector<Match>& some) {
            CellMap cells = mapOf(world.pattern, rule);
            for (const Match& match : some) {
                for (const auto& [cell, state] : copyAt(matches, match, part, part))
                    cells.erase(cell);
            }
            for (const Match& match : some) {
                for (const auto& [cell, state] : copyAt(matches, match, part, other))
                    cells[cell] = state;
            }
            return cells;
        };
        const auto after = [&](const std::optional<Match>& only) {
            return mapOf(replaced({world}, matches, only, {{other, plain}}).value().world.pattern, rule);
        };
        QVERIFY(after({}) == naiveReplaced(matches.list(1000)));
        QVERIFY(after(matches.list(1000).back()) == naiveReplaced({matches.list(1000).back()}));
    }

    void findsASnarksEatersAndAGunInAnyPhase()
    {
        const World snark = builtInPattern(u"snark"_s).value().world;
        QCOMPARE(findCopies(snark, {m_eater}).value().count(), 2);

        const World gun = builtInPattern(u"gosper-glider-gun"_s).value().world;
        const Matches guns =
            findCopies(naiveAdvance({oriented(gun.pattern, Orientation::clockwise())}, 77), gun).value();
        QCOMPARE(guns.count(), 1);
        QCOMPARE(guns.guiseOf(guns.list(1).front()).phase, 77 % 30);
        QCOMPARE(guns.guiseOf(guns.list(1).front()).pose.id(), "rotate90");
    }

    void aPartMayLieAcrossItsOwnSeam()
    {
        const Rule torus = parseRule("B3/S23:T20,20").value();
        const World split{wrapped(translated(m_eater, Point{8, 9}), torus.topology()), torus};
        QVERIFY((findCopies(split, split).value().list(2).at(0).box == Rect{8, 9, 4, 4}));
        QCOMPARE(findCopies({m_eater}, split).value().count(), 1);
    }

    void aRuleThatAlternatesIsSearchedInStep()
    {
        const Rule rule = parseRule("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15").value();
        const World ball{drawn("o!"), rule};
        const Matches matches = findCopies(naiveAdvance(ball, 5), ball).value();
        QCOMPARE(matches.count(), 1);
        QCOMPARE(matches.guiseOf(matches.list(1).front()).phase, 1);
    }

    void replacingKeepsMarksAndLaysLikeOnLike()
    {
        const Rule history = parseRule("LifeHistory").value();
        const Pattern trail = Pattern::fromCells(std::array{Cell{{-1, 0}, 2}});
        const World world{over(recoloured(m_eater, 3), trail), history};
        const Pattern block = drawn("2o$2o!", {9, 9});
        const Replacement longer{{translated(over(m_eater, block), Point{500, 7})}, true};
        const Matches matches = findCopies(world, {m_eater}).value();
        QVERIFY(replaced({world}, matches, {}, longer).value().world.pattern == over(world.pattern, block));
        QVERIFY(replaced({world}, matches, {}, {}).value().world.pattern == trail);
    }

    void refusesWhatCannotBeDone()
    {
        const World walled{m_eater, parseRule("B3/S23:P10,10").value()};
        const Matches matches = findCopies(walled, {m_eater}).value();
        QVERIFY(replaced({walled}, matches, {}, {{m_eater}, false, {1, 0}}));
        QVERIFY(!replaced({walled}, matches, {}, {{m_eater}, false, {2, 0}}));
        QVERIFY(!replaced({{m_glider, walled.rule}}, matches, {}, {{m_eater}}));
        QVERIFY(!findCopies(walled, {}));
        QVERIFY(!findCopies(walled, {recoloured(m_eater, 3), parseRule("WireWorld").value()}));
        QVERIFY(!findCopies(walled, {Pattern::filled(Rect{0, 0, 2000, 2000})}));
        QVERIFY(!findCopies({translated(m_eater, BigPoint{powerOfTwo(70), 0})}, {m_eater}));
        const std::stop_source stop;
        stop.request_stop();
        QCOMPARE(findCopies(walled, {m_eater}, {stop.get_token()}).error().code, ErrorCode::Cancelled);
        QCOMPARE(compareWorlds(walled, walled, true, {stop.get_token()}).error().code, ErrorCode::Cancelled);
    }

    void sharedNodesAreNeverExpanded()
    {
        constexpr int levels = 16;
        const Pattern unit = over(translated(m_eater, Point{-2, -2}), translated(m_glider, Point{20, 30}));
        const World world{translated(tiled(unit, levels), Point{63, 63})};
        const Matches matches = findCopies(world, {m_eater}).value();
        QCOMPARE(matches.count(), powerOfTwo(2 * levels));
        QCOMPARE(matches.list(10).size(), 10U);
        QVERIFY(std::ranges::count(matches.placesIn({0, 0, 200, 200}, 100), Rect{125, 125, 4, 4}) == 1);
        QVERIFY(matches.placesIn(Rect::everything(), 100).size() <= 100);

        const World gliders = replaced({world}, matches, {}, {}).value().world;
        QVERIFY(gliders.pattern == translated(tiled(translated(m_glider, Point{20, 30}), levels), Point{63, 63}));
        const Comparison comparison =
            compareWorlds(world, {translated(gliders.pattern, Point{1001, -77})}, true).value();
        QVERIFY((comparison.shift == Point{-1001, 77}));
        QCOMPARE(comparison.onlyHere.population(), 7 * powerOfTwo(2 * levels));
        QVERIFY(comparison.onlyThere.isEmpty() && comparison.hasMorePlaces);
    }

    void comparesAsTheNaiveComparisonDoes()
    {
        Random random(3);
        for (const auto& [name, side] : {std::pair("B3/S23", 12), std::pair("B3/S23", 200), std::pair("WireWorld", 30),
                                         std::pair("LifeHistory", 30), std::pair("B3/S23:T40,40", 40)}) {
            const Rule rule = parseRule(name).value();
            const Rect area{-side / 2, -side / 2, side, side};
            const World here{randomSoup(random, area, rule.stateCount(), 30), rule};
            // The changes reach past two corners, so the bounds are no guide.
            const Pattern edited =
                over(over(erased(here.pattern, {0, 0, 3, 3}), randomSoup(random, area, rule.stateCount(), 3)),
                     fittedTo(over(drawn("o!", {-side, -side}), drawn("o!", {side, side})), rule));
            const Point shift{random.between(1, 19), -random.between(1, 19)};
            const World there{wrapped(translated(edited, Point{} - shift), rule.topology()), rule};
            for (const bool aligns : {false, true}) {
                const Comparison comparison = compareWorlds(here, there, aligns).value();
                QVERIFY2(comparison.shift == (aligns ? shift : Point{}), name);
                const CellMap ours = mapOf(here.pattern, rule);
                const CellMap theirs = mapOf(there.pattern, rule, comparison.shift);
                std::array<CellMap, 3> expected;
                for (const auto& [cell, state] : ours) {
                    if (!theirs.contains(cell) || theirs.at(cell) != state)
                        expected[theirs.contains(cell) ? 2 : 0][cell] = 1;
                }
                for (const auto& [cell, state] : theirs) {
                    if (!ours.contains(cell))
                        expected[1][cell] = 1;
                }
                QVERIFY2((expected == std::array{mapOf(comparison.onlyHere, {}), mapOf(comparison.onlyThere, {}),
                                                 mapOf(comparison.changed, {})}),
                         name);
            }
        }
    }

    void groupsDifferencesAndLeavesStrangersUnaligned()
    {
        const World both{over(m_eater, translated(m_glider, Point{40, -9}))};
        QVERIFY((compareWorlds(both, {}, true).value().places == std::vector<Rect>{{40, -9, 3, 3}, {0, 0, 4, 4}}));
        QVERIFY(compareWorlds(both, both, true).value().isSame());
        Random random(5);
        const Rect area{0, 0, 40, 40};
        QVERIFY(compareWorlds({randomSoup(random, area)}, {randomSoup(random, area)}, true).value().shift == Point{});
    }
};

VIVARIUM_TEST(FindingTest)

} // namespace vivarium::test

#include "finding_test.moc"
