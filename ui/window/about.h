#pragma once

#include "ui/shell/context.h"

namespace vivarium {

void addAboutCommand(Context& context);

} // namespace vivarium
