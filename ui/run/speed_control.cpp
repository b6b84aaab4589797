#include "ui/run/speed_control.h"

#include "core/formats/viewer_script.h"
#include "core/session/workspace.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSettings>
#include <QSlider>

#include <algorithm>
#include <array>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

/// The slider's notches, in generations a second. Two more follow them: fastest, and accelerating.
constexpr std::array fixedSpeeds{1, 2, 3, 5, 10, 15, 20, 30, 60, 120, 300, 600, 1'500, 3'000, 10'000, 30'000, 100'000};
constexpr int fastestNotch = std::ssize(fixedSpeeds);
constexpr int usualNotch = 7;
constexpr auto speedSetting = "run/speedNotch"_L1;

Speed speedAt(int notch)
{
    if (notch < fastestNotch)
        return {Speed::Mode::Fixed, static_cast<double>(fixedSpeeds.at(notch))};
    return {notch == fastestNotch ? Speed::Mode::Fastest : Speed::Mode::Accelerating};
}

QString speedName(int notch, bool countsSteps = false)
{
    if (notch < fastestNotch && countsSteps)
        return SpeedControl::tr("%L1 steps/s").arg(fixedSpeeds.at(notch));
    if (notch < fastestNotch)
        return SpeedControl::tr("%L1 gen/s").arg(fixedSpeeds.at(notch));
    return notch == fastestNotch ? SpeedControl::tr("Fastest") : SpeedControl::tr("Accelerating");
}

} // namespace

SpeedControl::SpeedControl(Context& context)
    : m_context(context)
    , m_slider(new QSlider(Qt::Horizontal))
    , m_label(new QLabel)
    , m_sharedNotch(std::clamp(context.settings.value(speedSetting, usualNotch).toInt(), 0, fastestNotch + 1))
{
    m_slider->setObjectName("speed");
    m_slider->setAccessibleName(tr("Speed"));
    m_slider->setToolTip(tr("Speed, in steps a second"));
    m_slider->setRange(0, fastestNotch + 1);
    m_slider->setValue(m_sharedNotch);
    m_slider->setPageStep(2);
    m_slider->setFixedWidth(80);
    m_slider->setFocusPolicy(Qt::TabFocus);

    m_label->setObjectName("speedName");
    m_label->setProperty("muted", true);
    m_label->setMinimumWidth(m_label->fontMetrics().horizontalAdvance(speedName(fastestNotch - 1)) + 2);

    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins(8, 0, 0, 0);
    row->addWidget(m_slider);
    row->addWidget(m_label);
    both->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    context.bars.add(ToolBarSection::Run, both);

    CellAccess& cells = context.cells;
    // On many keyboards + is Shift and =.
    context.bars.add(MenuSection::RunSpeed,
                     {cells.forPlayables(cells.add({"run.faster", tr("&Faster"), {Qt::Key_Plus, Qt::Key_Equal}},
                                                   [this] { m_slider->setValue(m_slider->value() + 1); })),
                      cells.forPlayables(cells.add({"run.slower", tr("S&lower"), {Qt::Key_Minus}},
                                                   [this] { m_slider->setValue(m_slider->value() - 1); }))});

    connect(m_slider, &QSlider::valueChanged, this, &SpeedControl::choose);
    connect(&context.workspace, &Workspace::closed, this,
            [this](const DocumentBase* closed) { m_ownNotches.erase(closed); });
    context.workspace.forEach<Document>(this, [this](Document* document) { followFile(document); });
    context.workspace.watch(Change::StepSize, this, &SpeedControl::applySpeed);
}

void SpeedControl::followFile(Document* document)
{
    const ViewerStart start = viewerStart(document->state().world, document->state().metadata);
    if (start.stepsPerSecond)
        setOwnSpeed(*document, *start.stepsPerSecond);
    if (start.stepSize)
        document->setStepSize(*start.stepSize);
    applySpeed();
}

void SpeedControl::setOwnSpeed(const Document& document, double stepsPerSecond)
{
    const auto* nearest =
        std::ranges::min_element(fixedSpeeds, {}, [=](int speed) { return std::abs(speed - stepsPerSecond); });
    m_ownNotches[&document] = static_cast<int>(nearest - fixedSpeeds.begin());
    applySpeed();
}

void SpeedControl::choose(int notch)
{
    if (const auto own = m_ownNotches.find(&m_context.cells.playable()); own != m_ownNotches.end()) {
        own->second = notch;
    } else {
        m_sharedNotch = notch;
        m_context.settings.setValue(speedSetting, notch);
    }
    applySpeed();
}

int SpeedControl::notchOf(const PlayableDocument& document) const
{
    return m_ownNotches.contains(&document) ? m_ownNotches.at(&document) : m_sharedNotch;
}

void SpeedControl::applySpeed()
{
    const PlayableDocument& current = m_context.cells.playable();
    if (m_slider->value() != notchOf(current))
        m_slider->setValue(notchOf(current));
    m_label->setText(speedName(m_slider->value(), current.stepSize() > 1));
    m_slider->setAccessibleDescription(m_label->text());
    for (PlayableDocument* document : m_context.workspace.documentsOf<PlayableDocument>())
        document->setSpeed(speedAt(notchOf(*document)));
}

} // namespace vivarium
