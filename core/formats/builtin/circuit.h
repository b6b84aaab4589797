#pragma once

#include "core/base/job.h"
#include "core/base/result.h"
#include "core/rules/pattern_file.h"

#include <QString>

#include <vector>

namespace vivarium {

/// The inputs and outputs that a pattern's comments declare. docs/library.md has their syntax.
struct Circuit {
    /// A stream that is off while `stopper` stands in its way.
    struct Input {
        QString name;
        Pattern stopper;
        Rect area; ///< The stopper's box, and one cell around it.
        int period = 1;

        [[nodiscard]] bool isOn(const World& world) const;
        /// It first runs on to a multiple of the period, at which no ship lies across the area's edge.
        [[nodiscard]] Result<World> switched(const World& world, const Job& job = {}) const;
    };

    /// It reads 1 while its area has any cell.
    struct Output {
        QString name;
        Rect area;

        [[nodiscard]] bool isOn(const World& world) const;
    };

    static constexpr std::size_t mostTerminals = 32;

    [[nodiscard]] static Circuit of(const Metadata& metadata);
    [[nodiscard]] static bool declares(const QString& comment);

    std::vector<Input> inputs;
    std::vector<Output> outputs;
};

} // namespace vivarium
