#include "core/engines/tiles/stencil_sums.h"

#include <map>
#include <optional>

namespace vivarium::tiles {

namespace {

std::vector<StencilSums::Term> termsAfter(const std::vector<int>& passes, const RangeRule& rule, bool isUpsideDown)
{
    std::map<int, std::vector<StencilSums::Place>> places;
    const int top = -rule.range - StencilSums::extraRows;
    for (int dx = -rule.columns(); dx <= rule.columns(); ++dx) {
        std::vector<int> column;
        for (int dy = top; dy <= rule.range; ++dy)
            column.push_back(rule.weight(dx, isUpsideDown ? -dy : dy));
        for (const int rows : passes) {
            for (std::size_t i = 0; i + rows < column.size(); ++i)
                column[i] -= column[i + rows];
        }
        for (int dy = top; dy <= rule.range; ++dy) {
            if (column[dy - top] != 0)
                places[column[dy - top]].push_back({dx, dy});
        }
    }
    std::vector<StencilSums::Term> terms;
    terms.reserve(places.size());
    for (auto& [weight, each] : places)
        terms.push_back({weight, std::move(each)});
    return terms;
}

} // namespace

StencilSums StencilSums::of(const RangeRule& rule)
{
    const auto costOf = [](const StencilSums& sums) {
        constexpr std::size_t ofPass = 3;
        constexpr std::size_t ofTerm = 2;
        return sums.placeCount() + (ofPass * sums.passes.size()) + (ofTerm * sums.terms.front().size());
    };
    std::optional<StencilSums> best;
    for (const std::vector<int>& passes : {std::vector<int>{}, {1}, {2}, {1, 1}}) {
        StencilSums sums{passes, {termsAfter(passes, rule, false)}};
        if (rule.tiling() == Tiling::Triangular)
            sums.terms.push_back(termsAfter(passes, rule, true));
        if (!best || costOf(sums) < costOf(*best))
            best = std::move(sums);
    }
    return *best;
}

std::size_t StencilSums::placeCount() const
{
    std::size_t count = 0;
    for (const std::vector<Term>& ofParity : terms) {
        for (const Term& term : ofParity)
            count += term.places.size();
    }
    return count;
}

} // namespace vivarium::tiles
