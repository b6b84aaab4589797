#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QString>

#include <optional>

namespace vivarium::script {

/// Gives the scripting layer's strings their context: `Script::tr("...")`.
class Script {
    Q_DECLARE_TR_FUNCTIONS(Script)
};

enum class Language { Lua, Python };

/// What to run.
struct Source {
    Language language = Language::Lua;
    QString name; ///< For messages and the undo history.
    QByteArray text;
    QString path; ///< Absolute. Its folder is the working one. Empty for text that is in no file.
    /// A console's lines share their variables, and show their values.
    bool isConsoleLine = false;
};

/// How a script ended.
struct Ending {
    enum class Status {
        Finished, ///< Also by `g.exit`.
        Stopped,
        Failed,
        Incomplete ///< A console's line needs another after it.
    };

    Status status = Status::Finished;
    QString message; ///< Of a failure: plain text that names the file and the line.
};

/// By the extension. Nothing if the name is not a script's.
[[nodiscard]] std::optional<Language> languageOfFile(const QString& fileName);
/// By the look of it, for text that has no name.
[[nodiscard]] Language languageOfText(const QString& text);
[[nodiscard]] Result<Source> readSource(const QString& fileName);

} // namespace vivarium::script
