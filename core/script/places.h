#pragma once

// Where scripts find what they need. Every folder ends in a slash.

#include "core/script/source.h"

class QSettings;

namespace vivarium::script {

/// What the user has named. Whatever is empty is searched for.
struct Places {
    QString golly;  ///< The folder that holds Golly's `Scripts`.
    QString python; ///< The program.

    [[nodiscard]] static Places saved(const QSettings& settings);
    void save(QSettings& settings) const;
};

/// The variable VIVARIUM_GOLLY comes before `places`. Empty if there is no Golly.
[[nodiscard]] QString gollyFolder(const Places& places);
/// The folder of Golly's scripts in that language, with `gplus` or `glife` in it. Empty if there is none.
[[nodiscard]] QString gollyScriptFolder(const Places& places, Language language);
/// The variable VIVARIUM_PYTHON comes before `places`. Empty if there is no such program.
[[nodiscard]] QString pythonProgram(const Places& places);

/// A folder of Vivarium's in the user's application data, such as "scripts". It need not exist.
[[nodiscard]] QString ownFolder(const QString& name);

} // namespace vivarium::script
