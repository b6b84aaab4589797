#include "ui/files/closer.h"

#include "core/session/workspace.h"
#include "ui/files/field_saver.h"
#include "ui/files/saver.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/question.h"
#include "ui/shell/tasks.h"

#include <QGuiApplication>
#include <QMainWindow>

#include <algorithm>
#include <utility>

namespace vivarium {

Closer::Closer(Context& context, Saver& saver, FieldSaver& fieldSaver)
    : m_context(context)
    , m_saver(saver)
    , m_fieldSaver(fieldSaver)
{
    context.bars.add(MenuSection::FileClose,
                     {context.actions.add({"file.close", tr("&Close"), {Qt::CTRL | Qt::Key_W}},
                                          [this] { closeTab(m_context.workspace.currentTabIndex()); })});
    QAction* quit =
        context.actions.add({"file.quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, [this] { m_context.window.close(); });
    quit->setMenuRole(QAction::QuitRole);
    context.bars.add(MenuSection::FileQuit, {quit});
}

void Closer::close(DocumentBase& document)
{
    m_discarded.remove(&document);
    confirm(&document, [this, document = QPointer(&document)] {
        if (document)
            m_context.workspace.close(*document);
    });
}

void Closer::closeTab(int index)
{
    Workspace& workspace = m_context.workspace;
    if (DocumentBase& document = *workspace.tabs()[index].document; workspace.tabCount(document) == 1)
        close(document);
    else
        workspace.closeTab(index);
}

bool Closer::confirmWindowClose()
{
    const QList<DocumentBase*>& documents = m_context.workspace.documents();
    if (std::exchange(m_isWindowConfirmed, false))
        return true;
    m_discarded.clear();
    if (m_context.tasks.isBusy(Tasks::Lane::Exports)) {
        ask(m_context.window, tr("Quit during an export?"), tr("Its file will not be written."),
            {{tr("&Quit"), QMessageBox::DestructiveRole, [this] { confirmAll(); }}});
        return false;
    }
    if (std::ranges::any_of(m_context.workspace.cellDocuments(), &Document::isLent)) {
        ask(m_context.window, tr("Quit while a script runs?"), tr("What it has not shown yet will be lost."),
            {{tr("&Quit"), QMessageBox::DestructiveRole, [this] { confirmAll(); }}});
        return false;
    }
    if (!m_saver.isWriting() && std::ranges::all_of(documents, &DocumentBase::isSafeToClose))
        return true;
    confirmAll();
    return false;
}

Closer::Edits Closer::editsOf(const DocumentBase& document)
{
    if (const auto* field = qobject_cast<const FieldDocument*>(&document))
        return {field->shown().entry.lastEdit.number, {}};
    const auto* cells = qobject_cast<const Document*>(&document);
    return cells != nullptr ? Edits(cells->history().current().lastEdit.number, cells->state().metadata) : Edits();
}

void Closer::confirm(const QPointer<DocumentBase>& document, const std::function<void()>& then)
{
    if (!document) {
        then();
        return;
    }
    const QPointer cells = qobject_cast<Document*>(document);
    const QPointer field = qobject_cast<FieldDocument*>(document);
    const auto askIfModified = [this, document, cells, field, then] {
        if (!m_context.workspace.documents().contains(document.data()) || !document->isModified() ||
            m_discarded.value(document) == editsOf(*document)) {
            then();
            return;
        }
        // A Save that was ahead in the queue is asking something. Its answer comes first.
        if (QGuiApplication::modalWindow() != nullptr)
            return;
        // The window stays in use while a large file is written, so there may be more to ask about afterwards.
        const auto save = [this, document, cells, field, then] {
            m_hasSaved = true;
            const auto askAgain = [this, document, then] { confirm(document, then); };
            if (cells)
                m_saver.save(*cells, askAgain);
            if (field)
                m_fieldSaver.save(*field, true, askAgain);
        };
        const auto discard = [this, document, then] {
            if (document)
                m_discarded.insert(document, editsOf(*document));
            then();
        };
        m_context.workspace.setCurrent(*document);
        QList<Answer> answers{{tr("&Discard"), QMessageBox::DestructiveRole, discard}};
        if (cells || field)
            answers.prepend({tr("&Save"), QMessageBox::AcceptRole, save});
        ask(m_context.window, tr("Save the changes to “%1”?").arg(document->title()),
            tr("They will be lost if you close it without saving."), answers);
    };
    if (field) {
        field->inspect([this, askIfModified](const FieldSession::Entry&) { m_saver.afterWrites(askIfModified); });
        return;
    }
    if (!cells) {
        askIfModified();
        return;
    }
    // Edits and saves that are on their way decide whether there is anything to ask.
    cells->stopSteps();
    cells->endStroke();
    cells->inspect([this, askIfModified](const DocumentState&) { m_saver.afterWrites(askIfModified); });
}

void Closer::confirmAll()
{
    const QList<DocumentBase*>& documents = m_context.workspace.documents();
    m_hasSaved = false;
    confirmEach({documents.begin(), documents.end()});
}

void Closer::confirmEach(QList<QPointer<DocumentBase>> documents)
{
    // While one tab was saved, another that had been answered for may have been edited.
    if (documents.isEmpty() && m_hasSaved) {
        confirmAll();
        return;
    }
    if (documents.isEmpty()) {
        // Queued, because the close event that led here may not have returned yet.
        m_isWindowConfirmed = true;
        QMetaObject::invokeMethod(&m_context.window, &QWidget::close, Qt::QueuedConnection);
        return;
    }
    const QPointer<DocumentBase> first = documents.takeFirst();
    confirm(first, [this, documents] { confirmEach(documents); });
}

} // namespace vivarium
