// Find, Replace and Compare on large constructions. The argument is Golly's folder of patterns.

#include "core/base/stopwatch.h"
#include "core/editing/finding/comparison.h"
#include "core/editing/finding/find.h"
#include "core/editing/finding/replacing.h"
#include "core/editing/random_fill.h"
#include "core/formats/builtin/builtin_patterns.h"
#include "core/pattern/combine.h"
#include "tests/bench/figures.h"

using namespace vivarium;
using namespace Qt::StringLiterals;

namespace {

/// Side by side at odd distances, so that no two copies share a node.
Pattern repeatedTo(const Pattern& pattern, int cells)
{
    const Rect box = *boxOf(pattern);
    constexpr int perRow = 17;
    Pattern all;
    for (int copy = 0; all.population() < cells; ++copy) {
        const Point place{(copy % perRow) * ((box.width + 9) | 1), (copy / perRow) * ((box.height + 9) | 1)};
        all = combined(all, translated(pattern, place), Blend::Over);
    }
    return all;
}

/// Finds the eaters, takes them out, and sees that a comparison with a moved copy misses just their cells.
bool measureFinding(bench::Figures& figures, const QString& name, const World& world, double seconds)
{
    const World eater = builtInPattern(u"eater-1"_s)->world;
    const auto timed = [&](const QString& what, const auto& work) {
        const Stopwatch watch;
        auto result = *work();
        figures.atMost(name + u": "_s + what, watch.seconds() * 1000, seconds * 1000, "ms");
        return result;
    };
    const Matches matches = timed(u"find eaters"_s, [&] { return findCopies(world, eater); });
    const World rest = timed(u"replace them all"_s, [&] { return replaced({world}, matches, {}, {}); }).world;
    const World moved{translated(rest.pattern, Point{1237, -411}), rest.rule};
    const Comparison comparison = timed(u"align and compare"_s, [&] { return compareWorlds(world, moved, true); });
    gmp_printf("  %Zd cells, %Zd eaters\n", world.pattern.population().get_mpz_t(), matches.count().get_mpz_t());
    return comparison.onlyThere.isEmpty() &&
           comparison.onlyHere.population() == matches.count() * eater.pattern.population();
}

} // namespace

int main(int argc, char** argv)
{
    const std::filesystem::path patterns = argc > 1 ? argv[1] : "";
    const auto machine = readPatternFile(patterns / "Life/Signal-Circuitry/Turing-Machine-3-state.rle");
    const auto galaxy = readPatternFile(patterns / "HashLife/metapixel-galaxy.mc.gz");
    if (!machine || !galaxy) {
        std::puts("Golly's patterns are missing.");
        return 1;
    }
    bench::Figures figures;
    const World& turing = machine->file.world;
    const std::array agree{measureFinding(figures, u"Turing machine"_s, turing, 1),
                           measureFinding(figures, u"Turing machines"_s, {repeatedTo(turing.pattern, 10'000'000)}, 5),
                           measureFinding(figures, u"soup"_s, {*soupIn({0, 0, 6000, 6000}, {0.28, 1})}, 5),
                           measureFinding(figures, u"metapixel-galaxy"_s, galaxy->file.world, 1)};
    return std::ranges::count(agree, false) == 0 && figures.allHold() ? 0 : 1;
}
