#include "ui/editing/commands/drops.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/commands/placer.h"
#include "ui/files/opener.h"
#include "ui/library/library_model.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/notices.h"

#include <QDropEvent>
#include <QMainWindow>
#include <QMimeData>
#include <QPointer>

namespace vivarium {

Drops::Drops(Context& context, Opener& opener, Placer& placer)
    : m_context(context)
    , m_opener(opener)
    , m_placer(placer)
{
    context.window.setAcceptDrops(true);
    context.window.installEventFilter(this);
}

bool Drops::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return false;
    // Anything is let in, so that a bad drop can be told why. A move would let the source delete its file.
    auto* drag = static_cast<QDropEvent*>(event);
    drag->setDropAction(Qt::CopyAction);
    drag->accept();
    if (event->type() == QEvent::Drop)
        drop(*drag);
    return true;
}

void Drops::drop(const QDropEvent& event)
{
    const QMimeData& data = *event.mimeData();
    const QPointF position = m_context.canvas.mapFrom(&m_context.window, event.position());
    const bool isOnCanvas = m_context.cells.isAvailable() && m_context.canvas.rect().contains(position.toPoint());
    const bool isFromLibrary = data.hasFormat(patternMimeType);
    if (isFromLibrary && !isOnCanvas)
        return;
    const bool places = isOnCanvas && (isFromLibrary || event.modifiers().testFlag(Qt::ShiftModifier));
    const auto place = [this, position, target = QPointer(&m_context.cells.document())](const LoadedFile& loaded) {
        if (!target)
            return;
        m_context.workspace.setCurrent(*target);
        m_placer.drop(loaded, position);
        m_context.canvas.setFocus();
    };

    const auto open = [this](const LoadedFile& loaded) { m_opener.open(loaded.file); };
    const Opener::OnRead use = places ? Opener::OnRead(place) : open;
    // A browser gives a picture together with its link.
    if (data.hasImage() && !data.urls().value(0).isLocalFile() && (!data.hasText() || data.hasUrls())) {
        m_opener.readPicture(data.imageData().value<QImage>(), tr("the dropped picture"), use);
        return;
    }
    for (const QUrl& url : data.urls()) {
        if (!url.isLocalFile()) {
            m_context.notices.post(
                Notices::Level::Error,
                tr("“%1” is a link, and Vivarium downloads nothing. Drop the file itself, or its text.")
                    .arg(url.toDisplayString().left(200)));
        } else if (places) {
            m_opener.readFile(url.toLocalFile(), place);
        } else {
            m_opener.open(QStringList{url.toLocalFile()});
        }
    }
    if (!data.urls().isEmpty())
        return;

    if (data.hasText())
        m_opener.readText(data.text(), tr("the dropped text"), use);
    else
        m_context.notices.post(Notices::Level::Error, tr("What was dropped is neither a file nor text."));
}

} // namespace vivarium
