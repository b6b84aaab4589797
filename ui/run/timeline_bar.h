#pragma once

#include "core/base/big_int.h"
#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QTimer>

class QAction;
class QLabel;
class QSlider;

namespace vivarium {

/// The strip under the canvas that scrubs from the run's start to the furthest that it has been.
class TimelineBar : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TimelineBar)

public:
    explicit TimelineBar(Context& context);

private:
    void addCommands();
    void scrubTo(int notch);
    void onFrame();
    void refresh();

    Context& m_context;
    QWidget* m_strip;
    QSlider* m_slider;
    QLabel* m_startLabel;
    QLabel* m_endLabel;
    QAction* m_takeKeys = nullptr;
    QTimer m_throttle;

    // What the slider's ends stand for. They hold still during a scrub.
    BigInt m_start;
    BigInt m_length;
    bool m_isScrubbing = false;
};

} // namespace vivarium
