#include "ui/shell/panel_cover.h"

#include <QEvent>

namespace vivarium {

PanelCover::PanelCover(const QString& reason, QWidget* panel)
    : QLabel(reason, panel)
{
    setObjectName("panelCover");
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    hide();
    panel->installEventFilter(this);
}

bool PanelCover::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A layout request may mean a new widget, which starts out on top.
    const QEvent::Type type = event->type();
    if (type == QEvent::EnabledChange || type == QEvent::Resize || type == QEvent::LayoutRequest) {
        setGeometry(parentWidget()->rect());
        setVisible(!parentWidget()->isEnabled());
        raise();
    }
    return false;
}

} // namespace vivarium
