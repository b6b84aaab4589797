#pragma once

#include "ui/shell/context.h"

#include <QString>

namespace vivarium {

/// For a script that the user has not asked to run: one that was dropped, opened as a file or found in a zip. It shows
/// the text, and runs just that text if the user agrees. The extension of `name` gives the language, and the folder of
/// `path` becomes the working one. Returns at once.
void offerScript(Context& context, const QString& name, const QByteArray& text, const QString& path = {});

} // namespace vivarium
