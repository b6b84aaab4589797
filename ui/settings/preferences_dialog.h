#pragma once

#include "ui/shell/context.h"

#include <QDialog>

class QTabWidget;

namespace vivarium {

class Preferences;

/// Each change is saved at once. The dialog deletes itself when it closes.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(Context& context, Preferences& preferences);

    void showShortcuts();

private:
    QTabWidget* m_pages;
    QWidget* m_shortcuts;
};

} // namespace vivarium
