#pragma once

#include "core/formats/formats.h"
#include "core/script/source.h"
#include "ui/files/import/imported.h"
#include "ui/shell/context.h"

#include <QObject>
#include <QTimer>

namespace vivarium {

class Document;

/// New, Open and Revert. Reading happens off the window's thread; its errors and warnings become notices.
/// It asks which pattern of a zip file is meant, how a photograph should become cells, and whether a script may run.
/// What is opened or read while a dialog is up waits until that has closed.
class Opener : public QObject {
    Q_OBJECT

public:
    using OnRead = std::function<void(const LoadedFile&)>;

    explicit Opener(Context& context);

    /// Each in a tab of its own. A file that is open already comes to the front.
    void open(const QStringList& fileNames);
    /// As a document that has no file yet, titled with the pattern's name.
    void open(const PatternFile& file);
    /// Reads the document's file again, as a step that can be undone.
    void revert(Document& document);

    /// These only read. `onRead` is not called after an error or Cancel.
    void readFile(const QString& fileName, const OnRead& onRead);
    /// `source` names the text in notices, as in "the dropped text".
    void readText(const QString& text, const QString& source, const OnRead& onRead);
    void readPicture(const QImage& picture, const QString& source, const OnRead& onRead);

signals:
    void opened(const QString& fileName);
    void reverted(const QString& fileName);
    /// What was to be opened is a script. Nobody has asked for it to run.
    void scriptFound(const vivarium::script::Source& source);

private:
    void openNow(const QStringList& fileNames);
    void read(const QString& source, const std::function<Result<Imported>(const Job&)>& reader, const OnRead& onRead);
    void offer(const QString& name, const std::function<Result<script::Source>()>& reader);
    void receive(const Imported& imported, const QString& source, const OnRead& onRead);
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
