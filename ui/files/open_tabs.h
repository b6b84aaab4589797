#pragma once

#include "ui/shell/context.h"

#include <QObject>

namespace vivarium {

class Opener;
class Saver;

/// Notes which files are open as they change, so that the next start can open them again, even after a crash.
class OpenTabs : public QObject {
public:
    OpenTabs(Context& context, Opener& opener, Saver& saver);

    /// Opens the files that were open when the last window ended. False if there were none.
    bool restore();
    void remember();

private:
    Context& m_context;
    Opener& m_opener;
    QStringList m_lastFiles;
    QString m_lastCurrent;
};

} // namespace vivarium
