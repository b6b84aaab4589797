#include "ui/files/document_tabs.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/files/closer.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/plain_text.h"

#include <QDir>
#include <QFileInfo>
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
        workspace.setCurrentTab(index);
        m_context.canvas.setFocus();
    });
    connect(&tabs, &QTabBar::tabMoved, this, [this, &workspace](int from, int to) {
        const QScopedValueRollback guard(m_isRefreshing, true); // The bar has moved the tab itself.
        workspace.move(from, to);
    });
    connect(&tabs, &QTabBar::tabCloseRequested, this, [&closer](int index) { closer.closeTab(index); });

    const auto watch = [this](DocumentBase* document) {
        connect(document, &DocumentBase::changed, this, [this](Changes what) {
            if (what.testFlag(Change::File))
                refresh();
        });
    };
    watch(&workspace.current());
    connect(&workspace, &Workspace::added, this, watch);
    connect(&workspace, &Workspace::closed, this, &DocumentTabs::refresh);
    connect(&workspace, &Workspace::tabsChanged, this, &DocumentTabs::refresh);
    connect(&workspace, &Workspace::currentTabChanged, this, &DocumentTabs::refresh);

    // Clones share a document, but each looks at its own part of it.
    Canvas& canvas = context.canvas;
    connect(&workspace, &Workspace::currentTabAboutToChange, this, [&workspace, &canvas] {
        if (canvas.isVisible())
            workspace.setTabCamera(workspace.currentTabIndex(), canvas.camera());
    });
    connect(&workspace, &Workspace::currentTabChanged, this, [&workspace, &canvas] {
        std::optional<Camera> camera = workspace.currentTab().camera;
        if (!camera)
            return;
        camera->setTiling(canvas.camera().tiling());
        camera->resize(canvas.camera().width(), canvas.camera().height(), canvas.devicePixelRatioF());
        if (camera != canvas.camera())
            canvas.setCamera(*camera);
    });

    context.bars.add(MenuSection::FileClose,
                     {context.cells.add({"file.duplicate", tr("Duplicate Tab")}, [this] { duplicate(); })});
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
    const Workspace& workspace = m_context.workspace;
    if (m_isRefreshing)
        return;
    const QScopedValueRollback guard(m_isRefreshing, true);
    const QList<Workspace::Tab>& tabs = workspace.tabs();
    while (m_tabs.count() > tabs.size())
        m_tabs.removeTab(m_tabs.count() - 1);
    while (m_tabs.count() < tabs.size())
        m_tabs.addTab({});
    for (int index = 0; index < m_tabs.count(); ++index) {
        const DocumentBase& document = *tabs[index].document;
        const QString title =
            asLabel(m_tabs.fontMetrics().elidedText(workspace.nameOf(tabs[index]), Qt::ElideMiddle, 240));
        const QString text = document.isModified() ? title + u" •"_s : title;
        if (m_tabs.tabText(index) != text)
            m_tabs.setTabText(index, text);
        m_tabs.setTabToolTip(index, asToolTip(QDir::toNativeSeparators(document.fileName())));
    }

    const DocumentBase& current = workspace.current();
    m_tabs.setCurrentIndex(workspace.currentTabIndex());
    // "[*]" is where Qt puts the modified mark; doubled, it stands for itself.
    m_context.window.setWindowTitle(workspace.nameOf(workspace.currentTab()).replace(u"[*]"_s, u"[*][*]"_s) + u"[*]"_s);
    m_context.window.setWindowModified(current.isModified());
}

void DocumentTabs::duplicate()
{
    Document& original = m_context.cells.document();
    original.inspect([this, &original, camera = m_context.canvas.camera()](const DocumentState& state) {
        const PatternFile file{state.world, state.metadata};
        const QString title = tr("%1 copy").arg(
            original.fileName().isEmpty() ? original.title() : QFileInfo(original.fileName()).completeBaseName());
        // Later, since this call comes in the middle of the original's own work.
        QMetaObject::invokeMethod(
            this,
            [this, file, title, camera, stepSize = original.stepSize(), isUnsaved = original.isModified()] {
                m_context.workspace.keepPlaceholder();
                Document& copy = m_context.workspace.add(file, title);
                copy.setStepSize(stepSize);
                if (isUnsaved)
                    copy.setSaved({}, {std::nullopt, file});
                m_context.canvas.setCamera(camera);
            },
            Qt::QueuedConnection);
    });
}

void DocumentTabs::moveBy(int tabs)
{
    m_tabs.setCurrentIndex((m_tabs.currentIndex() + tabs + m_tabs.count()) % m_tabs.count());
}

} // namespace vivarium
