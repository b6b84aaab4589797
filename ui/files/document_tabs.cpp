#include "ui/files/document_tabs.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/files/closer.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/plain_text.h"

#include <QDir>
#include <QMainWindow>
#include <QScopedValueRollback>
#include <QTabBar>

namespace vivarium {

using namespace Qt::StringLiterals;

DocumentTabs::DocumentTabs(Context& context, QTabBar& tabs, Closer& closer)
    : m_context(context)
    , m_tabs(tabs)
{
    tabs.setObjectName("documentTabs");
    tabs.setAccessibleName(tr("Open patterns"));
    tabs.setTabsClosable(true);
    tabs.setMovable(true);
    tabs.setExpanding(false);
    tabs.setFocusPolicy(Qt::NoFocus);

    Workspace& workspace = context.workspace;
    connect(&tabs, &QTabBar::currentChanged, this, [this, &workspace](int index) {
        if (m_isRefreshing)
            return;
        workspace.setCurrent(*workspace.documents()[index]);
        m_context.canvas.setFocus();
    });
    connect(&tabs, &QTabBar::tabMoved, &workspace, &Workspace::move);
    connect(&tabs, &QTabBar::tabCloseRequested, this,
            [&closer, &workspace](int index) { closer.close(*workspace.documents()[index]); });

    const auto watch = [this](DocumentBase* document) {
        connect(document, &DocumentBase::changed, this, [this](Changes what) {
            if (what.testFlag(Change::File))
                refresh();
        });
    };
    watch(&workspace.current());
    connect(&workspace, &Workspace::added, this, watch);
    connect(&workspace, &Workspace::closed, this, &DocumentTabs::refresh);
    connect(&workspace, &Workspace::currentChanged, this, &DocumentTabs::refresh);

    context.bars.add(
        MenuSection::ViewTabs,
        {context.actions.add({"view.nextTab", tr("&Next Tab"), {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown}},
                             [this] { moveBy(1); }),
         context.actions.add(
             {"view.previousTab", tr("&Previous Tab"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp}},
             [this] { moveBy(-1); })});
    refresh();
}

void DocumentTabs::refresh()
{
    const QScopedValueRollback guard(m_isRefreshing, true);
    const QList<DocumentBase*>& documents = m_context.workspace.documents();
    while (m_tabs.count() > documents.size())
        m_tabs.removeTab(m_tabs.count() - 1);
    while (m_tabs.count() < documents.size())
        m_tabs.addTab({});
    for (int index = 0; index < m_tabs.count(); ++index) {
        const DocumentBase& document = *documents[index];
        const QString title = asLabel(m_tabs.fontMetrics().elidedText(document.title(), Qt::ElideMiddle, 240));
        const QString text = document.isModified() ? title + u" •"_s : title;
        if (m_tabs.tabText(index) != text)
            m_tabs.setTabText(index, text);
        m_tabs.setTabToolTip(index, asToolTip(QDir::toNativeSeparators(document.fileName())));
    }

    DocumentBase& current = m_context.workspace.current();
    m_tabs.setCurrentIndex(static_cast<int>(documents.indexOf(&current)));
    // "[*]" is where Qt puts the modified mark; doubled, it stands for itself.
    m_context.window.setWindowTitle(QString(current.title()).replace(u"[*]"_s, u"[*][*]"_s) + u"[*]"_s);
    m_context.window.setWindowModified(current.isModified());
}

void DocumentTabs::moveBy(int tabs)
{
    m_tabs.setCurrentIndex((m_tabs.currentIndex() + tabs + m_tabs.count()) % m_tabs.count());
}

} // namespace vivarium
