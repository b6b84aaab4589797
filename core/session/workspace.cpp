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
    if (const auto* playable = qobject_cast<PlayableDocument*>(document)) {
        connect(playable, &PlayableDocument::frameChanged, this, [this, document] {
            if (document == m_current)
                emit frameChanged();
        });
    }
    m_documents.append(document);
    m_tabs.append({++m_lastTabId, document});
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

    add(document);
    return *document;
}

FieldDocument& Workspace::add(const Creature& creature, const SharedFieldWorld& world, QString title,
                              const QString& fileName)
{
    dropPlaceholder();
    if (title.isEmpty())
        title = creature.name().simplified().left(80);
    FieldSession::Options options = m_fieldOptions;
    options.historyBudget = m_options.historyBudget;
    options.timelineBudget = m_options.simulation.timelineBudget;
    auto* document = new FieldDocument(creature, world, title.isEmpty() ? unusedTitle() : title, options);
    document->setSaved(fileName, document->saved());
    add(document);
    return *document;
}

/// Takes the placeholder off the list if it is untouched. Otherwise it is a placeholder no more.
void Workspace::dropPlaceholder()
{
    if (m_placeholder != nullptr && (!m_placeholder->isSafeToClose() || !m_placeholder->fileName().isEmpty()))
        m_placeholder = nullptr;
    forget(m_placeholder);
}

void Workspace::forget(const DocumentBase* document)
{
    m_documents.removeOne(document);
    m_tabs.removeIf([document](const Tab& tab) { return tab.document == document; });
}

Document& Workspace::addPlaceholder(const PatternFile& file, const QString& title)
{
    Document& document = add(file, title);
    m_placeholder = &document;
    return document;
}

void Workspace::close(DocumentBase& document)
{
    if (!m_documents.contains(&document))
        return;
    const qsizetype index = std::ranges::find(m_tabs, &document, &Tab::document) - m_tabs.begin();
    forget(&document);
    if (m_placeholder == &document)
        m_placeholder = nullptr;
    if (m_documents.isEmpty())
        addPlaceholder({});
    else if (m_current == &document)
        setCurrentTab(static_cast<int>(std::min(index, m_tabs.size() - 1)));
    emit closed(&document);
    document.deleteLater();
}

int Workspace::indexOfTab(int id) const
{
    const auto found = std::ranges::find(m_tabs, id, &Tab::id);
    return found == m_tabs.end() ? -1 : static_cast<int>(found - m_tabs.begin());
}

qsizetype Workspace::tabCount(const DocumentBase& document) const
{
    return std::ranges::count(m_tabs, &document, &Tab::document);
}

QString Workspace::nameOf(const Tab& tab) const
{
    return tab.name.isEmpty() || tab.namedForFile != tab.document->fileName() ? tab.document->title() : tab.name;
}

void Workspace::addClone(DocumentBase& document)
{
    if (m_placeholder == &document)
        keepPlaceholder();
    m_tabs.append({++m_lastTabId, &document});
    setCurrentTab(static_cast<int>(m_tabs.size() - 1));
}

void Workspace::closeTab(int index)
{
    if (DocumentBase& document = *m_tabs[index].document; tabCount(document) == 1) {
        close(document);
        return;
    }
    if (m_tabs.takeAt(index).id == m_currentTab)
        setCurrentTab(std::min(index, static_cast<int>(m_tabs.size() - 1)));
    emit tabsChanged();
}

void Workspace::move(int from, int to)
{
    m_tabs.move(from, to);
    m_documents.clear();
    for (const Tab& tab : std::as_const(m_tabs)) {
        if (!m_documents.contains(tab.document))
            m_documents.append(tab.document);
    }
    emit tabsChanged();
}

void Workspace::renameTab(int index, const QString& name)
{
    Tab& tab = m_tabs[index];
    auto* cells = qobject_cast<Document*>(tab.document);
    const bool isFirstTab = std::ranges::find(m_tabs, tab.document, &Tab::document)->id == tab.id;
    const bool isTitle = cells != nullptr && cells->fileName().isEmpty() && isFirstTab;
    tab.name = isTitle ? QString() : name;
    tab.namedForFile = tab.document->fileName();
    if (isTitle)
        cells->setTitle(name);
    emit tabsChanged();
}

void Workspace::setCurrent(DocumentBase& document)
{
    // A closed document lives until the event loop comes round, so an answer that was on its way may still name it.
    if (m_current != &document && m_documents.contains(&document))
        setCurrentTab(static_cast<int>(std::ranges::find(m_tabs, &document, &Tab::document) - m_tabs.begin()));
}

void Workspace::setCurrentTab(int index)
{
    const Tab tab = m_tabs[index];
    if (tab.id == m_currentTab)
        return;
    if (indexOfTab(m_currentTab) >= 0)
        emit currentTabAboutToChange();
    const bool isAnotherDocument = m_current != tab.document;
    if (isAnotherDocument && m_current != nullptr)
        emit currentAboutToChange();
    m_current = tab.document;
    m_currentTab = tab.id;
    if (isAnotherDocument) {
        emit currentChanged();
        emit documentChanged(~Changes());
        emit frameChanged();
    }
    emit currentTabChanged();
}

DocumentBase* Workspace::documentFor(const QString& fileName) const
{
    const auto found = std::ranges::find_if(m_documents, [file = QFileInfo(fileName)](const DocumentBase* document) {
        return file.exists() && QFileInfo(document->fileName()) == file;
    });
    return found == m_documents.end() ? nullptr : *found;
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
