#include "ui/editing/tools/state_picker.h"

#include "core/render/palette.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/tools/state_labels.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QMenu>

namespace vivarium {

StatePicker::StatePicker(Context& context)
    : m_context(context)
    , m_box(new QComboBox)
    , m_boxAction(context.bars.add(ToolBarSection::Cells, m_box))
{
    m_box->setObjectName("statePicker");
    m_box->setAccessibleName(tr("State to draw"));
    m_box->setToolTip(m_box->accessibleName());
    m_box->setFocusPolicy(Qt::TabFocus);
    m_box->setMaxVisibleItems(16);
    m_box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_box->setMaximumWidth(28 * m_box->fontMetrics().averageCharWidth());
    connect(m_box, &QComboBox::activated, this,
            [this](int state) { m_context.tools.setDrawingState(static_cast<State>(state)); });
    connect(&context.tools, &ToolBox::drawingStateChanged, this,
            [this] { m_box->setCurrentIndex(m_context.tools.drawingState()); });

    m_commands = {
        context.cells.add({"tool.nextState", tr("Draw Next State"), {Qt::Key_BracketRight}}, [this] { moveBy(1); }),
        context.cells.add({"tool.previousState", tr("Draw Previous State"), {Qt::Key_BracketLeft}},
                          [this] { moveBy(-1); }),
    };
    QMenu* menu = context.bars.addSubmenu(MenuSection::EditTools, tr("State to Draw"));
    menu->addActions(m_commands);
    menu->addSeparator();
    for (int state = 0; state <= 9; ++state) {
        const Command command{.id = "tool.state" + std::to_string(state),
                              .text = tr("Draw State %1").arg(state),
                              .shortcuts = {QKeySequence(Qt::Key_0 + state)},
                              .overridesKeys = true};
        m_digits << context.cells.add(command,
                                      [this, state] { m_context.tools.setDrawingState(static_cast<State>(state)); });
    }
    menu->addActions(m_digits);

    context.workspace.watch(Change::Rule, this, [this] {
        if (m_context.cells.document().rule() != m_rule)
            listStates();
    });
    connect(&context.canvas, &Canvas::lookChanged, this, &StatePicker::listStates);
    listStates();
}

void StatePicker::listStates()
{
    m_rule = m_context.cells.document().rule();
    const bool hasChoice = m_rule.stateCount() > 2;
    m_boxAction->setVisible(hasChoice);
    for (QAction* command : std::as_const(m_commands))
        command->setEnabled(hasChoice);

    for (int state = 0; state < m_digits.size(); ++state)
        m_digits[state]->setEnabled(hasChoice && state < m_rule.stateCount());

    const Palette palette(m_context.canvas.look(), m_rule);
    m_box->clear();
    for (int state = 0; state < m_rule.stateCount(); ++state)
        m_box->addItem(stateIcon(palette, static_cast<State>(state)), stateLabel(m_rule, static_cast<State>(state)));
    m_box->view()->setMinimumWidth(std::min(m_box->view()->sizeHintForColumn(0) + 24, 400));

    if (!hasChoice || m_context.tools.drawingState() >= m_rule.stateCount())
        m_context.tools.setDrawingState(1);
    m_box->setCurrentIndex(m_context.tools.drawingState());
}

void StatePicker::moveBy(int states)
{
    const int count = m_rule.stateCount();
    m_context.tools.setDrawingState(static_cast<State>((m_context.tools.drawingState() + states + count) % count));
}

} // namespace vivarium
