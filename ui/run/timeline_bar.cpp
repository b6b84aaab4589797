#include "ui/run/timeline_bar.h"

#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QMouseEvent>
#include <QSettings>
#include <QSlider>
#include <QStyleOptionSlider>

#include <algorithm>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto timelineSetting = "view/timeline"_L1;
/// A run up to this long has a notch for each generation.
constexpr int mostNotches = 1'000'000;

/// A press anywhere takes the handle there, as in a media player.
class JumpingSlider : public QSlider {
public:
    JumpingSlider()
        : QSlider(Qt::Horizontal)
    {
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        setSliderDown(event->button() == Qt::LeftButton);
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (!isSliderDown())
            return;
        QStyleOptionSlider option;
        initStyleOption(&option);
        const int handle = style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this).width();
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - (handle / 2),
                                                 width() - handle, option.upsideDown));
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override { setSliderDown(false); }
};

} // namespace

TimelineBar::TimelineBar(Context& context)
    : m_context(context)
    , m_strip(new QFrame)
    , m_slider(new JumpingSlider)
    , m_startLabel(new QLabel)
    , m_endLabel(new QLabel)
{
    m_strip->setObjectName("timelineStrip");
    m_slider->setObjectName("timeline");
    m_slider->setAccessibleName(tr("Timeline"));
    m_slider->setToolTip(tr("Drag to any generation of this run"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_startLabel->setProperty("muted", true);
    m_endLabel->setProperty("muted", true);
    m_endLabel->setObjectName("timelineEnd");
    m_endLabel->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* caption = new QLabel(tr("Timeline"));
    caption->setProperty("muted", true);
    auto* row = new QHBoxLayout(m_strip);
    row->setContentsMargins(8, 3, 10, 3);
    row->setSpacing(10);
    row->addWidget(caption);
    row->addWidget(m_startLabel);
    row->addWidget(m_slider, 1);
    row->addWidget(m_endLabel);
    context.window.centralWidget()->layout()->addWidget(m_strip);
    addCommands();

    m_throttle.setSingleShot(true);
    m_throttle.setInterval(100);
    connect(&m_throttle, &QTimer::timeout, this, &TimelineBar::refresh);
    connect(m_slider, &QSlider::valueChanged, this, &TimelineBar::scrubTo);
    connect(m_slider, &QSlider::sliderPressed, this, [this] { m_context.cells.playable().pause(); });
    connect(m_slider, &QSlider::sliderReleased, this, &TimelineBar::refresh);
    connect(&context.workspace, &Workspace::frameChanged, this, &TimelineBar::onFrame);
    connect(&context.workspace, &Workspace::currentChanged, this, [this] {
        m_isScrubbing = false;
        m_slider->setSliderDown(false);
    });
    refresh();
}

void TimelineBar::addCommands()
{
    const bool isShown = m_context.settings.value(timelineSetting, true).toBool();
    m_strip->setHidden(!isShown);
    QAction* toggle = m_context.cells.addToggle({"view.timeline", tr("Timeline"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T}},
                                                isShown, [this](bool isOn) {
                                                    m_context.settings.setValue(timelineSetting, isOn);
                                                    m_strip->setVisible(isOn);
                                                });
    m_takeKeys = m_context.cells.add({"run.scrub", tr("Scrub the Ti&meline"), {Qt::CTRL | Qt::Key_T}}, [this, toggle] {
        if (!toggle->isChecked())
            toggle->trigger();
        if (m_slider->hasFocus())
            m_context.canvas.setFocus();
        else
            m_slider->setFocus();
    });
    m_context.bars.add(MenuSection::ViewDocks, {m_context.cells.forPlayables(toggle)});
    m_context.bars.add(MenuSection::RunTravel, {m_context.cells.forPlayables(m_takeKeys)});
}

void TimelineBar::scrubTo(int notch)
{
    m_isScrubbing = true;
    m_context.cells.playable().scrub(m_start + (m_length * notch / m_slider->maximum()));
}

void TimelineBar::onFrame()
{
    if (!m_context.cells.playable().isRunning())
        refresh();
    else if (!m_throttle.isActive())
        m_throttle.start();
}

void TimelineBar::refresh()
{
    const PlayableDocument& document = m_context.cells.playable();
    // Frames on the way to where the user has put the handle must not pull it back.
    if (m_slider->isSliderDown() || (m_isScrubbing && !(document.isSettled() && document.isFrameCurrent())))
        return;
    m_isScrubbing = false;

    const Frame& frame = document.frame();
    m_start = frame.timelineStart;
    m_length = frame.timelineEnd - m_start;
    const auto notches = static_cast<int>(clampToInt64(m_length, 0, mostNotches));
    // Rounded up, since `scrubTo` rounds down.
    const BigInt notch =
        notches == 0 ? BigInt(0) : BigInt((((frame.generation - m_start) * notches) + m_length - 1) / m_length);

    if (notches == 0 && m_slider->hasFocus())
        m_context.canvas.setFocus();
    m_slider->setEnabled(notches > 0);
    m_takeKeys->setEnabled(notches > 0);
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, notches);
    m_slider->setPageStep(std::max(1, notches / 10));
    m_slider->setValue(static_cast<int>(clampToInt64(notch, 0, notches)));
    m_slider->setAccessibleDescription(tr("Generation %1").arg(formatNumber(frame.generation)));

    constexpr int mostDigits = 12;
    const QString end = formatNumber(frame.timelineEnd, mostDigits);
    m_startLabel->setText(formatNumber(m_start, mostDigits));
    m_endLabel->setText(end);
    // Room by the number of characters, so that a counting figure does not shake the slider.
    m_endLabel->setFixedWidth(static_cast<int>(std::max<qsizetype>(end.size(), 5)) *
                              m_endLabel->fontMetrics().horizontalAdvance(u'0'));
}

} // namespace vivarium
