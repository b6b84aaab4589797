#pragma once

#include "core/session/document.h"

namespace vivarium {

/// The open documents. There is always a current one: closing the last leaves an empty one.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(Document::Options options);
    ~Workspace() override;

    /// For documents that are opened from now on.
    [[nodiscard]] Document::Options& options() { return m_options; }

    /// Adds a document and makes it current. It takes the place of an untouched placeholder. Without a title it is
    /// "Untitled"; with a file name it counts as that file's contents.
    Document& add(const PatternFile& file, const QString& title = {}, const QString& fileName = {});
    /// A document that is there only until the user opens another, unless they edit it.
    Document& addPlaceholder(const PatternFile& file, const QString& title = {});
    /// Asks nothing. The document is deleted later.
    void close(Document& document);
    void move(int from, int to);

    [[nodiscard]] const QList<Document*>& documents() const { return m_documents; }
    [[nodiscard]] Document& current() const { return *m_current; }
    void setCurrent(Document& document);
    /// Null if that file is not open.
    [[nodiscard]] Document* documentFor(const QString& fileName) const;

signals:
    void added(vivarium::Document* document);
    void closed(vivarium::Document* document);
    /// `current()` is still the old one.
    void currentAboutToChange();
    void currentChanged();
    /// The current document's signals. Both also follow `currentChanged`, so most listeners need no more than these.
    void documentChanged();
    void frameChanged();

private:
    [[nodiscard]] QString unusedTitle() const;

    Document::Options m_options;
    QList<Document*> m_documents;
    Document* m_current = nullptr;
    Document* m_placeholder = nullptr;
};

} // namespace vivarium
