#pragma once

#include "ui/graphics/mark_painter.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

class QAction;

namespace vivarium {

/// Shows the document's labels, arrows and boxes on the canvas, with a switch.
class MarkDisplay : public QObject {
    Q_DECLARE_TR_FUNCTIONS(MarkDisplay)

public:
    explicit MarkDisplay(Context& context);

    /// Over a picture of the canvas, in logical pixels.
    void paint(QPainter& painter);

private:
    Context& m_context;
    QAction* m_toggle;
    MarkPainter m_painter;
};

} // namespace vivarium
