#pragma once

#include "core/rules/families.h"

#include <QWidget>

namespace vivarium {

/// The sixteen blocks of a Margolus rule, each above the block that it becomes. The lower cells can be switched.
class BlockEditor : public QWidget {
    Q_OBJECT

public:
    explicit BlockEditor(QWidget* parent = nullptr);

    void setTable(const BlockRule::Table& table);

signals:
    void edited(const vivarium::BlockRule::Table& table);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Cells are numbered four to a block.
    [[nodiscard]] QRect rectOf(int cell, bool isResult) const;
    void toggle(int cell);

    BlockRule::Table m_table{};
    int m_cursor = 0;
};

} // namespace vivarium
