#pragma once

#include "core/render/camera.h"
#include "core/session/document.h"
#include "core/session/fields/field_document.h"

#include <functional>

namespace vivarium {

/// The open documents, of any kind. There is always a current one: closing the last leaves an empty one.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// A document has one tab, and another for each clone.
    struct Tab {
        int id = 0; ///< Never used again, unlike an index.
        DocumentBase* document = nullptr;
        QString name;         ///< In place of the document's title. See `nameOf`.
        QString namedForFile; ///< Saving under another name ends that.
        std::optional<Camera> camera;
    };

    explicit Workspace(Document::Options options);
    ~Workspace() override;

    /// For documents that are opened from now on.
    [[nodiscard]] Document::Options& options() { return m_options; }

    [[nodiscard]] FieldSession::Options& fieldOptions() { return m_fieldOptions; }

    /// Takes the document over and makes it current. It takes the place of an untouched placeholder.
    void add(DocumentBase* document);
    /// The same for cells. Without a title it is "Untitled"; with a file name it counts as that file's contents.
    Document& add(const PatternFile& file, const QString& title = {}, const QString& fileName = {});
    /// The same for Lenia and SmoothLife. Without a title it has the creature's name.
    FieldDocument& add(const Creature& creature, const SharedFieldWorld& world, QString title = {},
                       const QString& fileName = {});
    /// A document that is there only until the user opens another, unless they edit it.
    Document& addPlaceholder(const PatternFile& file, const QString& title = {});
    /// Asks nothing. The document is deleted later.
    void close(DocumentBase& document);
    /// The placeholder stays when the next document is added.
    void keepPlaceholder() { m_placeholder = nullptr; }

    [[nodiscard]] const QList<Tab>& tabs() const { return m_tabs; }
    [[nodiscard]] int currentTabIndex() const { return indexOfTab(m_currentTab); }
    [[nodiscard]] const Tab& currentTab() const { return m_tabs[currentTabIndex()]; }
    /// -1 if it has been closed.
    [[nodiscard]] int indexOfTab(int id) const;
    [[nodiscard]] qsizetype tabCount(const DocumentBase& document) const;
    [[nodiscard]] QString nameOf(const Tab& tab) const;
    void setCurrentTab(int index);
    /// Adds a last tab for a document that is open, and makes it current.
    void addClone(DocumentBase& document);
    /// With a document's last tab, it closes the document. Asks nothing.
    void closeTab(int index);
    void move(int from, int to);
    void renameTab(int index, const QString& name);
    /// For when the tab next becomes current.
    void setTabCamera(int index, const Camera& camera) { m_tabs[index].camera = camera; }

    [[nodiscard]] const QList<DocumentBase*>& documents() const { return m_documents; }
    [[nodiscard]] DocumentBase& current() const { return *m_current; }
    void setCurrent(DocumentBase& document);
    /// Null if that file is not open.
    [[nodiscard]] DocumentBase* documentFor(const QString& fileName) const;

    template <typename Kind>
    [[nodiscard]] QList<Kind*> documentsOf() const
    {
        QList<Kind*> found;
        for (DocumentBase* document : m_documents) {
            if (auto* wanted = qobject_cast<Kind*>(document))
                found << wanted;
        }
        return found;
    }
    [[nodiscard]] QList<Document*> cellDocuments() const { return documentsOf<Document>(); }
    /// Calls `use` with each document of that kind, now and whenever one is added.
    template <typename Kind, typename Use>
    void forEach(const QObject* receiver, const Use& use) const
    {
        for (Kind* document : documentsOf<Kind>())
            use(document);
        connect(this, &Workspace::added, receiver, [use](DocumentBase* document) {
            if (auto* wanted = qobject_cast<Kind*>(document))
                use(wanted);
        });
    }

    /// Calls `slot`, a function or a member of `receiver`, when the current document changes in one of these ways, or
    /// another becomes current.
    template <typename Receiver, typename Slot>
    void watch(Changes wanted, Receiver* receiver, Slot slot) const
    {
        connect(this, &Workspace::documentChanged, receiver, [=](Changes what) {
            if (!what.testAnyFlags(wanted))
                return;
            if constexpr (std::is_member_function_pointer_v<Slot>)
                (receiver->*slot)();
            else
                slot();
        });
    }

signals:
    void added(vivarium::DocumentBase* document);
    void closed(vivarium::DocumentBase* document);
    /// `current()` is still the old one.
    void currentAboutToChange();
    void currentChanged();
    /// These two come before and after those, and also between the tabs of one document.
    void currentTabAboutToChange();
    void currentTabChanged();
    /// Their number, order or names.
    void tabsChanged();
    /// The current document's signals. Both also follow `currentChanged`, so most listeners need no more than these.
    void documentChanged(vivarium::Changes what);
    void frameChanged();

private:
    void dropPlaceholder();
    void forget(const DocumentBase* document);
    [[nodiscard]] QString unusedTitle() const;

    Document::Options m_options;
    FieldSession::Options m_fieldOptions;
    QList<DocumentBase*> m_documents;
    QList<Tab> m_tabs;
    int m_lastTabId = 0;
    int m_currentTab = 0;
    DocumentBase* m_current = nullptr;
    DocumentBase* m_placeholder = nullptr;
};

} // namespace vivarium
