#pragma once

#include "ui/shell/context.h"

#include <QDialog>

namespace vivarium {

/// Every shortcut as it is set now, on one page, menu by menu.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutSheet(Context& context);

signals:
    /// Comes after the sheet has closed.
    void editRequested();
};

} // namespace vivarium
