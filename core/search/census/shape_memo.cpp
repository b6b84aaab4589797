#include "core/search/census/shape_memo.h"

#include <limits>

namespace vivarium::search {

namespace {

constexpr std::int64_t endlessEffort = std::numeric_limits<std::int64_t>::max() / 1024;
/// A larger shape can take very long to split, so it gets a bench of its own with a limit.
constexpr std::size_t mostCellsOfSmallShape = 300;
constexpr std::int64_t effortForLargeShape = 30'000'000;

std::string oversizedCode(const Velocity& velocity, std::int64_t population)
{
    if (velocity.period == 1 && velocity.isZero())
        return "ov_s" + std::to_string(population);
    return (velocity.isZero() ? "ov_p" : "ov_q") + std::to_string(velocity.period);
}

bool hasPhaseThatFits(const Pattern& sample, std::int64_t period, Stepper& stepper)
{
    const auto fits = [](const Pattern& phase) {
        const Rect box = boundsOf(phase).grown(1);
        return box.width * box.height <= 40'000;
    };
    bool anyFits = fits(sample);
    if (!anyFits)
        stepper.forEachPhase({sample}, period, [&](const Pattern& phase) { anyFits = anyFits || fits(phase); });
    return anyFits;
}

} // namespace

ShapeMemo::Bench::Bench(const Rule& rule, std::int64_t cellGenerations, std::stop_token stop)
    : effort(cellGenerations, {std::move(stop)})
    , lab(rule, noNames, effort)
    , counter(lab)
{
}

ShapeMemo::ShapeMemo(Rule rule, std::stop_token stop)
    : m_rule(std::move(rule))
    , m_stop(std::move(stop))
    , m_bench(std::in_place, m_rule, endlessEffort, m_stop)
{
}

const Specimen* ShapeMemo::study(const PackedShape& shape, std::int64_t limit)
{
    Trial& trial = m_trials[shape];
    if (!trial.specimen && trial.limit < limit) {
        const Cells cells = shape.cells();
        trial = {limit, examine(cells, limit)};
        const std::size_t phases = trial.specimen ? trial.specimen->flock.velocity.period : 0;
        m_bytes += 3000 + (8 * shape.blocks.size()) + (sizeof(Cell) * cells.size() * (4 + (2 * phases)));
    }
    return trial.specimen && trial.specimen->flock.velocity.period <= limit ? &*trial.specimen : nullptr;
}

std::optional<Specimen> ShapeMemo::examine(const Cells& cells, std::int64_t limit)
{
    const auto flock = m_bench->lab.isolate(cells, 0, limit);
    if (!flock)
        return std::nullopt;
    Specimen specimen{.flock = *flock, .population = static_cast<int>(cells.size())};
    if (!flock->velocity.isZero()) {
        m_bench->lab.plane().forEachPhase(flock->start, flock->velocity.period,
                                          [&](const Pattern& phase) { specimen.phases.push_back(phase.cells()); });
    }
    specimen.flock.start = {};

    std::optional<Bench> own;
    Bench& bench = cells.size() > mostCellsOfSmallShape ? own.emplace(m_rule, effortForLargeShape, m_stop) : *m_bench;
    for (const ObjectCounter::Part& part : bench.counter.objectsIn(flock->start, flock->velocity)) {
        specimen.objects.push_back(idOf(bench.counter.tallyOf(part)));
        specimen.places.push_back(part.place);
    }
    if (bench.effort.isOver()) {
        specimen.objects = {idOf(oversizedCode(flock->velocity, specimen.population))};
        specimen.places = {boundsOf(cells)};
    }
    return specimen;
}

CodeId ShapeMemo::idOf(const std::string& code)
{
    const auto [known, isNew] = m_ids.try_emplace(code, static_cast<CodeId>(m_codes.size()));
    if (isNew) {
        m_codes.push_back(code);
        m_bytes += 200 + (2 * code.size());
    }
    return known->second;
}

CodeId ShapeMemo::idOf(const Tally& tally)
{
    constexpr std::size_t longestText = 1280;
    const auto& [identity, sample, places] = tally;
    if (!identity.velocity)
        return idOf("PATHOLOGICAL");
    const std::string& code = identity.apgcode;
    if (!code.empty() && code.size() - code.find('_') - 1 <= longestText &&
        hasPhaseThatFits(sample, identity.velocity->period, m_bench->lab.plane()))
        return idOf(code);
    return idOf(
        oversizedCode(identity.kind == Kind::StillLife ? Velocity{} : *identity.velocity, populationOf(sample)));
}

void ShapeMemo::trim(std::size_t mostBytes)
{
    if (m_bytes < mostBytes)
        return;
    m_trials.clear();
    m_codes.clear();
    m_ids.clear();
    m_bench.emplace(m_rule, endlessEffort, m_stop);
    m_bytes = 0;
}

} // namespace vivarium::search
