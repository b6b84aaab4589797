#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QPointer>
#include <QWidget>

class QAction;
class QLabel;

namespace vivarium {

/// Gives the whole screen to the canvas. Shortcuts go on working, and Esc brings the rest of the window back.
class FullScreen : public QObject {
    Q_DECLARE_TR_FUNCTIONS(FullScreen)

public:
    explicit FullScreen(Context& context);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The widgets follow the window's state, which the desktop can change too.
    void matchWindowState();
    void hideSurroundings();
    void setFullScreen(bool isOn);
    void showCaption();

    Context& m_context;
    QAction* m_action;
    QAction* m_leave;
    QAction* m_hasCaption;
    QLabel* m_caption;
    QPointer<QWidget> m_wayOut;
    QList<QPointer<QWidget>> m_hidden;
    QList<QPointer<QWidget>> m_frontDocks;
};

} // namespace vivarium
