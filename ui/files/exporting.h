#pragma once

#include "core/base/job.h"
#include "core/base/result.h"
#include "ui/shell/context.h"

#include <QString>

#include <filesystem>

namespace vivarium {

class Document;

/// The pattern's own name, or else the document's title. Plain text.
[[nodiscard]] QString patternName(const Document& document);

/// Calls `write` on another thread, with progress and Cancel, and says in a notice how it went.
void exportInBackground(Context& context, const QString& fileName,
                        std::function<Result<void>(const std::filesystem::path&, const Job&)> write);

} // namespace vivarium
