#include "ui/editing/states/state_palette.h"

#include "core/pattern/state_counts.h"
#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/tools/state_labels.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/plain_text.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace vivarium {

namespace {

enum StateColumn { StateNumberColumn, StateNameColumn, StateCountColumn };

} // namespace

StatePalette::StatePalette(Context& context)
    : m_context(context)
    , m_filter(new QLineEdit)
    , m_list(new QTreeWidget)
{
    m_filter->setAccessibleName(tr("Find a state"));
    m_filter->setPlaceholderText(tr("Find by name or number"));
    m_filter->setClearButtonEnabled(true);
    m_list->setObjectName("statePalette");
    m_list->setAccessibleName(tr("States"));
    m_list->setHeaderLabels({tr("State"), tr("Name"), tr("Cells")});
    m_list->headerItem()->setTextAlignment(StateCountColumn, Qt::AlignRight | Qt::AlignVCenter);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setIconSize({22, 22});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(StateNameColumn, QHeaderView::Stretch);
    m_list->setColumnWidth(StateNumberColumn, 40 + fontMetrics().horizontalAdvance(QString::number(255)));
    m_list->setColumnWidth(StateCountColumn, 10 * fontMetrics().horizontalAdvance(u'0'));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(m_filter);
    column->addWidget(m_list);
    column->addWidget(makeHint(tr("Alt+click a cell to draw with its state.")));
    context.bars.addSpareDock("view.states", tr("States"), {}, Qt::RightDockWidgetArea, this);
    context.cells.govern(this);

    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item != nullptr)
            m_context.tools.setDrawingState(static_cast<State>(m_list->indexOfTopLevelItem(item)));
    });
    connect(m_list, &QTreeWidget::itemClicked, this, [this] { m_context.canvas.setFocus(); });
    connect(m_filter, &QLineEdit::textChanged, this, &StatePalette::filter);
    connect(&context.tools, &ToolBox::drawingStateChanged, this, &StatePalette::followDrawingState);
    connect(&context.canvas, &Canvas::lookChanged, this, &StatePalette::listStates);
    context.workspace.watch(Change::Rule, this, [this] {
        m_isWaitingForCells = false;
        listStates();
    });

    // Counting reads every cell back from the engine, so during a run it is done only now and then.
    m_countTimer.setSingleShot(true);
    connect(&m_countTimer, &QTimer::timeout, this, &StatePalette::count);
    connect(&context.workspace, &Workspace::frameChanged, this, &StatePalette::countSoon);
}

void StatePalette::showEvent(QShowEvent* /*event*/)
{
    // Until it has its size, the list would scroll its first row out of sight.
    QTimer::singleShot(0, this, &StatePalette::listStates);
}

void StatePalette::listStates()
{
    if (!isVisible())
        return;
    m_rule = m_context.cells.document().rule();
    const Palette palette(m_context.canvas.look(), m_rule);
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    for (int each = 0; each < m_rule.stateCount(); ++each) {
        const auto state = static_cast<State>(each);
        auto* item = new QTreeWidgetItem(m_list, {QString::number(each), stateName(m_rule, state)});
        item->setIcon(StateNumberColumn, stateIcon(palette, state));
        item->setToolTip(StateNameColumn, asToolTip(item->text(StateNameColumn)));
        item->setTextAlignment(StateCountColumn, Qt::AlignRight | Qt::AlignVCenter);
    }
    constexpr int fewStates = 12;
    m_filter->setVisible(m_rule.stateCount() > fewStates);
    filter();
    followDrawingState();
    m_counter.cancel();
    countSoon();
}

void StatePalette::followDrawingState()
{
    const QSignalBlocker blocker(m_list);
    m_list->setCurrentItem(m_list->topLevelItem(m_context.tools.drawingState()));
}

void StatePalette::filter()
{
    const QString wanted = m_filter->isHidden() ? QString() : m_filter->text().trimmed();
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        item->setHidden(!item->text(StateNumberColumn).startsWith(wanted) &&
                        !item->text(StateNameColumn).contains(wanted, Qt::CaseInsensitive));
    }
}

void StatePalette::countSoon()
{
    if (isVisible() && !m_countTimer.isActive())
        m_countTimer.start(m_context.cells.document().isAdvancing() ? 700 : 30);
}

void StatePalette::count()
{
    Document& document = m_context.cells.document();
    if (m_isWaitingForCells || !m_counter.isIdle() || document.isPainting() || !document.isSettled()) {
        m_countTimer.start(200);
        return;
    }
    const auto show = [this](const std::vector<BigInt>& counts) {
        for (int state = 1; state < m_list->topLevelItemCount(); ++state) {
            const bool hasCells = state < std::ssize(counts) && counts[state] != 0;
            m_list->topLevelItem(state)->setText(StateCountColumn,
                                                 hasCells ? formatNumber(counts[state], 7) : QString());
        }
    };
    m_isWaitingForCells = true;
    document.inspectAfterSteps([this, show, &document, alive = QPointer(this)](const DocumentState& state) {
        if (!alive || &document != &m_context.cells.document())
            return;
        m_isWaitingForCells = false;
        m_counter.run([cells = state.world.pattern](const Job&) { return countByState(cells); }, show);
    });
}

} // namespace vivarium
