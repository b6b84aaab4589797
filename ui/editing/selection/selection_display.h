#pragma once

#include "core/session/task_runner.h"
#include "ui/canvas/stencil.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

class SelectionEditor;
class StatusField;

/// Outlines the selection on the canvas, with its handles and corners, and gives its size and population in the status
/// bar.
class SelectionDisplay : public QObject {
    Q_DECLARE_TR_FUNCTIONS(SelectionDisplay)

public:
    SelectionDisplay(Context& context, SelectionEditor& editor);

private:
    void refresh();
    void paint(QPainter& painter);
    void paintCorners(QPainter& painter, const Rect& box) const;

    Context& m_context;
    SelectionEditor& m_editor;
    Stencil m_stencil;
    bool m_isFloating = false;
    StatusField* m_field;
    std::optional<Pattern> m_counted; ///< The world's cells, as the status bar has them; nothing during a run.
    TaskRunner m_counting{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
