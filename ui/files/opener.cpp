#include "ui/files/opener.h"

#include "core/formats/zipped.h"
#include "core/script/source.h"
#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/import/archive_dialog.h"
#include "ui/files/import/photograph_dialog.h"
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
    context.bars.add(MenuSection::FileClose, {context.cells.forPlayables(revert)});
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
            // Saving must never write a pattern over the zip file or the picture that it came from.
            if (loaded.format->codec == nullptr) {
                const QString named = loaded.entry.empty() ? fileName : QString::fromStdString(loaded.entry);
                m_context.workspace.add(loaded.file, QFileInfo(named).completeBaseName().simplified().left(80));
            } else if (!showIfOpen()) {
                m_context.workspace.add(loaded.file, {}, fileName).markAsOpened(loaded);
            }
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

void Opener::open(const Creature& creature, std::optional<QSize> size)
{
    const auto reader = [creature, size](const Job&) { return Imported::of(QList{creature}, size); };
    read(tr("“%1”").arg(creature.name().left(80)), reader,
         {[](const LoadedFile&) {},
          [this](const Imported& imported) {
              m_context.workspace.add(imported.creatures.first(), imported.world).play();
              m_context.canvas.setFocus();
          }});
}

void Opener::showCreatures(const Imported& imported, const QString& source)
{
    const QFileInfo file(imported.fileName);
    if (!imported.world) {
        emit catalogueFound(imported.creatures, imported.fileName.isEmpty() ? source : file.fileName());
    } else if (DocumentBase* open = m_context.workspace.documentFor(imported.fileName)) {
        m_context.workspace.setCurrent(*open);
    } else {
        FieldDocument& document =
            m_context.workspace.add(imported.creatures.first(), imported.world, {}, imported.fileName);
        document.setSaved(imported.fileName, {document.saved().revision, imported.stamp});
        m_context.canvas.setFocus();
    }
    if (!imported.fileName.isEmpty())
        emit opened(imported.fileName);
}

void Opener::revert(DocumentBase& document)
{
    const auto revertCells = [this, cells = QPointer(qobject_cast<Document*>(&document))](const LoadedFile& loaded) {
        if (!cells)
            return;
        emit reverted(cells->fileName());
        cells->revert(loaded);
    };
    const auto revertField = [this,
                              field = QPointer(qobject_cast<FieldDocument*>(&document))](const Imported& imported) {
        if (!field)
            return;
        emit reverted(field->fileName());
        field->revert(imported.creatures.first(), imported.world, imported.stamp);
    };
    readFile(document.fileName(), {revertCells, revertField});
}

void Opener::readFile(const QString& fileName, const OnRead& onRead)
{
    if (script::languageOfFile(fileName)) {
        offer(QFileInfo(fileName).fileName(), [fileName] { return script::readSource(fileName); });
        return;
    }
    const auto reader = [fileName, path = toPath(fileName)](const Job& job) {
        const FileStamp stamp = FileStamp::of(path);
        const Result<Source> source = readSource(path, {.job = job});
        Result<Imported> imported = source ? Imported::of(*source) : std::unexpected(source.error());
        if (imported) {
            imported->fileName = fileName;
            imported->stamp = stamp;
        }
        return imported;
    };
    read(tr("“%1”").arg(QFileInfo(fileName).fileName()), reader, onRead);
}

void Opener::readText(const QString& text, const QString& source, const OnRead& onRead)
{
    read(source, [text](const Job& job) { return Imported::of(Source{text.toUtf8(), {.job = job}}); }, onRead);
}

void Opener::readPicture(const QImage& picture, const QString& source, const OnRead& onRead)
{
    read(source, [picture](const Job& job) { return Imported::of(picture, {.job = job}); }, onRead);
}

void Opener::read(const QString& source, const std::function<Result<Imported>(const Job&)>& reader,
                  const OnRead& onRead)
{
    const auto done = [this, source, onRead](const Result<Imported>& imported) {
        if (imported) {
            receive(*imported, source, onRead);
        } else if (imported.error().code != ErrorCode::Cancelled) {
            m_context.notices.post(Notices::Level::Error,
                                   tr("Could not read %1. %2").arg(source, toText(imported.error())));
        }
    };
    m_context.tasks.run(
        Tasks::Lane::Files, tr("Reading %1").arg(source), reader,
        [this, done](const Result<Imported>& imported) { afterDialogs([done, imported] { done(imported); }); });
}

void Opener::offer(const QString& name, const std::function<Result<script::Source>()>& reader)
{
    const auto done = [this, name](const Result<script::Source>& source) {
        if (source) {
            afterDialogs([this, source] { emit scriptFound(*source); });
        } else {
            m_context.notices.post(Notices::Level::Error,
                                   tr("Could not read %1. %2").arg(tr("“%1”").arg(name), toText(source.error())));
        }
    };
    m_context.tasks.run(
        Tasks::Lane::Files, tr("Reading %1").arg(name), [reader](const Job&) { return reader(); }, done);
}

void Opener::receive(const Imported& imported, const QString& source, const OnRead& onRead)
{
    if (!imported.creatures.isEmpty()) {
        imported.world&& onRead.creature ? onRead.creature(imported) : showCreatures(imported, source);
        return;
    }
    if (!imported.loaded) {
        if (imported.archive)
            askForEntry(imported, source, onRead);
        else
            askForHalftone(imported, source, onRead);
        return;
    }
    onRead.pattern(*imported.loaded);
    QStringList warnings;
    for (const Message& warning : imported.loaded->warnings)
        warnings << toText(warning);
    if (imported.loaded->remark)
        warnings << toText(*imported.loaded->remark);
    const bool isPicture = imported.loaded->format == &pictureFormat();
    if (!warnings.isEmpty()) {
        m_context.notices.post(isPicture ? Notices::Level::Info : Notices::Level::Warning,
                               tr("In %1: %2").arg(source, warnings.join(u' ')));
    }
}

void Opener::askForEntry(const Imported& imported, const QString& source, const OnRead& onRead)
{
    auto* dialog = new ArchiveDialog(*imported.archive, source, &m_context.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const Archive::Entry entry = dialog->chosen();
        if (entry.kind == Archive::Kind::Script) {
            const QString name = QString::fromStdString(entry.name).section(u'/', -1);
            offer(name, [archive = *imported.archive, entry, name]() -> Result<script::Source> {
                const Result<QString> text = readZippedText(archive, entry);
                if (!text)
                    return std::unexpected(text.error());
                return script::Source{script::languageOfFile(name).value_or(script::Language::Lua), name,
                                      text->toUtf8()};
            });
            return;
        }
        const auto reader = [imported, entry](const Job& job) {
            ReadOptions options = imported.options;
            options.job = job;
            return Imported::of(readZippedPattern(*imported.archive, entry, options));
        };
        read(source, reader, onRead);
    });
    dialog->open();
}

void Opener::askForHalftone(const Imported& imported, const QString& source, const OnRead& onRead)
{
    auto* dialog = new PhotographDialog(imported.photograph, &m_context.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const auto reader = [imported, halftone = dialog->halftone()](const Job&) {
            return Imported::of(readPhotograph(imported.photograph, halftone, imported.options));
        };
        read(source, reader, onRead);
    });
    dialog->open();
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
        if (dialog->grid() < NewDocumentDialog::Grid::Lenia) {
            open(PatternFile{.world = {.rule = Rule().withTopology(dialog->topology())}});
            return;
        }
        const bool isSmoothLife = dialog->grid() == NewDocumentDialog::Grid::SmoothLife;
        const QList<Creature> all = builtInCreatures();
        open(*std::ranges::find(all, isSmoothLife,
                                [](const Creature& one) { return one.fields.contains("smoothlife"_L1); }),
             dialog->gridSize());
    });
    dialog->open();
}

void Opener::askToRevert()
{
    DocumentBase& document = m_context.workspace.current();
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
