#pragma once

#include "core/script/guest/call.h"

namespace vivarium::script {

/// Those of Golly 5, and our own. docs/scripting.md has a line for each.
[[nodiscard]] std::span<const Function> allFunctions();

/// Each has a file of its own.
[[nodiscard]] std::vector<Function> cellFunctions();
[[nodiscard]] std::vector<Function> listFunctions();
[[nodiscard]] std::vector<Function> selectionFunctions();
[[nodiscard]] std::vector<Function> clipboardFunctions();
[[nodiscard]] std::vector<Function> timeFunctions();
[[nodiscard]] std::vector<Function> ruleFunctions();
[[nodiscard]] std::vector<Function> fileFunctions();
[[nodiscard]] std::vector<Function> layerFunctions();
[[nodiscard]] std::vector<Function> viewFunctions();
[[nodiscard]] std::vector<Function> optionFunctions();
[[nodiscard]] std::vector<Function> userFunctions();
[[nodiscard]] std::vector<Function> buildingFunctions();
[[nodiscard]] std::vector<Function> ownFunctions();
[[nodiscard]] std::vector<Function> findingFunctions();

} // namespace vivarium::script
