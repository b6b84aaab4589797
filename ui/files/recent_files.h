#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

class QMenu;

namespace vivarium {

class Opener;
class Saver;

/// The Open Recent menu.
class RecentFiles : public QObject {
    Q_DECLARE_TR_FUNCTIONS(RecentFiles)

public:
    RecentFiles(Context& context, Opener& opener, Saver& saver);

private:
    void remember(const QString& fileName);
    void listFiles();

    Context& m_context;
    Opener& m_opener;
    QMenu* m_menu;
};

} // namespace vivarium
