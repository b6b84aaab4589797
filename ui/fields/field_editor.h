#pragma once

#include "ui/fields/field_commands.h"

class QDockWidget;
class QTabWidget;

namespace vivarium {

class CreaturePage;
class DiscoverPage;
class RulePage;

/// Assembles the window's side of Lenia and SmoothLife. Its view and its dock come up with such a document, and go
/// again.
class FieldEditor : public QObject {
    Q_DECLARE_TR_FUNCTIONS(FieldEditor)

public:
    FieldEditor(Context& context, Opener& opener);
    ~FieldEditor() override;

private:
    void followCurrent();
    void showPage(QWidget* page);
    void showFind(const SharedFieldWorld& world, const QString& name);

    Context& m_context;
    FieldView* m_view;
    FieldBar* m_bar;
    FieldCommands m_commands;
    QTabWidget* m_pages;
    CreaturePage* m_creatures;
    RulePage* m_rule;
    QWidget* m_look;
    DiscoverPage* m_discover;
    QDockWidget* m_dock;
    bool m_hasShownDock = false;        ///< By itself, so that it also hides it.
    QPointer<FieldDocument> m_lastFind; ///< The next of its gallery takes its tab, unless it has been edited or saved.
};

} // namespace vivarium
