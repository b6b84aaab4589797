#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

class QTabBar;

namespace vivarium {

class Closer;

/// Keeps the tabs and the window's title in step with the workspace.
class DocumentTabs : public QObject {
    Q_DECLARE_TR_FUNCTIONS(DocumentTabs)

public:
    DocumentTabs(Context& context, QTabBar& tabs, Closer& closer);

private:
    void refresh();
    void moveBy(int tabs);
    void duplicate();

    Context& m_context;
    QTabBar& m_tabs;
    bool m_isRefreshing = false;
};

} // namespace vivarium
