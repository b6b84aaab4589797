#pragma once

#include <QByteArray>

#include <string>
#include <utility>
#include <vector>

namespace vivarium::test {

/// A zip file with these names and contents, packed.
[[nodiscard]] QByteArray zipped(const std::vector<std::pair<std::string, std::string>>& entries);

} // namespace vivarium::test
