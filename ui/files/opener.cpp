#include "ui/files/opener.h"

#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/new_document_dialog.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/notices.h"
#include "ui/shell/question.h"
#include "ui/shell/tasks.h"

#include <QApplication>
#include <QFileInfo>
#include <QMainWindow>
#include <QPointer>
#include <QSettings>

#include <utility>

namespace vivarium {

using namespace Qt::StringLiterals;

Opener::Opener(Context& context)
    : m_context(context)
{
    m_dialogTimer.setSingleShot(true);
    m_dialogTimer.setInterval(200);
    connect(&m_dialogTimer, &QTimer::timeout, this, &Opener::releaseHeldBack);

    const QList<QAction*> actions{
        context.actions.add({"file.new", tr("&New…"), {QKeySequence::New}, "new"}, [this] { askForNewDocument(); }),
        context.actions.add(
            {"file.open", tr("&Open…"), {QKeySequence::Open}, "open"},
            [this] { chooseFilesToOpen(m_context, [this](const QStringList& names) { open(names); }); }),
    };
    context.bars.add(MenuSection::FileOpen, actions);
    context.bars.add(ToolBarSection::File, actions);

    QAction* revert = context.cells.add({"file.revert", tr("Re&vert")}, [this] { askToRevert(); });
    revert->setEnabled(false);
    context.bars.add(MenuSection::FileClose, {revert});
    context.workspace.watch(Change::File, this, [this, revert] {
        revert->setEnabled(!m_context.workspace.current().fileName().isEmpty());
    });
}

void Opener::open(const QStringList& fileNames)
{
    afterDialogs([this, fileNames] { openNow(fileNames); });
}

void Opener::openNow(const QStringList& fileNames)
{
    for (const QString& name : fileNames) {
        const QString fileName = QFileInfo(name).absoluteFilePath();
        const auto showIfOpen = [this, fileName] {
            DocumentBase* document = m_context.workspace.documentFor(fileName);
            if (document != nullptr)
                m_context.workspace.setCurrent(*document);
            return document != nullptr;
        };
        if (showIfOpen())
            continue;
        readFile(fileName, [this, fileName, showIfOpen](const LoadedFile& loaded) {
            if (!showIfOpen())
                m_context.workspace.add(loaded.file, {}, fileName).markAsOpened(loaded);
            m_context.canvas.setFocus();
            emit opened(fileName);
        });
    }
}

void Opener::open(const PatternFile& file)
{
    m_context.workspace.add(file, QString::fromStdString(file.metadata.name).simplified().left(80));
    m_context.canvas.setFocus();
}

void Opener::revert(Document& document)
{
    readFile(document.fileName(), [this, document = QPointer(&document)](const LoadedFile& loaded) {
        if (!document)
            return;
        emit reverted(document->fileName());
        document->revert(loaded);
    });
}

void Opener::readFile(const QString& fileName, const OnRead& onRead)
{
    read(
        tr("“%1”").arg(QFileInfo(fileName).fileName()),
        [path = toPath(fileName)](const ReadOptions& options) { return readPatternFile(path, options); }, onRead);
}

void Opener::readText(const QString& text, const QString& source, const OnRead& onRead)
{
    read(source, [text](const ReadOptions& options) { return readPattern(text.toStdString(), options); }, onRead);
}

void Opener::read(const QString& source, const std::function<Result<LoadedFile>(const ReadOptions&)>& reader,
                  const OnRead& onRead)
{
    const auto work = [reader](const Job& job) { return reader({.job = job}); };
    const auto done = [this, source, onRead](const Result<LoadedFile>& loaded) {
        if (!loaded) {
            if (loaded.error().code != ErrorCode::Cancelled) {
                m_context.notices.post(Notices::Level::Error,
                                       tr("Could not read %1. %2").arg(source, toText(loaded.error())));
            }
            return;
        }
        onRead(*loaded);
        QStringList warnings;
        for (const Message& warning : loaded->warnings)
            warnings << toText(warning);
        if (loaded->remark)
            warnings << toText(*loaded->remark);
        if (!warnings.isEmpty())
            m_context.notices.post(Notices::Level::Warning, tr("In %1: %2").arg(source, warnings.join(u' ')));
    };
    m_context.tasks.run(
        Tasks::Lane::Files, tr("Reading %1").arg(source), work,
        [this, done](const Result<LoadedFile>& loaded) { afterDialogs([done, loaded] { done(loaded); }); });
}

/// An open dialog is about the current tab, which must not change under it.
void Opener::afterDialogs(std::function<void()> then)
{
    m_heldBack.append(std::move(then));
    releaseHeldBack();
}

void Opener::releaseHeldBack()
{
    while (!m_heldBack.isEmpty() && QApplication::activeModalWidget() == nullptr)
        m_heldBack.takeFirst()();
    if (!m_heldBack.isEmpty())
        m_dialogTimer.start();
}

void Opener::askForNewDocument()
{
    QSettings& settings = m_context.settings;
    auto* dialog = new NewDocumentDialog(static_cast<NewDocumentDialog::Grid>(settings.value("new/grid"_L1).toInt()),
                                         settings.value("new/size"_L1, QSize(200, 150)).toSize(), &m_context.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_context.settings.setValue("new/grid"_L1, std::to_underlying(dialog->grid()));
        m_context.settings.setValue("new/size"_L1, dialog->gridSize());
        open(PatternFile{.world = {.rule = Rule().withTopology(dialog->topology())}});
    });
    dialog->open();
}

void Opener::askToRevert()
{
    Document& document = m_context.cells.document();
    if (!document.isModified()) {
        revert(document);
        return;
    }
    ask(m_context.window, tr("Go back to “%1” as it is on disk?").arg(document.title()),
        tr("Your changes since the last save will be set aside. Undo brings them back."),
        {{tr("Revert"), QMessageBox::AcceptRole, [this, document = QPointer(&document)] {
              if (document)
                  revert(*document);
          }}});
}

} // namespace vivarium
