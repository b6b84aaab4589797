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

Document& Workspace::add(const PatternFile& file, const QString& title, const QString& fileName)
{
    Document* replaced = std::exchange(m_placeholder, nullptr);
    if (replaced != nullptr && (!replaced->isSafeToClose() || !replaced->fileName().isEmpty()))
        replaced = nullptr;
    m_documents.removeOne(replaced);

    auto* document = new Document(file, title.isEmpty() ? unusedTitle() : title, m_options);
    document->setParent(this);
    document->setSaved(fileName, document->saved());
    connect(document, &Document::changed, this, [this, document] {
        if (document == m_current)
            emit documentChanged();
    });
    connect(document, &Document::frameChanged, this, [this, document] {
        if (document == m_current)
            emit frameChanged();
    });
    m_documents.append(document);
    emit added(document);
    setCurrent(*document);
    if (replaced != nullptr) {
        emit closed(replaced);
        replaced->deleteLater();
    }
    return *document;
}

Document& Workspace::addPlaceholder(const PatternFile& file, const QString& title)
{
    Document& document = add(file, title);
    m_placeholder = &document;
    return document;
}

void Workspace::close(Document& document)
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

void Workspace::setCurrent(Document& document)
{
    // A closed document lives until the event loop comes round, so an answer that was on its way may still name it.
    if (m_current == &document || !m_documents.contains(&document))
        return;
    if (m_current != nullptr)
        emit currentAboutToChange();
    m_current = &document;
    emit currentChanged();
    emit documentChanged();
    emit frameChanged();
}

Document* Workspace::documentFor(const QString& fileName) const
{
    const auto found = std::ranges::find_if(m_documents, [file = QFileInfo(fileName)](const Document* document) {
        return file.exists() && QFileInfo(document->fileName()) == file;
    });
    return found == m_documents.end() ? nullptr : *found;
}

QString Workspace::unusedTitle() const
{
    QString title = tr("Untitled");
    const auto isTaken = [&title](const Document* document) { return document->title() == title; };
    for (int number = 2; std::ranges::any_of(m_documents, isTaken); ++number)
        title = tr("Untitled %1").arg(number);
    return title;
}

} // namespace vivarium
