#pragma once

#include "core/session/document.h"
#include "core/session/saving.h"
#include "ui/shell/context.h"

#include <QPointer>

namespace vivarium {

/// Save and Save As, with their questions. What is saved is the state at the moment of asking.
class Saver : public QObject {
    Q_OBJECT

public:
    explicit Saver(Context& context);

    /// `then` is called once that state is safe on disk; not after Cancel or an error.
    void save(Document& document, const std::function<void()>& then = {});
    void saveAs(Document& document);

    /// For any kind of document: calls `writer` on another thread, and if that succeeds `record` and `then`.
    void write(const QString& fileName, const QPointer<DocumentBase>& document, const FileWriter& writer,
               const std::function<void(const FileStamp&)>& record, const std::function<void()>& then);

    /// Whether a file is being written.
    [[nodiscard]] bool isWriting() const { return m_writes > 0; }
    /// Calls `then` once no file is being written; not if a write fails or is cancelled.
    void afterWrites(std::function<void()> then);
    /// The same for a save, which takes its turn however the writes before it end.
    void queueSave(std::function<void()> save);

signals:
    void saved(const QString& fileName);

private:
    struct Request {
        QPointer<Document> document;
        GenerationChoice generations;
        Saved contents;
        QString fileName; ///< Empty until one is chosen.
        std::function<void()> then;
        bool wantsNewName = false;
    };

    // In the order in which a request passes through them.
    void start(Document& document, bool keepsName, const std::function<void()>& then);
    void chooseGeneration(const Request& request);
    void keepGeneration(Request request, const History::Revision& generation);
    void chooseFile(const Request& request);
    void confirmLosses(const Request& request);
    void confirmReplacing(const Request& request);
    void write(const Request& request);
    void disownTwin(const QString& fileName, const DocumentBase* writer);

    Context& m_context;
    int m_writes = 0;
    QList<std::function<void()>> m_queuedSaves;
    QList<std::function<void()>> m_afterWrites;
};

} // namespace vivarium
