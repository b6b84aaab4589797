#include "core/pattern/ages.h"
#include "core/pattern/combine.h"
#include "core/pattern/transform.h"
#include "core/render/raster.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <map>
#include <random>
#include <set>

using namespace vivarium;

namespace {

/// What a pattern should be: its cells that are not in state 0.
using CellModel = std::map<Point, State>;

int pick(int lowest, int highest)
{
    return *rc::gen::resize(100, rc::gen::inRange(lowest, highest + 1));
}

CellModel someCells()
{
    std::mt19937 random(pick(0, 1'000'000));
    const int spread = *rc::gen::element(3, 40, 150, 100'000);
    const int states = *rc::gen::element(2, 3, 256);
    std::uniform_int_distribution<int> coordinate(-spread, spread);
    CellModel model;
    for (int count = pick(0, 300); count > 0; --count)
        model[{coordinate(random), coordinate(random)}] = static_cast<State>(1 + (random() % (states - 1)));
    return model;
}

Pattern patternOf(const CellModel& model)
{
    std::vector<Cell> cells;
    for (const auto& [position, state] : model)
        cells.push_back({position, state});
    return Pattern::fromCells(cells);
}

CellModel modelOf(const Pattern& pattern)
{
    CellModel model;
    for (const Cell& cell : pattern.cells())
        model[cell.position] = cell.state;
    return model;
}

State blendedState(State lower, State upper, Blend blend)
{
    switch (blend) {
    case Blend::Over:
        return upper != 0 ? upper : lower;
    case Blend::Xor:
        return lower != 0 && upper != 0 ? 0 : std::max(lower, upper);
    case Blend::KeepInside:
        return upper != 0 ? lower : 0;
    case Blend::KeepOutside:
        return upper != 0 ? 0 : lower;
    case Blend::Difference:
        return lower != upper ? 1 : 0;
    }
    return 0;
}

} // namespace

class PatternTest : public QObject {
    Q_OBJECT

private slots:
    void holdsItsCells()
    {
        QVERIFY(rc::check([] {
            const CellModel model = someCells();
            const Pattern pattern = patternOf(model);
            RC_ASSERT(modelOf(pattern) == model);
            RC_ASSERT(pattern.population() == static_cast<int>(model.size()));
            Rect bounds;
            State highest = 0;
            for (const auto& [position, state] : model) {
                RC_ASSERT(pattern.at(position) == state);
                RC_ASSERT(pattern.at(position + Point{1 << 20, 0}) == 0);
                bounds = bounds.united(Rect::spanning(position, position));
                highest = std::max(highest, state);
            }
            RC_ASSERT(pattern.highestState() == highest);
            RC_ASSERT(pattern.bounds() == (model.empty() ? std::nullopt : std::optional(toBigRect(bounds))));
        }));
    }

    void movesAndTurns()
    {
        QVERIFY(rc::check([] {
            const CellModel model = someCells();
            const Point by{pick(-300, 300) * *rc::gen::element(1, 64, 4097),
                           pick(-300, 300) * *rc::gen::element(1, 64)};
            const Orientation orientation = Orientation::all()[pick(0, 7)];
            CellModel expected;
            for (auto [position, state] : model) {
                Point turned = orientation.swapAxes ? Point{position.y, position.x} : position;
                turned = {orientation.flipX ? ~turned.x : turned.x, orientation.flipY ? ~turned.y : turned.y};
                expected[turned + by] = state;
            }
            const Pattern moved = translated(oriented(patternOf(model), orientation), by);
            RC_ASSERT(modelOf(moved) == expected);
            RC_ASSERT(moved == patternOf(expected));
        }));
        QCOMPARE(Orientation::clockwise().map(Point{5, 0}), (Point{-1, 5}));
    }

    void blends()
    {
        QVERIFY(rc::check([] {
            const CellModel lower = someCells();
            const CellModel upper = someCells();
            const auto blend = static_cast<Blend>(pick(0, 4));
            const auto stateIn = [](const CellModel& model, Point at) {
                return model.contains(at) ? model.at(at) : State{0};
            };
            CellModel expected;
            for (const CellModel* model : {&lower, &upper}) {
                for (const auto& [position, unused] : *model) {
                    if (const State state = blendedState(stateIn(lower, position), stateIn(upper, position), blend))
                        expected[position] = state;
                }
            }
            RC_ASSERT(modelOf(combined(patternOf(lower), patternOf(upper), blend)) == expected);
        }));
    }

    void cropsErasesAndMapsStates()
    {
        QVERIFY(rc::check([] {
            const CellModel model = someCells();
            const Rect area{pick(-100, 20), pick(-100, 20), pick(0, 200), pick(0, 200)};
            StateMap halved{};
            for (int state = 0; state < 256; ++state)
                halved[state] = static_cast<State>(state / 2);
            CellModel inside;
            CellModel outside;
            CellModel mapped;
            for (const auto& [position, state] : model) {
                (area.contains(position) ? inside : outside)[position] = state;
                if (state > 1)
                    mapped[position] = state / 2;
            }
            RC_ASSERT(modelOf(cropped(patternOf(model), area)) == inside);
            RC_ASSERT(patternOf(model).cells(area).size() == inside.size());
            RC_ASSERT(modelOf(erased(patternOf(model), area)) == outside);
            RC_ASSERT(modelOf(withStatesMapped(patternOf(model), halved)) == mapped);
        }));
    }

    void hugePatternsAreNeverExpanded()
    {
        const BigInt side = powerOfTwo(100) + 7;
        const Pattern square = Pattern::filled(BigRect{-5, 3, side, side});
        QVERIFY(square.population() == side * side);

        const Pattern holed = square.withCells(std::array{Cell{{10, 10}, 0}});
        QVERIFY(holed.population() == (side * side) - 1);
        QVERIFY(holed != square);
        QVERIFY(holed.bytesBeyond(square) < 20'000);
        QCOMPARE(holed.at({10, 10}), 0);
        QCOMPARE(holed.at({-5, coordinateLimit - 1}), 1);
        QCOMPARE(holed.at({-6, 3}), 0);

        const Pattern moved = translated(oriented(square, {.flipX = true}), BigPoint{side, -1});
        QVERIFY(moved == Pattern::filled(BigRect{5, 2, side, side}));
        QVERIFY(moved.bounds() == (BigRect{5, 2, side, side}));
        QVERIFY(Pattern::filled(Rect{0, 0, 1 << 30, 128}).leafCount() == 1 << 25);
    }

    void editsResetOnlyTheAgesOfChangedCells()
    {
        const Pattern before = Pattern::fromCells(std::array{Cell{{0, 0}}, Cell{{1, 0}}});
        const Pattern after = Pattern::fromCells(std::array{Cell{{0, 0}}, Cell{{2, 0}}});
        const Ages ages = Ages(Pattern::filled(Rect{0, 0, 4, 1}, maxAge - 9)).afterEdit(before, after);
        QCOMPARE(ages.at({0, 0}), 9);
        QCOMPARE(ages.at({1, 0}), maxAge);
        QCOMPARE(ages.at({2, 0}), 1);
        QCOMPARE(ages.at({3, 0}), 9);
    }

    void rasterShowsEveryCellAtEveryZoom()
    {
        QVERIFY(rc::check([] {
            const CellModel model = someCells();
            const Pattern pattern = patternOf(model);
            const Ages ages(pattern); // So a cell's age tells its state.
            const Point origin{pick(-70, 0), pick(-70, 0)};
            const Viewport viewport{toBig(origin), *rc::gen::element(0, 1, 2, 5, 6, 7, 12, 70), pick(1, 130),
                                    pick(1, 130)};
            const Raster raster = rasterise(pattern, &ages, viewport);

            const int shift = std::min(viewport.shift, 63);
            std::map<Point, std::multiset<State>> covered;
            for (const auto& [position, state] : model)
                covered[Point{position.x >> shift, position.y >> shift} - origin].insert(state);
            for (int y = 0; y < viewport.height; ++y) {
                for (int x = 0; x < viewport.width; ++x) {
                    const Sample sample = raster.at(x, y);
                    const auto found = covered.find({x, y});
                    if (found == covered.end()) {
                        if (sample != Sample{})
                            RC_FAIL("a sample shows a cell that is not there");
                        continue;
                    }
                    const auto share = static_cast<int>((found->second.size() * 255) >> std::min(2 * shift, 63));
                    RC_ASSERT(found->second.contains(sample.state));
                    RC_ASSERT(sample.age == maxAge - sample.state);
                    RC_ASSERT(sample.density == std::max(1, share));
                }
            }
        }));
    }

    void readsCounts()
    {
        QVERIFY(parseCount("1000") == 1000);
        QVERIFY(parseCount(" 1,000,000 ") == 1'000'000);
        QVERIFY(parseCount("010") == 10);
        QVERIFY(parseCount("1e9") == 1'000'000'000);
        QVERIFY(parseCount("2.5E6") == 2'500'000);
        QVERIFY(parseCount("2^64") == BigInt("18446744073709551616"));
        for (const char* bad : {"", "-1", "1.5", "1,5", "1.25e1", "e9", "2^", "2^901", "1e999999999999", "0x10", "ten"})
            QVERIFY2(!parseCount(bad), bad);
    }

    void convertsTheEndsOf64Bits()
    {
        for (const std::int64_t value : {INT64_MIN, std::int64_t{-1}, std::int64_t{0}, INT64_MAX}) {
            QCOMPARE(toBig(value).get_str(), std::to_string(value));
            QVERIFY(toInt64(toBig(value)) == value);
        }
        QVERIFY(!toInt64(powerOfTwo(63)));
    }
};

VIVARIUM_TEST(PatternTest)
#include "pattern_test.moc"
