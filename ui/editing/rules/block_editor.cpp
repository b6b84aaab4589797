#include "ui/editing/rules/block_editor.h"

#include <QKeyEvent>
#include <QPainter>

namespace vivarium {

namespace {

constexpr int blockCellSide = 16;
constexpr int blockCells = 64;
constexpr int blockRowHeight = (5 * blockCellSide) + 22;

} // namespace

BlockEditor::BlockEditor(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("What each block becomes"));
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(8 * ((2 * blockCellSide) + 10), 2 * blockRowHeight);
}

void BlockEditor::setTable(const BlockRule::Table& table)
{
    m_table = table;
    update();
}

void BlockEditor::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QColor dead = palette().color(QPalette::ButtonText);
    dead.setAlpha(35);
    for (int cell = 0; cell < blockCells; ++cell) {
        const int bit = 1 << (cell % 4);
        painter.fillRect(rectOf(cell, false),
                         (cell / 4 & bit) != 0 ? palette().color(QPalette::PlaceholderText) : dead);
        painter.fillRect(rectOf(cell, true), (m_table[cell / 4] & bit) != 0 ? palette().color(QPalette::Link) : dead);
        if (cell % 4 == 0) {
            const QRect between(rectOf(cell + 2, false).bottomLeft(), rectOf(cell + 1, true).topRight());
            painter.drawText(between, Qt::AlignCenter, QStringLiteral("↓"));
        }
    }
    if (hasFocus())
        painter.drawRect(rectOf(m_cursor, true).adjusted(-1, -1, 0, 0));
}

void BlockEditor::mousePressEvent(QMouseEvent* event)
{
    for (int cell = 0; cell < blockCells; ++cell) {
        if (rectOf(cell, true).adjusted(0, 0, 1, 1).contains(event->pos()))
            toggle(cell);
    }
}

void BlockEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Space)
        toggle(m_cursor);
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        m_cursor = (m_cursor + (key == Qt::Key_Right ? 1 : blockCells - 1)) % blockCells;
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        m_cursor ^= blockCells / 2;
    else
        QWidget::keyPressEvent(event);
    update();
}

QRect BlockEditor::rectOf(int cell, bool isResult) const
{
    const int block = cell / 4;
    const int left = (block % 8) * (width() - (2 * blockCellSide)) / 7;
    const int top = (block / 8 * blockRowHeight) + (isResult ? 3 * blockCellSide : 0) + 1;
    return {left + (cell % 2 * blockCellSide), top + (cell % 4 / 2 * blockCellSide), blockCellSide - 1,
            blockCellSide - 1};
}

void BlockEditor::toggle(int cell)
{
    m_cursor = cell;
    BlockRule::Table table = m_table;
    table[cell / 4] = static_cast<std::uint8_t>(table[cell / 4] ^ (1 << (cell % 4)));
    emit edited(table);
}

} // namespace vivarium
