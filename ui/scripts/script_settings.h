#pragma once

#include "ui/shell/context.h"

#include <QObject>
#include <QVariant>

class QAction;

namespace vivarium {

/// Those of Golly's settings that mean something in the window: the cursor, the drawing state, grid lines and full
/// screen.
class ScriptSettings : public QObject {
    Q_OBJECT

public:
    explicit ScriptSettings(Context& context);

    /// As they are now, for a script that starts.
    [[nodiscard]] QVariantMap current();
    /// Any other setting is left alone.
    void apply(const QString& name, const QVariant& value);

signals:
    /// By the user.
    void changed(const QString& name, const QVariant& value);

private:
    Context& m_context;
    /// Golly's one cursor for drawing stands for several tools, so a script that puts it back gets the user's.
    QAction* m_drawingTool = nullptr;
};

} // namespace vivarium
