#include "ui/editing/tools/state_picker.h"

#include "core/render/palette.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPainter>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

QIcon stateSwatch(QColor colour)
{
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(128, 128, 128), 2));
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(3, 3, 42, 42), 9, 9);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected); // Untinted.
    return icon;
}

} // namespace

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
    m_box->setFixedWidth(20 * m_box->fontMetrics().averageCharWidth());
    connect(m_box, &QComboBox::activated, this,
            [this](int state) { m_context.tools.setDrawingState(static_cast<State>(state)); });
    connect(&context.tools, &ToolBox::drawingStateChanged, this,
            [this] { m_box->setCurrentIndex(m_context.tools.drawingState()); });

    m_commands = {
        context.cells.add({"tool.nextState", tr("Draw Next State"), {Qt::Key_BracketRight}}, [this] { moveBy(1); }),
        context.cells.add({"tool.previousState", tr("Draw Previous State"), {Qt::Key_BracketLeft}},
                          [this] { moveBy(-1); }),
    };
    context.bars.add(MenuSection::EditTools, m_commands);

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

    const Palette palette(m_context.canvas.look(), m_rule);
    m_box->clear();
    for (int state = 0; state < m_rule.stateCount(); ++state)
        m_box->addItem(stateSwatch(palette.colour(static_cast<State>(state))), nameOf(state));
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

QString StatePicker::nameOf(int state) const
{
    QString name = QString::fromUtf8(QByteArrayView(m_rule.nameOf(static_cast<State>(state))));
    if (m_rule.decays())
        name = state == 0 ? tr("dead") : state == 1 ? tr("alive") : tr("dying");
    return name.isEmpty() ? tr("State %1").arg(state) : u"%1  %2"_s.arg(QString::number(state), name);
}

} // namespace vivarium
