#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

class QDropEvent;

namespace vivarium {

class Opener;
class Placer;

/// What is dropped on the window. Files and text open; a library pattern, or anything dropped with Shift, floats.
class Drops : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Drops)

public:
    Drops(Context& context, Opener& opener, Placer& placer);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void drop(const QDropEvent& event);

    Context& m_context;
    Opener& m_opener;
    Placer& m_placer;
};

} // namespace vivarium
