#pragma once

#include "ui/shell/context.h"

#include <QWidget>

namespace vivarium {

class CurvePlot;
class FieldView;

/// What the view shows and in which colours, and the plots of mass and speed.
class LookPage : public QWidget {
    Q_OBJECT

public:
    LookPage(Context& context, FieldView& view);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void plot();

    FieldView& m_view;
    CurvePlot* m_mass;
    CurvePlot* m_speed;
};

} // namespace vivarium
