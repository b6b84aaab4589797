#pragma once

#include "core/editing/symmetry.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

class QAction;
class QPainter;

namespace vivarium {

/// Chooses the symmetry that the drawing tools use, and shows its axes on the canvas.
class SymmetryControls : public QObject {
    Q_DECLARE_TR_FUNCTIONS(SymmetryControls)

public:
    explicit SymmetryControls(Context& context);

    /// In the order of Symmetry::Kind.
    [[nodiscard]] static QStringList names(Tiling tiling);

private:
    void choose(Symmetry::Kind kind);
    /// On the selection if there is one, or else on that cell.
    void centreOn(const BigPoint& cell);
    void apply();
    void followRule();
    void paintAxes(QPainter& painter) const;

    Context& m_context;
    QAction* m_toggle;
    QList<QAction*> m_kinds;
    Symmetry::Kind m_kind = Symmetry::Kind::LeftRight; ///< What the toggle turns on.
    Rect m_centre{0, 0, 1, 1};
};

} // namespace vivarium
