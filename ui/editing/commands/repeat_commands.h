#pragma once

#include "core/editing/filling.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

class Clipboard;
class SelectionEditor;

/// The menu Fill and Repeat: commands that make many cells from a selection.
class RepeatCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(RepeatCommands)

public:
    RepeatCommands(Context& context, SelectionEditor& editor, Clipboard& clipboard);

private:
    void fill();
    /// With no `source`, the selection's own cells are the tile.
    void askToTile(const std::optional<World>& source);
    void askToRepeat();
    void askToReplaceState();

    Context& m_context;
    SelectionEditor& m_editor;
    Point m_gap{2, 2};
    std::optional<Repetition> m_repetition;
};

} // namespace vivarium
