#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QTimer>

#include <set>

class QLabel;
class QPainter;

namespace vivarium {

/// Says what to do when the canvas shows nothing, and gives an empty or a moving plane a faint grid.
class Guidance : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Guidance)

public:
    explicit Guidance(Context& context);

private:
    void onFrame();
    void refresh();
    [[nodiscard]] bool showsAnyCell() const;
    [[nodiscard]] bool wantsGrid() const;
    void paintGrid(QPainter& painter) const;

    Context& m_context;
    QLabel* m_label;
    QTimer m_pause;
    std::set<const QObject*> m_sketches; ///< Documents that were empty, and have not run since.
    bool m_showsGrid = false;
};

} // namespace vivarium
