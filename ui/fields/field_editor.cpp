#include "ui/fields/field_editor.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/fields/creature_page.h"
#include "ui/fields/discover_page.h"
#include "ui/fields/field_bar.h"
#include "ui/fields/field_view.h"
#include "ui/fields/look_page.h"
#include "ui/fields/rule_page.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/notices.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QScrollArea>
#include <QTabWidget>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

/// So that a tall page does not push the window past a small screen.
QWidget* scrolling(QWidget* page)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(page);
    return area;
}

} // namespace

FieldEditor::FieldEditor(Context& context, Opener& opener)
    : m_context(context)
    , m_view(new FieldView(&context.canvas))
    , m_bar(new FieldBar(*m_view))
    , m_commands(context, opener, *m_view, *m_bar)
    , m_pages(new QTabWidget)
    , m_creatures(new CreaturePage)
    , m_rule(new RulePage)
    , m_look(scrolling(new LookPage(context, *m_view)))
    , m_discover(new DiscoverPage)
    , m_dock(context.bars.addSpareDock("view.fields", tr("Lenia"), {}, Qt::RightDockWidgetArea, m_pages))
{
    m_pages->setAccessibleName(tr("Lenia and SmoothLife"));
    m_pages->addTab(m_creatures, tr("Creatures"));
    m_pages->addTab(m_rule, tr("Rule"));
    m_pages->addTab(m_look, tr("Look"));
    m_pages->addTab(scrolling(m_discover), tr("Discover"));

    context.bars.add(MenuSection::FileOpen,
                     {context.actions.add({.id = "field.creatures",
                                           .text = tr("Lenia Creatures"),
                                           .keywords = tr("continuous smoothlife orbium library")},
                                          [this] { showPage(m_creatures); })});
    const auto hasField = [this] { return qobject_cast<FieldDocument*>(&m_context.workspace.current()) != nullptr; };
    context.cells.borrow("run.ruleDialog", [this] { showPage(m_rule); }, hasField);
    context.cells.borrow("run.typeRule", [this] { showPage(m_rule); }, hasField);

    connect(m_creatures, &CreaturePage::activated, this,
            [&opener](const Creature& creature) { opener.open(creature); });
    connect(&opener, &Opener::catalogueFound, this, [this](const QList<Creature>& creatures, const QString& name) {
        m_creatures->showCatalogue(creatures, name);
        showPage(m_creatures);
    });
    connect(m_discover, &DiscoverPage::parentWanted, this, [this] {
        if (const FieldDocument* document = m_view->document())
            m_discover->search(document->shown().entry.state.world);
    });
    connect(m_discover, &DiscoverPage::galleryCleared, this, [this] { m_lastFind = nullptr; });
    connect(m_discover, &DiscoverPage::chosen, this, &FieldEditor::showFind);
    // A number that is still being typed is meant for this world, but its box would report it only to the next.
    connect(&context.workspace, &Workspace::currentAboutToChange, this, [this] {
        auto* box = qobject_cast<QAbstractSpinBox*>(QApplication::focusWidget());
        if (box != nullptr && (m_bar->isAncestorOf(box) || m_rule->isAncestorOf(box)))
            box->interpretText();
    });
    connect(&context.workspace, &Workspace::currentChanged, this, &FieldEditor::followCurrent);
    context.workspace.watch(Change::State | Change::Rule, this, [this] {
        if (m_view->document() == nullptr)
            return;
        m_context.cells.refresh();
        m_bar->refresh();
        m_rule->refresh();
    });
    followCurrent();
}

FieldEditor::~FieldEditor()
{
    m_view->setDocument(nullptr);
}

void FieldEditor::followCurrent()
{
    auto* document = qobject_cast<FieldDocument*>(&m_context.workspace.current());
    const bool hadField = m_view->isVisibleTo(m_view->parentWidget());
    m_view->setDocument(document);
    m_context.canvas.setCover(document != nullptr ? m_view : nullptr);
    m_commands.followDocument();
    m_rule->setDocument(document);
    for (QWidget* page : std::initializer_list<QWidget*>{m_rule, m_look})
        page->setEnabled(document != nullptr);
    m_discover->setHasParent(document != nullptr);

    if (document != nullptr && !hadField) {
        m_view->raise();
        m_context.notices.raise();
        if (!m_context.window.isFullScreen()) {
            m_hasShownDock = m_dock->isHidden();
            m_dock->show();
            m_dock->raise();
        }
    } else if (document == nullptr && std::exchange(m_hasShownDock, false)) {
        m_dock->hide();
    }
}

void FieldEditor::showPage(QWidget* page)
{
    m_pages->setCurrentWidget(page);
    m_dock->show();
    m_dock->raise();
    page->setFocus();
}

void FieldEditor::showFind(const SharedFieldWorld& world, const QString& name)
{
    Workspace& workspace = m_context.workspace;
    const QPointer<FieldDocument> last = m_lastFind;
    m_lastFind = &workspace.add(Creature{{{u"name"_s, name}}}, world);
    m_lastFind->setSaved({}, {});
    m_lastFind->play();
    if (last && last->isSettled() && last->shown().entry.lastEdit.number == 0 && last->fileName().isEmpty())
        workspace.close(*last);
}

} // namespace vivarium
