#pragma once

#include "core/formats/builtin/builtin_patterns.h"

#include <mutex>

namespace vivarium {

/// The built-in patterns' names, learnt by whichever worker thread needs them first.
class SharedCatalogue {
public:
    [[nodiscard]] const Catalogue& get()
    {
        std::call_once(m_once, [this] { m_catalogue = builtInCatalogue(); });
        return m_catalogue;
    }

private:
    std::once_flag m_once;
    Catalogue m_catalogue;
};

} // namespace vivarium
