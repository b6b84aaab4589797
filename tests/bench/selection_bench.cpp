// Each edit of a selection of ten million live cells, on the plane and across the seams of a multi-state torus.

#include "core/base/stopwatch.h"
#include "core/editing/floating.h"
#include "core/editing/selection.h"
#include "core/formats/formats.h"
#include "core/pattern/combine.h"
#include "tests/bench/figures.h"

using namespace vivarium;

namespace {

bool measure(bench::Figures& figures, const char* ruleText, Point corner)
{
    const Rule rule = *parseRule(ruleText);
    const Rect all{-2500, -2500, 5000, 5000};
    Pattern cells;
    for (int state = 1; state < rule.stateCount(); ++state) {
        const Soup soup{0.5 / state, static_cast<std::uint64_t>(state), {}, static_cast<State>(state)};
        cells = combined(cells, *soupIn(all, soup), Blend::Over);
    }

    bool allWorked = true;
    const auto timed = [&]<typename Edit>(const char* name, const Edit& edit) {
        const Stopwatch watch;
        auto result = edit();
        figures.atMost(QStringLiteral("%1: %2").arg(QLatin1String(ruleText), QLatin1String(name)),
                       watch.seconds() * 1000, 1000, "ms");
        if constexpr (requires { result.has_value(); }) {
            allWorked = allWorked && result.has_value();
            return result.value_or(typename decltype(result)::value_type());
        } else {
            return result;
        }
    };

    const DocumentState selected = timed("select 4500 x 4500", [&] {
        return withSelected({{cells, rule}}, rectangleMask(corner, corner + Point{4499, 4499}, rule.topology()), {});
    });
    timed("shrink", [&] { return shrunkToFit(selected); });
    timed("clear inside", [&] { return clearedInside(selected); });
    timed("clear outside", [&] { return clearedOutside(selected); });
    timed("invert", [&] { return inverted(selected, 1); });
    timed("random fill, all eight ways", [&] { return filledAtRandom(selected, {0.3, 1, Symmetry::Kind::Full}, {}); });
    const DocumentState piece = timed("lift and move", [&] { return movedBy(*lifted(selected, {}), {37, 11}); });
    timed("move", [&] { return movedBy(piece, {1, 1}); });
    timed("flip", [&] { return turned(piece, {.flipX = true}); });
    timed("rotate", [&] { return turned(piece, Orientation::clockwise()); });
    const DocumentState later = timed("advance", [&] { return rephased(piece, 1); });
    timed("take back", [&] { return rephased(later, 0); });
    timed("preview 60 generations", [&] { return foreseen(piece, 60); });
    const std::string text = timed("copy", [&] { return writePattern(excerptOf(selected), *formatWithId("rle")); });
    timed("paste", [&]() -> Result<DocumentState> {
        const Result<LoadedFile> loaded = readPattern(text);
        if (!loaded)
            return std::unexpected(loaded.error());
        return floated(selected, loaded->file.world.pattern, corner, PasteMode::Xor);
    });
    return allWorked;
}

} // namespace

int main()
{
    bench::Figures figures;
    const bool worked = measure(figures, "B3/S23", {-2213, -2201}) && measure(figures, "345/2/4:T5000,5000", {13, 501});
    return worked && figures.allHold() ? 0 : 1;
}
