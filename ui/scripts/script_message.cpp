#include "ui/scripts/script_message.h"

#include "ui/shell/form_parts.h"

#include <QEvent>

namespace vivarium {

ScriptMessage::ScriptMessage(QWidget* canvas)
    : QLabel(canvas)
{
    setObjectName("scriptMessage");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_fadeTimer.setSingleShot(true);
    m_fadeTimer.setInterval(std::chrono::seconds(20));
    connect(&m_fadeTimer, &QTimer::timeout, this, &QWidget::hide);
    canvas->installEventFilter(this);
}

void ScriptMessage::showText(const QString& text, bool isError)
{
    constexpr qsizetype mostCharacters = 600;
    m_fadeTimer.stop();
    const QString line = text.left(mostCharacters).trimmed().replace(u'\n', u' ');
    setText(text.size() > mostCharacters ? line + u'…' : line);
    if (property("mistake").toBool() != isError)
        markAsMistake(*this, isError);
    place();
    setVisible(!line.isEmpty());
}

void ScriptMessage::fadeLater()
{
    m_fadeTimer.start();
}

bool ScriptMessage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && isVisible())
        place();
    if (event->type() == QEvent::MouseButtonPress && m_fadeTimer.isActive())
        hide();
    return false;
}

void ScriptMessage::place()
{
    constexpr int gap = 10;
    const int room = parentWidget()->width() - (2 * gap);
    setWordWrap(false);
    QSize size = sizeHint();
    if (size.width() > room) {
        setWordWrap(true);
        size = {room, heightForWidth(room)};
    }
    setGeometry({QPoint(gap, gap), size});
}

} // namespace vivarium
