#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

class LibraryPanel;
class Opener;
class Stager;

/// Docks the library, and opens what is chosen in it.
class LibraryDock : public QObject {
    Q_DECLARE_TR_FUNCTIONS(LibraryDock)

public:
    LibraryDock(Context& context, Opener& opener, Stager& stager);

    [[nodiscard]] LibraryPanel& panel() const { return *m_panel; }

private:
    LibraryPanel* m_panel;
};

} // namespace vivarium
