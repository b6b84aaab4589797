#pragma once

#include "core/base/result.h"

#include <variant>
#include <vector>

// The rules of continuous automata, whose cells lie between 0 and 1. docs/continuous.md has their formulas.

namespace vivarium {

/// Weights for the offsets within `reach` of a cell. They are the same in every direction, and add up to 1.
struct Weighting {
    int reach = 0;
    int source = 0;             ///< The channel that it looks at.
    std::vector<double> values; ///< One quadrant, row by row.

    [[nodiscard]] double at(int dx, int dy) const;
};

struct LeniaRule {
    /// Both are numbered as in files.
    enum class Core { Polynomial = 1, Bump, Step, Staircase };
    enum class Growth { Polynomial = 1, Gaussian, Step };

    struct Kernel {
        std::vector<double> shells{1}; ///< Their heights, innermost first.
        Core core = Core::Polynomial;
        double mean = 0.15; ///< The potential at which growth peaks.
        double width = 0.015;
        double radius = 1; ///< As a share of the rule's.
        double weight = 1;
        int source = 0;
        int destination = 0;

        friend bool operator==(const Kernel&, const Kernel&) = default;
    };

    double radius = 13;
    double stepsPerUnit = 10;
    Growth growth = Growth::Polynomial;
    int channels = 1;
    std::vector<Kernel> kernels{1};

    friend bool operator==(const LeniaRule&, const LeniaRule&) = default;
};

struct SmoothLifeRule {
    struct Window {
        double lowest = 0;
        double highest = 0;

        friend bool operator==(const Window&, const Window&) = default;
    };

    static constexpr double windowSoftness = 0.028;
    static constexpr double aliveSoftness = 0.147;
    static constexpr double smoothTimeStep = 0.1;

    /// The smooth form blends the two windows' results and takes small steps. The discrete one blends their limits.
    bool isSmooth = false;
    double radius = 12; ///< Of the ring. The disc inside it has a third of that.
    Window birth{0.278, 0.365};
    Window survival{0.267, 0.445};

    friend bool operator==(const SmoothLifeRule&, const SmoothLifeRule&) = default;
};

using FieldRule = std::variant<LeniaRule, SmoothLifeRule>;

[[nodiscard]] int channelsOf(const FieldRule& rule);
[[nodiscard]] double radiusOf(const FieldRule& rule);
[[nodiscard]] FieldRule withRadius(FieldRule rule, double radius);
/// How far a cell can act in one step.
[[nodiscard]] int reachOf(const FieldRule& rule);

/// One for each of Lenia's kernels, or SmoothLife's disc and then its ring. It fails for one that is all zeros.
[[nodiscard]] Result<std::vector<Weighting>> weightingsOf(const FieldRule& rule);

// The curves that the engines follow, for plots.

/// `distance` is a share of the kernel's own radius.
[[nodiscard]] double kernelHeight(const LeniaRule::Kernel& kernel, double distance);
/// From -1 to 1.
[[nodiscard]] double growthAt(LeniaRule::Growth growth, const LeniaRule::Kernel& kernel, double potential);
/// From 0 to 1.
[[nodiscard]] double windowAt(const SmoothLifeRule::Window& window, double ring);

} // namespace vivarium
