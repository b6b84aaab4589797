#include "core/session/workspace.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace vivarium {

Workspace::Workspace(Document::Options options)
    : m_options(std::move(options))
{
    addPlaceholder({});
}

Workspace::~Workspace() = default;

void Workspace::add(DocumentBase* document)
{
    dropPlaceholder();
    DocumentBase* replaced = std::exchange(m_placeholder, nullptr);
    document->setParent(this);
    connect(document, &DocumentBase::changed, this, [this, document](Changes what) {
        if (document == m_current)
            emit documentChanged(what);
    });
    m_documents.append(document);
    emit added(document);
    setCurrent(*document);
    if (replaced != nullptr) {
        emit closed(replaced);
        replaced->deleteLater();
    }
}

Document& Workspace::add(const PatternFile& file, const QString& title, const QString& fileName)
{
    dropPlaceholder(); // Its title is free again.
    auto* document = new Document(file, title.isEmpty() ? unusedTitle() : title, m_options);
    document->setSaved(fileName, document->saved());
    connect(document, &Document::frameChanged, this, [this, document] {
        if (document == m_current)
            emit frameChanged();
    });
    add(document);
    return *document;
}

/// Takes the placeholder off the list if it is untouched. Otherwise it is a placeholder no more.
void Workspace::dropPlaceholder()
{
    if (m_placeholder != nullptr && (!m_placeholder->isSafeToClose() || !m_placeholder->fileName().isEmpty()))
        m_placeholder = nullptr;
    m_documents.removeOne(m_placeholder);
}

Document& Workspace::addPlaceholder(const PatternFile& file, const QString& title)
{
    Document& document = add(file, title);
    m_placeholder = &document;
    return document;
}

void Workspace::close(DocumentBase& document)
{
    const qsizetype index = m_documents.indexOf(&document);
    if (index < 0)
        return;
    m_documents.removeAt(index);
    if (m_placeholder == &document)
        m_placeholder = nullptr;
    if (m_documents.isEmpty())
        addPlaceholder({});
    else if (m_current == &document)
        setCurrent(*m_documents[std::min(index, m_documents.size() - 1)]);
    emit closed(&document);
    document.deleteLater();
}

void Workspace::move(int from, int to)
{
    m_documents.move(from, to);
}

void Workspace::setCurrent(DocumentBase& document)
{
    // A closed document lives until the event loop comes round, so an answer that was on its way may still name it.
    if (m_current == &document || !m_documents.contains(&document))
        return;
    if (m_current != nullptr)
        emit currentAboutToChange();
    m_current = &document;
    emit currentChanged();
    emit documentChanged(~Changes());
    emit frameChanged();
}

DocumentBase* Workspace::documentFor(const QString& fileName) const
{
    const auto found = std::ranges::find_if(m_documents, [file = QFileInfo(fileName)](const DocumentBase* document) {
        return file.exists() && QFileInfo(document->fileName()) == file;
    });
    return found == m_documents.end() ? nullptr : *found;
}

QList<Document*> Workspace::cellDocuments() const
{
    QList<Document*> found;
    for (DocumentBase* document : m_documents) {
        if (auto* cells = qobject_cast<Document*>(document))
            found << cells;
    }
    return found;
}

void Workspace::forEachCellDocument(const QObject* receiver, const std::function<void(Document*)>& use) const
{
    std::ranges::for_each(cellDocuments(), use);
    connect(this, &Workspace::added, receiver, [use](DocumentBase* document) {
        if (auto* cells = qobject_cast<Document*>(document))
            use(cells);
    });
}

QString Workspace::unusedTitle() const
{
    QString title = tr("Untitled");
    const auto isTaken = [&title](const DocumentBase* document) { return document->title() == title; };
    for (int number = 2; std::ranges::any_of(m_documents, isTaken); ++number)
        title = tr("Untitled %1").arg(number);
    return title;
}

} // namespace vivarium
