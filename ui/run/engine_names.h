#pragma once

#include "core/engines/engine.h"

#include <QCoreApplication>

namespace vivarium {

[[nodiscard]] inline QString engineName(EngineKind kind)
{
    switch (kind) {
    case EngineKind::Tiles:
        return QCoreApplication::translate("Engines", "Tiles");
    case EngineKind::HashLife:
        return QCoreApplication::translate("Engines", "HashLife");
    case EngineKind::Shader:
        return QCoreApplication::translate("Engines", "Shader");
    }
    return {};
}

} // namespace vivarium
