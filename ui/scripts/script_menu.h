#pragma once

#include "core/session/task_runner.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

#include <array>

class QMenu;

namespace vivarium {

class Opener;
class ScriptRunner;

/// The Scripts menu. Each script of ours, of the user's folder and of Golly's is a command, so it can be searched for
/// and have a shortcut. The folders are read again whenever the window becomes active.
class ScriptMenu : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ScriptMenu)

public:
    ScriptMenu(Context& context, ScriptRunner& runner, Opener& opener);

    struct Listed {
        QString name; ///< With the folders that it is in.
        QString path;

        friend bool operator==(const Listed&, const Listed&) = default;
    };
    /// Ours, the user's and Golly's.
    using Shelves = std::array<QList<Listed>, 3>;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void chooseFile();
    void runClipboard();
    void run(const QString& path);
    void remember(const QString& path);
    void listRecent();
    void list(const Shelves& shelves);

    Context& m_context;
    ScriptRunner& m_runner;
    QMenu* m_recentMenu = nullptr;
    std::array<QMenu*, 3> m_shelfMenus{};
    Shelves m_shelves;
    TaskRunner m_scanner{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
