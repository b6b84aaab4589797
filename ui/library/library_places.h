#pragma once

#include <QString>

namespace vivarium {

/// Where the library looks, besides the built-in patterns and the folders that the user adds.
struct LibraryPlaces {
    QString ownFolder;   ///< Where patterns are saved to. It need not exist yet.
    QString gollyFolder; ///< Empty if Golly is not installed.

    /// This user's, on this machine.
    [[nodiscard]] static LibraryPlaces standard();
};

} // namespace vivarium
