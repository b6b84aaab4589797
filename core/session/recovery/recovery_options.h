#pragma once

#include <QStandardPaths>

#include <chrono>

namespace vivarium {

struct RecoveryOptions {
    QString folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + QStringLiteral("/vivarium/recovery");
    /// From a change to the start of its writing. What is left of ten seconds is for the writing itself.
    std::chrono::milliseconds delay{4000};
};

} // namespace vivarium
