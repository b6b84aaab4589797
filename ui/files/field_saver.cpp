#include "ui/files/field_saver.h"

#include "core/session/saving.h"
#include "core/session/workspace.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/save_questions.h"
#include "ui/files/saver.h"
#include "ui/shell/actions/cell_access.h"

#include <QFileInfo>
#include <QMainWindow>

namespace vivarium {

using namespace Qt::StringLiterals;

FieldSaver::FieldSaver(Context& context, Saver& saver)
    : m_context(context)
    , m_saver(saver)
{
    const auto current = [&workspace = context.workspace] {
        return qobject_cast<FieldDocument*>(&workspace.current());
    };
    context.cells.borrow("file.save", [this, current] { save(*current(), true); }, current);
    context.cells.borrow("file.saveAs", [this, current] { save(*current(), false); }, current);
}

void FieldSaver::save(FieldDocument& document, bool keepsName, const std::function<void()>& then)
{
    document.inspect([this, &document, keepsName, then](const FieldSession::Entry& entry) {
        chooseGeneration(
            {&document, {entry.lastEdit.number, entry.state.world}, keepsName ? document.fileName() : QString(), then},
            entry);
    });
}

void FieldSaver::chooseGeneration(const Request& request, const FieldSession::Entry& entry)
{
    const std::optional<FieldSession::Revision>& saved = request.document->saved().revision;
    const std::int64_t now = request.contents.world->generation;
    const auto isSaved = [&saved](const FieldSession::Revision& revision) {
        return saved && saved->number == revision.number;
    };

    // A run cannot be undone from a file, so what it has worn away would be lost.
    QList<FieldSession::Revision> earlier;
    if (saved && isSaved(entry.lastEdit) && !request.fileName.isEmpty())
        earlier << *saved;
    if (!isSaved(entry.lastEdit))
        earlier << entry.lastEdit;
    if (!isSaved(entry.lastEdit) && entry.runStart.world->generation < entry.lastEdit.world->generation)
        earlier << entry.runStart;
    earlier.removeIf([now](const FieldSession::Revision& revision) { return revision.world->generation >= now; });
    if (earlier.isEmpty()) {
        chooseFile(request);
        return;
    }
    const auto keeping = [&](const FieldSession::Revision& contents) {
        Request chosen = request;
        chosen.contents = contents;
        return [this, chosen] { chooseFile(chosen); };
    };
    QList<Answer> answers;
    for (const FieldSession::Revision& revision : std::as_const(earlier))
        answers << SaveQuestions::keepEarlier(toBig(revision.world->generation), keeping(revision));
    answers << SaveQuestions::saveLatest(toBig(now), keeping(request.contents));
    SaveQuestions::askWhichGeneration(m_context.window, request.document->title(),
                                      SaveQuestions::describeRun(toBig(earlier.last().world->generation), toBig(now)),
                                      answers);
}

void FieldSaver::chooseFile(const Request& request)
{
    if (!request.document)
        return;
    if (!request.fileName.isEmpty()) {
        m_saver.queueSave([this, request] { confirmReplacing(request); });
        return;
    }
    const QString own = request.document->fileName();
    const QString suggestion =
        own.isEmpty() ? fileStemOf(request.document->title()) + u".json"_s : SaveQuestions::nameForCopy(own);
    chooseCreatureFileToSave(m_context, suggestion, [this, request](const QString& fileName) {
        Request named = request;
        named.fileName = fileName;
        chooseFile(named);
    });
}

void FieldSaver::confirmReplacing(const Request& request)
{
    if (!request.document)
        return;
    if (m_context.workspace.documentFor(request.fileName) != request.document ||
        !hasChangedOnDisk(toPath(request.fileName), request.document->saved().stamp)) {
        write(request);
        return;
    }
    Request elsewhere = request;
    elsewhere.fileName.clear();
    SaveQuestions::askToReplaceChanges(
        m_context.window, request.fileName, [this, elsewhere] { chooseFile(elsewhere); },
        [this, request] { write(request); });
}

void FieldSaver::write(const Request& request)
{
    if (!request.document)
        return;
    Creature creature = request.document->creature();
    if (creature.name().isEmpty())
        creature.fields["name"_L1] = QFileInfo(request.fileName).completeBaseName();
    m_saver.write(
        request.fileName, request.document.data(),
        [creature, world = request.contents.world](const std::filesystem::path& path, const Job&) {
            return saveFile(path, [&](const ByteSink& sink) { return sink(viewOf(creature.fileOf(*world))); });
        },
        [request](const FileStamp& stamp) {
            if (request.document)
                request.document->setSaved(request.fileName, {request.contents, stamp});
        },
        request.then);
}

} // namespace vivarium
