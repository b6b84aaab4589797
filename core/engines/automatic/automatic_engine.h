#pragma once

#include "core/engines/automatic/engine_choice.h"
#include "core/engines/automatic/race.h"
#include "core/engines/automatic/trial.h"
#include "core/engines/engines.h"

namespace vivarium {

/// Runs whichever engine suits, and changes it in mid-run.
///
/// Time is cut into rounds. After each, the engine's measured speed goes into its record and `chooseEngine` decides.
/// While no engine holds the demand, rounds double in length, and between them another engine gets a Trial worth a few
/// per cent of the time so far. So a wrong first guess costs little, and so does checking a right one. HashLife speeds
/// up as it learns, so it is judged only after it has had a share of the time that its rival would need.
/// With a core to spare, a long leap begins with a Race instead.
class AutomaticEngine final : public Engine {
public:
    AutomaticEngine(const EngineOptions& options, ShaderFactory shader);

    /// The generations a second that are wanted; at first, `unlimitedSpeed`.
    void setDemand(double demand);
    /// Before `load`: how far the next `advance` will go, so that a large world is not handed to two engines.
    void expect(const BigInt& generations) { m_expectedLeap = generations; }

    [[nodiscard]] EngineKind kind() const override { return m_engine->kind(); }
    [[nodiscard]] Result<void> load(const World& world, const Ages* ages) override;
    [[nodiscard]] Result<void> apply(std::span<const Cell> cells) override;
    [[nodiscard]] Result<void> advance(const BigInt& generations, const Interrupt& interrupt) override;
    [[nodiscard]] BigInt generation() const override { return m_engine->generation(); }
    [[nodiscard]] BigInt population() override;
    [[nodiscard]] BigInt livePopulation() override;
    [[nodiscard]] std::optional<BigRect> bounds() override { return m_engine->bounds(); }
    [[nodiscard]] Result<Pattern> snapshot() override { return m_engine->snapshot(); }
    [[nodiscard]] std::optional<Ages> ages() override { return m_engine->ages(); }
    [[nodiscard]] Raster render(const Viewport& viewport) override;

private:
    struct Round {
        double length = 0;
        Pace pace;
        double drawingSeconds = 0;
        int calls = 0;
    };

    [[nodiscard]] Result<std::unique_ptr<Engine>> loaded(EngineKind kind, const World& world, const Ages* ages);
    void retire(std::unique_ptr<Engine> engine);
    void install(std::unique_ptr<Engine> engine);
    void dropTrial();
    void restartRounds();
    [[nodiscard]] Result<void> followChoice();
    [[nodiscard]] Result<void> begin(const BigInt& generations);
    [[nodiscard]] Result<void> runRace(const BigInt& target, const Interrupt& interrupt);
    [[nodiscard]] bool isRoundOver() const;
    [[nodiscard]] Result<void> endRound(const BigInt& remaining);
    [[nodiscard]] std::optional<EngineKind> nextChallenger();
    [[nodiscard]] double speedToBeat(EngineKind challenger, double secondsToGo) const;
    [[nodiscard]] Result<void> startTrial(double seconds, double secondsToGo);
    [[nodiscard]] Result<void> runTrial(const BigInt& target, const Interrupt& interrupt);

    EngineOptions m_options;
    ShaderFactory m_shader;
    double m_demand = unlimitedSpeed;
    BigInt m_expectedLeap;
    bool m_hasBegun = false; ///< On this world, at this demand.
    Rule m_rule;
    EngineRecords m_records;

    std::unique_ptr<Engine> m_engine;
    std::unique_ptr<Engine> m_idleShader; ///< Kept because its programs are slow to compile.
    std::optional<Trial> m_trial;
    std::optional<Race> m_race; ///< Against `m_engine`.
    Pattern m_loadedCells;      ///< Until the first step or edit.
    std::optional<EngineKind> m_lastChallenger;

    Round m_round;
    double m_secondsOnEngine = 0;
    int m_slowRounds = 0;
    int m_roundsWithoutShader = 0;
    int m_shaderPatience = 10;
    double m_trialCredit = 0;    ///< Seconds that trials may still spend; negative after one that overran.
    double m_loadingSeconds = 0; ///< What it last took to hand the world to an engine.
};

} // namespace vivarium
