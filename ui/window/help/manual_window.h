#pragma once

#include "ui/shell/context.h"

#include <QDialog>

namespace vivarium {

/// The manual, with a list of its pages. It stays open beside the main window.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    static void addCommand(Context& context);

    explicit ManualWindow(QWidget* parent);
};

} // namespace vivarium
