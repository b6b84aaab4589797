#pragma once

#include "core/engines/engine.h"

#include <QStringList>

namespace vivarium::cli {

/// What `run` and `script` say of the pattern that they end with.
struct RunReport {
    Rule rule;
    BigInt generation;
    BigInt population;
    std::optional<BigRect> bounds;
    EngineKind engine = EngineKind::Tiles;
    double seconds = 0;
    QStringList warnings;
    QString output; ///< Empty if nothing was written.
};

[[nodiscard]] QString engineName(EngineKind kind);
void printRunJson(const RunReport& report);
void printRunText(const RunReport& report);

} // namespace vivarium::cli
