#pragma once

#include "core/editing/piece.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

#include <functional>

class QAction;
class QMenu;

namespace vivarium {

struct Command;
class LibraryPanel;
class SelectionEditor;
class StampTool;

/// The Selection menu, which is also the canvas's context menu.
class SelectionCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(SelectionCommands)

public:
    SelectionCommands(Context& context, SelectionEditor& editor, StampTool& stamp, LibraryPanel& library);

    [[nodiscard]] QMenu& menu() const { return *m_menu; }

private:
    enum class Needs { Nothing, Selection, SelectionAtRest, SelectionOrStamp, Piece };

    QAction* add(QMenu* menu, Needs needs, const Command& command, std::function<void()> onTriggered);
    void addSelecting();
    void addCellEdits(LibraryPanel& library);
    void addMoves();
    void addPieceCommands();
    void showContextMenu(QPoint position);
    void escape();
    void refresh();

    Context& m_context;
    SelectionEditor& m_editor;
    StampTool& m_stamp;
    QMenu* m_menu;
    QList<std::pair<QAction*, Needs>> m_actions;
    QList<QAction*> m_modes;
    QAction* m_escape = nullptr;
};

} // namespace vivarium
