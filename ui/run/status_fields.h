#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QTimer>

namespace vivarium {

class StatusField;

/// The status bar's generation, population, rule, engine, real speed, step size, zoom and cell under the pointer.
class StatusFields : public QObject {
    Q_DECLARE_TR_FUNCTIONS(StatusFields)

public:
    explicit StatusFields(Context& context);

private:
    void onFrame();
    void showFigures();
    void showCellFigures();
    void showZoom();
    void showHoveredCell();

    Context& m_context;
    StatusField* m_generation;
    StatusField* m_population;
    StatusField* m_mass;
    StatusField* m_rule;
    StatusField* m_engine;
    StatusField* m_speed;
    StatusField* m_step;
    StatusField* m_zoom;
    StatusField* m_cell;
    QTimer m_throttle;
};

} // namespace vivarium
