#pragma once

#include "core/analysis/velocity.h"
#include "core/base/job.h"
#include "core/engines/engine.h"

#include <functional>
#include <memory>
#include <span>

namespace vivarium {

/// How much work a search may do. It counts work and not time, so an answer does not depend on the machine.
class Effort {
public:
    /// One generation of n cells costs n, and a little more.
    Effort(std::int64_t cellGenerations, Job job);

    void spend(std::int64_t cellGenerations);
    void fail(Error error);

    /// Once this is true, nothing steps any more, and whatever was being worked out must be thrown away.
    [[nodiscard]] bool isOver() const { return m_spent > m_limit || m_error || m_job.isCancelled(); }
    /// Why it is over, unless it has simply been used up.
    [[nodiscard]] std::optional<Error> error() const;
    [[nodiscard]] const Job& job() const { return m_job; }

private:
    std::int64_t m_limit;
    std::int64_t m_spent = 0;
    Job m_job;
    std::optional<Error> m_error;
};

/// A pattern at a generation. Only the generation's parity affects what comes next.
struct Moment {
    Pattern pattern;
    std::int64_t generation = 0;
};

/// An engine for one rule that is paid for out of an Effort.
class Stepper {
public:
    Stepper(Rule rule, Effort& effort);

    void load(const Moment& moment);
    /// False if the effort is over.
    bool advance(std::int64_t generations);
    [[nodiscard]] std::int64_t population() const { return m_population; }
    /// As in Engine. The effort must not be over.
    [[nodiscard]] BigInt livePopulation() { return m_engine->livePopulation(); }
    [[nodiscard]] std::int64_t generation() const { return m_generation; }
    [[nodiscard]] Pattern pattern();
    /// Whether these cells are there. For a few, it is far cheaper than `pattern`.
    [[nodiscard]] bool holds(std::span<const Cell> cells);

    /// The shift from `earlier` to the present, if that is all the difference. On a bounded grid it must be none.
    [[nodiscard]] std::optional<Velocity> repeatOf(const Moment& earlier);

    // These load `start`.
    [[nodiscard]] Moment after(const Moment& start, std::int64_t generations);
    /// How `start` first repeats, if it does within `limit` generations.
    [[nodiscard]] std::optional<Velocity> findRepeat(const Moment& start, std::int64_t limit);
    /// Visits `start` and the generations after it, `count` in all.
    void forEachPhase(const Moment& start, std::int64_t count, const std::function<void(const Pattern&)>& visit);

private:
    Rule m_rule;
    bool m_alternates;
    Effort& m_effort;
    std::unique_ptr<Engine> m_engine;
    std::int64_t m_generation = 0;
    std::int64_t m_population = 0;
};

/// Saturates where 64 bits are too few.
[[nodiscard]] std::int64_t populationOf(const Pattern& pattern);
/// Counts generations from 0 or 1, whichever keeps the world's parity.
[[nodiscard]] Moment momentOf(const World& world);

} // namespace vivarium
