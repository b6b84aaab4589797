#include "core/render/painter.h"
#include "core/rules/parse_rule.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace vivarium::test {
namespace {

constexpr Colour darkGround = 0xFF0A0A0F;
constexpr Colour plainCell = 0xFFE8A040;

Camera smallCamera(Zoom zoom)
{
    Camera camera;
    camera.resize(60, 40);
    camera.setZoom(zoom);
    return camera;
}

std::vector<Colour> painted(const Raster& raster, const Camera& camera, const Rule& rule = {}, const Look& look = {})
{
    std::vector<Colour> pixels(static_cast<std::size_t>(camera.width()) * camera.height());
    paintCells(raster, camera, rule.topology(), Palette(look, rule), pixels);
    return pixels;
}

std::vector<Colour> painted(const Pattern& pattern, const Camera& camera, const Rule& rule = {}, const Look& look = {})
{
    return painted(rasterise(pattern, nullptr, camera.viewport()), camera, rule, look);
}

int redOf(Colour colour)
{
    return static_cast<int>((colour >> 16) & 0xFF);
}

} // namespace

class PainterTest : public QObject {
    Q_OBJECT

private slots:
    void agesRunFromAmberToTeal()
    {
        const Palette palette({}, {});
        QCOMPARE(palette.background(), darkGround);
        for (int age = 1; age <= maxAge; ++age) {
            const auto level = [&](int amber, int teal) {
                return static_cast<Colour>(std::lround(amber + ((teal - amber) * std::min(age, 80) / 80.0)));
            };
            QCOMPARE(palette.colour(1, age), 0xFF000000 | level(230, 60) << 16 | level(160, 180) << 8 | level(60, 200));
            QCOMPARE(palette.colour(0, age), darkGround);
            QCOMPARE(Palette({.scheme = Scheme::Plain}, {}).colour(1, age), plainCell);
        }
    }

    void trailsFadeOverTheirLength()
    {
        const Palette palette({.trail = 10}, {});
        for (int age = 1; age <= 10; ++age)
            QVERIFY(redOf(palette.colour(0, age)) > redOf(palette.colour(0, age + 1)));
        QCOMPARE(palette.colour(0, 11), darkGround);
    }

    void everySchemeTellsStatesApart()
    {
        for (const char* text : {"345/2/8", "WireWorld", "LifeHistory"}) {
            const Rule rule = parseRule(text).value();
            for (const NamedScheme& named : namedSchemes()) {
                for (const bool isLight : {false, true}) {
                    const Palette palette({.scheme = named.scheme, .isLight = isLight}, rule);
                    std::set<Colour> colours;
                    for (int state = 0; state < rule.stateCount(); ++state)
                        colours.insert(palette.colour(static_cast<State>(state)));
                    QCOMPARE(std::ssize(colours), rule.stateCount());
                }
            }
        }
    }

    void aRuleKeepsItsOwnColours()
    {
        const auto tree = std::make_shared<RuleTree>(RuleTree{.states = 3, .stateColours = {{}, {}, 0x12AB56}});
        QCOMPARE(Palette({}, Rule("Own", TreeRule{tree})).colour(2, 30), 0xFF12AB56);
    }

    void largeCellsHaveAGap()
    {
        const Pattern cell = Pattern::filled(Rect{0, 0, 1, 1});
        QCOMPARE(std::ranges::count(painted(cell, smallCamera({3, 0})), plainCell), 3 * 3);
        QCOMPARE(std::ranges::count(painted(cell, smallCamera({8, 0})), plainCell), 7 * 7);
        QCOMPARE(painted(cell, smallCamera({8, 0}))[(20 * 60) + 30], plainCell);
    }

    void zoomedOutALoneCellShowsAndDensityShades()
    {
        const auto middle = [](std::int64_t side, int shift) {
            return redOf(painted(Pattern::filled(Rect{0, 0, side, side}), smallCamera({1, shift}))[(20 * 60) + 30]);
        };
        QVERIFY(middle(1, 500) > 160);
        QVERIFY(middle(1, 3) < middle(4, 3));
        QVERIFY(middle(4, 3) < middle(8, 3));
    }

    void aBoundedGridShowsItsEdge()
    {
        const Rule rule = parseRule("B3/S23:T10,6").value();
        const std::vector<Colour> pixels = painted(Pattern(), smallCamera({2, 0}), rule);
        QCOMPARE(std::ranges::count(pixels, darkGround), 20 * 12);
        QCOMPARE(std::ranges::count(pixels, Palette({}, rule).edge()), (22 * 14) - (20 * 12));
    }

    void anOldRasterIsDrawnWhereItsCellsNowLie()
    {
        Random random(3);
        const Pattern pattern = randomSoup(random, {-8, -8, 16, 16});
        for (const Tiling tiling : {Tiling::Square, Tiling::Hexagonal}) {
            Camera camera = smallCamera({1, 0});
            camera.setTiling(tiling);
            const Raster old = rasterise(pattern, nullptr, camera.viewport());
            camera.pan(7, -3);
            camera.zoomBySteps(4, {33, 21});
            QCOMPARE(painted(old, camera), painted(pattern, camera));
        }
    }
};

VIVARIUM_TEST(PainterTest)

} // namespace vivarium::test

#include "painter_test.moc"
