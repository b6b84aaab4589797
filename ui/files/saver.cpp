#include "ui/files/saver.h"

#include "core/formats/formats.h"
#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/save_questions.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/question.h"
#include "ui/shell/tasks.h"

#include <QDir>
#include <QFileInfo>
#include <QMainWindow>

#include <utility>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

QString suggestedFileName(const Document& document, bool wantsNewName)
{
    const QFileInfo file(document.fileName());
    if (formatForSaving(toPath(document.fileName())) != nullptr)
        return wantsNewName ? SaveQuestions::nameForCopy(document.fileName()) : document.fileName();
    if (!document.fileName().isEmpty())
        return file.dir().filePath(file.completeBaseName() + u".rle"_s);
    return fileStemOf(document.title()) + u".rle"_s;
}

} // namespace

Saver::Saver(Context& context)
    : m_context(context)
{
    QAction* saveAction = context.cells.add({"file.save", tr("&Save"), {QKeySequence::Save}, "save"},
                                            [this] { save(m_context.cells.document()); });
    QAction* saveAsAction = context.cells.add({"file.saveAs", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
                                              [this] { saveAs(m_context.cells.document()); });
    context.bars.add(MenuSection::FileSave, {saveAction, saveAsAction});
    context.bars.add(ToolBarSection::File, {saveAction});
}

void Saver::save(Document& document, const std::function<void()>& then)
{
    start(document, formatForSaving(toPath(document.fileName())) != nullptr, then);
}

void Saver::saveAs(Document& document)
{
    start(document, false, {});
}

void Saver::afterWrites(std::function<void()> then)
{
    if (isWriting())
        m_afterWrites.push_back(std::move(then));
    else
        then();
}

void Saver::queueSave(std::function<void()> save)
{
    if (isWriting())
        m_queuedSaves.push_back(std::move(save));
    else
        save();
}

void Saver::start(Document& document, bool keepsName, const std::function<void()>& then)
{
    document.endStroke();
    document.inspect([this, &document, keepsName, then](const DocumentState& state) {
        chooseGeneration({.document = &document,
                          .generations = generationsToSave(document.history().current(), state.world, document.saved()),
                          .contents = {.file = {.metadata = state.metadata}},
                          .fileName = keepsName ? document.fileName() : QString(),
                          .then = then});
    });
}

void Saver::chooseGeneration(const Request& request)
{
    if (!request.document)
        return;
    const auto& [latest, earlier, runStart, isFileEarlier] = request.generations;
    const bool replacesEarlier = isFileEarlier && !request.fileName.isEmpty();
    if (!earlier && !runStart && !replacesEarlier) {
        keepGeneration(request, latest);
        return;
    }

    QList<Answer> answers;
    QStringList details;
    const auto keeping = [&](const History::Revision& revision) {
        return [this, request, revision] { keepGeneration(request, revision); };
    };
    if (replacesEarlier) {
        Request elsewhere = request;
        elsewhere.fileName.clear();
        elsewhere.wantsNewName = true;
        answers << SaveQuestions::saveAs([this, elsewhere] { chooseGeneration(elsewhere); });
        details << tr("The file holds generation %1. You edited a later one, so keeping both takes a new file.")
                       .arg(formatNumber(request.document->saved().file.world.generation));
    }
    if (earlier) {
        answers << SaveQuestions::keepEarlier(earlier->world.generation, keeping(*earlier));
        details << SaveQuestions::describeRun(earlier->world.generation, latest.world.generation);
    }
    if (runStart) {
        answers << SaveQuestions::keepEarlier(runStart->world.generation, keeping(*runStart));
        details << tr("Generation %1 is where the run began, without the edits that you made during it.")
                       .arg(formatNumber(runStart->world.generation));
    }
    answers << SaveQuestions::saveLatest(latest.world.generation, keeping(latest));
    SaveQuestions::askWhichGeneration(m_context.window, request.document->title(), details.join(u' '), answers);
}

void Saver::keepGeneration(Request request, const History::Revision& generation)
{
    if (!request.document)
        return;
    request.contents.revision = generation.number;
    request.contents.file.world = generation.world;
    const Saved& saved = request.document->saved();
    const bool keepsFileAsItIs = request.generations.earlier && saved.revision == generation.number &&
                                 saved.file == request.contents.file &&
                                 saved.stamp == FileStamp::of(toPath(request.fileName));
    if (request.fileName.isEmpty())
        chooseFile(request);
    else if (!keepsFileAsItIs)
        confirmLosses(request);
    else if (request.then)
        request.then();
}

void Saver::chooseFile(const Request& request)
{
    if (!request.document)
        return;
    chooseFileToSave(m_context, suggestedFileName(*request.document, request.wantsNewName),
                     [this, request](const QString& fileName) {
                         Request named = request;
                         named.fileName = fileName;
                         confirmLosses(named);
                     });
}

void Saver::confirmLosses(const Request& request)
{
    // Without a format, writing fails with an error that lists the ones there are.
    const Format* format = formatForSaving(toPath(request.fileName));
    const std::vector<Message> losses =
        format != nullptr ? lossesIn(*format, request.contents.file) : std::vector<Message>();
    // A save that is still being written would look like another program's.
    const auto proceed = [this, request] { queueSave([this, request] { confirmReplacing(request); }); };
    if (losses.empty()) {
        proceed();
        return;
    }
    ask(m_context.window, tr("Save “%1” without some of its details?").arg(QFileInfo(request.fileName).fileName()),
        tr("The %1 format cannot hold: %2.").arg(toText(format->name), toText(losses)),
        {{tr("Choose Another Format…"), QMessageBox::AcceptRole, [this, request] { chooseFile(request); }},
         {tr("Save Anyway"), QMessageBox::DestructiveRole, proceed}});
}

void Saver::confirmReplacing(const Request& request)
{
    const Document* document = request.document;
    const bool isOwnFile = document != nullptr && m_context.workspace.documentFor(request.fileName) == document;
    Request elsewhere = request;
    elsewhere.wantsNewName = true;
    const auto goElsewhere = [this, elsewhere] { chooseFile(elsewhere); };
    const auto replace = [this, request] { write(request); };
    if (isOwnFile && hasChangedOnDisk(toPath(request.fileName), document->saved().stamp)) {
        SaveQuestions::askToReplaceChanges(m_context.window, request.fileName, goElsewhere, replace);
    } else if (isOwnFile && !document->saved().omissions.empty()) {
        SaveQuestions::askToReplaceOmissions(m_context.window, request.fileName, document->saved().omissions,
                                             goElsewhere, replace);
    } else {
        write(request);
    }
}

void Saver::write(const Request& request)
{
    write(
        request.fileName, request.document.data(),
        [file = request.contents.file](const std::filesystem::path& path, const Job& job) {
            return writePatternFile(file, path, job);
        },
        [request](const FileStamp& stamp) {
            if (request.document)
                request.document->setSaved(request.fileName, {request.contents.revision, request.contents.file, stamp});
        },
        request.then);
}

void Saver::write(const QString& fileName, const QPointer<DocumentBase>& document, const FileWriter& writer,
                  const std::function<void(const FileStamp&)>& record, const std::function<void()>& then)
{
    const QString name = QFileInfo(fileName).fileName();
    const auto finish = [=, this](const Result<FileStamp>& written) {
        --m_writes;
        if (!written) {
            // Whoever waits was about to close something. The user has to see this first.
            m_afterWrites.clear();
            if (written.error().code != ErrorCode::Cancelled)
                alert(m_context.window, tr("“%1” was not saved.").arg(name), toText(written.error()));
        } else {
            disownTwin(fileName, document);
            record(*written);
            emit saved(fileName);
            if (then)
                then();
        }
        while (!isWriting() && !m_queuedSaves.isEmpty())
            m_queuedSaves.takeFirst()();
        while (!isWriting() && !m_afterWrites.isEmpty())
            m_afterWrites.takeFirst()();
    };
    ++m_writes;
    m_context.tasks.run(
        Tasks::Lane::Files, tr("Saving “%1”").arg(name),
        [writer, path = toPath(fileName)](const Job& job) { return writeAndStamp(path, writer, job); }, finish);
}

/// Another tab that showed this file now holds the only copy of what was in it.
void Saver::disownTwin(const QString& fileName, const DocumentBase* writer)
{
    DocumentBase* twin = m_context.workspace.documentFor(fileName);
    if (twin == writer)
        return;
    if (auto* cells = qobject_cast<Document*>(twin))
        cells->setSaved({}, {std::nullopt, cells->saved().file});
    if (auto* field = qobject_cast<FieldDocument*>(twin))
        field->setSaved({}, {});
}

} // namespace vivarium
