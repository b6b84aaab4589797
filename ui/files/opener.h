#pragma once

#include "core/formats/formats.h"
#include "core/script/source.h"
#include "ui/files/import/imported.h"
#include "ui/shell/context.h"

#include <QObject>
#include <QTimer>
#include <concepts>

namespace vivarium {

class DocumentBase;

/// New, Open and Revert. Reading happens off the window's thread; its errors and warnings become notices.
/// It asks which pattern of a zip file is meant, how a photograph should become cells, and whether a script may run.
/// What is opened or read while a dialog is up waits until that has closed.
class Opener : public QObject {
    Q_OBJECT

public:
    /// What to do with what has been read. Unless `creature` takes it, a creature opens in a tab of its own.
    struct OnRead {
        template <std::invocable<const LoadedFile&> Use>
        OnRead(Use onPattern,
               std::function<void(const Imported&)> onCreature = {}) // NOLINT(*-explicit-*): most have only the first.
            : pattern(std::move(onPattern))
            , creature(std::move(onCreature))
        {
        }

        std::function<void(const LoadedFile&)> pattern;
        std::function<void(const Imported&)> creature;
    };

    explicit Opener(Context& context);

    /// Each in a tab of its own. A file that is open already comes to the front.
    void open(const QStringList& fileNames);
    /// As a document that has no file yet, titled with the pattern's name.
    void open(const PatternFile& file);
    /// The same for a creature, which starts to run. With a size, on a torus of that size.
    void open(const Creature& creature, std::optional<QSize> size = {});
    /// Reads the document's file again, as a step that can be undone.
    void revert(DocumentBase& document);

    /// These only read. `onRead` is not called after an error or Cancel.
    void readFile(const QString& fileName, const OnRead& onRead);
    /// `source` names the text in notices, as in "the dropped text".
    void readText(const QString& text, const QString& source, const OnRead& onRead);
    void readPicture(const QImage& picture, const QString& source, const OnRead& onRead);

signals:
    void opened(const QString& fileName);
    void reverted(const QString& fileName);
    void catalogueFound(const QList<vivarium::Creature>& creatures, const QString& name);
    /// What was to be opened is a script. Nobody has asked for it to run.
    void scriptFound(const vivarium::script::Source& source);

private:
    void openNow(const QStringList& fileNames);
    void read(const QString& source, const std::function<Result<Imported>(const Job&)>& reader, const OnRead& onRead);
    void offer(const QString& name, const std::function<Result<script::Source>()>& reader);
    void receive(const Imported& imported, const QString& source, const OnRead& onRead);
    void showCreatures(const Imported& imported, const QString& source);
    void askForEntry(const Imported& imported, const QString& source, const OnRead& onRead);
    void askForHalftone(const Imported& imported, const QString& source, const OnRead& onRead);
    void afterDialogs(std::function<void()> then);
    void releaseHeldBack();
    void askForNewDocument();
    void askToRevert();

    Context& m_context;
    QList<std::function<void()>> m_heldBack;
    QTimer m_dialogTimer;
};

} // namespace vivarium
