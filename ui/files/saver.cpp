#include "ui/files/saver.h"

#include "core/formats/formats.h"
#include "ui/actions/action_registry.h"
#include "ui/actions/bars.h"
#include "ui/document/workspace.h"
#include "ui/files/file_dialogs.h"
#include "ui/shell/question.h"
#include "ui/shell/tasks.h"
#include "ui/text/wording.h"

#include <QDir>
#include <QFileInfo>
#include <QMainWindow>

#include <utility>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

Document::Saved contentsOf(const Document& document, const DocumentState& state)
{
    return {document.history().current().lastEdit.number, {state.world, state.metadata}};
}

QString suggestedFileName(const Document& document)
{
    const QFileInfo file(document.fileName());
    if (formatForSaving(toPath(document.fileName())) != nullptr)
        return document.fileName();
    if (!document.fileName().isEmpty())
        return file.dir().filePath(file.completeBaseName() + u".rle"_s);
    return fileStemOf(document.title()) + u".rle"_s;
}

} // namespace

Saver::Saver(Context& context)
    : m_context(context)
{
    QAction* saveAction = context.actions.add({"file.save", tr("&Save"), {QKeySequence::Save}, "save"},
                                              [this] { save(m_context.workspace.current()); });
    QAction* saveAsAction = context.actions.add({"file.saveAs", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
                                                [this] { saveAs(m_context.workspace.current()); });
    context.bars.add(MenuSection::FileSave, {saveAction, saveAsAction});
    context.bars.add(ToolBarSection::File, {saveAction});
}

void Saver::save(Document& document, const std::function<void()>& then)
{
    document.endStroke();
    document.inspect([this, &document, then](const DocumentState& state) {
        const Request request{&document, contentsOf(document, state), document.fileName(), then};
        if (formatForSaving(toPath(request.fileName)) == nullptr)
            chooseFile(request);
        else
            chooseGeneration(request);
    });
}

void Saver::saveAs(Document& document)
{
    document.endStroke();
    document.inspect(
        [this, &document](const DocumentState& state) { chooseFile({&document, contentsOf(document, state)}); });
}

void Saver::afterWrites(std::function<void()> then)
{
    if (isWriting())
        m_afterWrites.push_back(std::move(then));
    else
        then();
}

void Saver::chooseGeneration(const Request& request)
{
    const Document& document = *request.document;
    const World& inFile = document.saved().file.world;
    const BigInt& generation = request.contents.file.world.generation;
    if (generation <= inFile.generation) {
        confirmLosses(request);
        return;
    }

    // The earlier of the two is the file's own, or where there are edits, the last that has them all.
    const History::Revision& lastEdit = document.history().current().lastEdit;
    Request earlier = request;
    earlier.contents.file.world = lastEdit.number == document.saved().revision ? inFile : lastEdit.world;
    const BigInt& earlierGeneration = earlier.contents.file.world.generation;

    QList<Answer> answers;
    QString detail = tr("The file holds generation %1, and the pattern has run to generation %2.")
                         .arg(formatNumber(inFile.generation), formatNumber(generation));
    if (earlierGeneration <= inFile.generation) {
        answers.append({tr("Keep Generation %1").arg(formatNumber(earlierGeneration)), QMessageBox::AcceptRole,
                        [this, earlier, hasEdits = document.isModified()] {
                            if (hasEdits)
                                confirmLosses(earlier);
                            else if (earlier.then)
                                earlier.then();
                        }});
        if (document.isModified())
            detail += u' ' + tr("Your edits are saved either way.");
    } else {
        answers.append({tr("Save As…"), QMessageBox::AcceptRole, [this, request] { chooseFile(request); }});
        detail += u' ' + tr("You edited it on the way, so keeping both takes a new file.");
    }
    answers.append({tr("Save Generation %1").arg(formatNumber(generation)), QMessageBox::DestructiveRole,
                    [this, request] { confirmLosses(request); }});
    ask(m_context.window, tr("Which generation should “%1” keep?").arg(document.title()), detail, answers);
}

void Saver::chooseFile(const Request& request)
{
    if (!request.document)
        return;
    chooseFileToSave(m_context, suggestedFileName(*request.document), [this, request](const QString& fileName) {
        Request named = request;
        named.fileName = fileName;
        confirmLosses(named);
    });
}

void Saver::confirmLosses(const Request& request)
{
    // Without a format, writing fails with an error that lists the ones there are.
    const Format* format = formatForSaving(toPath(request.fileName));
    QStringList losses;
    if (format != nullptr) {
        for (const Message& loss : lossesIn(*format, request.contents.file))
            losses << toText(loss);
    }
    if (losses.isEmpty()) {
        write(request);
        return;
    }
    ask(m_context.window, tr("Save “%1” without some of its details?").arg(QFileInfo(request.fileName).fileName()),
        tr("The %1 format cannot hold: %2.").arg(toText(format->name), losses.join(tr(", "))),
        {{tr("Choose Another Format…"), QMessageBox::AcceptRole, [this, request] { chooseFile(request); }},
         {tr("Save Anyway"), QMessageBox::DestructiveRole, [this, request] { write(request); }}});
}

void Saver::write(const Request& request)
{
    ++m_writes;
    m_context.tasks.run(
        Tasks::Lane::Files, tr("Saving “%1”").arg(QFileInfo(request.fileName).fileName()),
        [file = request.contents.file, path = toPath(request.fileName)](const Job& job) {
            return writePatternFile(file, path, job);
        },
        [this, request](const Result<void>& written) { finish(request, written); });
}

void Saver::finish(const Request& request, const Result<void>& written)
{
    --m_writes;
    if (!written) {
        // Whoever waits was about to close something. The user has to see this first.
        m_afterWrites.clear();
        if (written.error().code != ErrorCode::Cancelled) {
            alert(m_context.window, tr("“%1” was not saved.").arg(QFileInfo(request.fileName).fileName()),
                  toText(written.error()));
        }
        return;
    }
    // Another tab that showed this file now holds the only copy of what was in it.
    if (Document* twin = m_context.workspace.documentFor(request.fileName); twin != nullptr && twin != request.document)
        twin->setSaved({}, {std::nullopt, twin->saved().file});
    if (request.document)
        request.document->setSaved(request.fileName, request.contents);
    emit saved(request.fileName);
    if (request.then)
        request.then();
    if (!isWriting()) {
        for (const auto& then : std::exchange(m_afterWrites, {}))
            then();
    }
}

} // namespace vivarium
