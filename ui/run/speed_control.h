#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

class QLabel;
class QSlider;

namespace vivarium {

/// The speed slider, which holds for every document.
class SpeedControl : public QObject {
    Q_DECLARE_TR_FUNCTIONS(SpeedControl)

public:
    explicit SpeedControl(Context& context);

private:
    void applySpeed();

    Context& m_context;
    QSlider* m_slider;
    QLabel* m_label;
};

} // namespace vivarium
