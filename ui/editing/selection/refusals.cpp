#include "ui/editing/selection/refusals.h"

#include "ui/shell/notices.h"

#include <QCoreApplication>

namespace vivarium {

void refuseFarCell(Notices& notices)
{
    notices.post(Notices::Level::Info,
                 QCoreApplication::translate("Refusals", "Cells this far from the origin cannot be edited."));
}

void refuseLongLine(Notices& notices)
{
    notices.post(Notices::Level::Info, QCoreApplication::translate("Refusals", "Zoom in to draw a line."));
}

} // namespace vivarium
