#pragma once

#include "core/pattern/annotations.h"
#include "ui/shell/context.h"
#include "ui/shell/prompt.h"

#include <QCoreApplication>

class QAction;
class QMenu;

namespace vivarium {

/// Takes the view to coordinates, a label or a bookmark, and keeps the document's bookmarks.
class Places : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Places)

public:
    explicit Places(Context& context);

private:
    [[nodiscard]] const Annotations& annotations() const;
    [[nodiscard]] Prompt::Reading readPlace(const QString& text);
    [[nodiscard]] Prompt::Reading readBookmarkName(const QString& text);
    void goTo(const BigPoint& cell);
    void goTo(const Bookmark& bookmark);
    void goToNextBookmark();
    void listBookmarks();

    Context& m_context;
    QMenu* m_menu = nullptr;
    QMenu* m_removing = nullptr;
    QAction* m_next = nullptr;
    QList<QAction*> m_listed;
    std::size_t m_visited = 0;
};

} // namespace vivarium
