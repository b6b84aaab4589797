#include "core/simulation/worker.h"

#include <algorithm>
#include <new>
#include <utility>

namespace vivarium {

namespace {

/// How long a step of a run may take, and how often a long edit shows its progress.
constexpr double longestStepSeconds = 0.06;
constexpr double progressSeconds = 0.1;
/// How long a frame or a pause waits for the end of a step of several generations.
constexpr double wholeStepSeconds = 0.5;

Result<World> editOrFail(const Simulation::Edit& edit, const World& world, const Job& job)
{
    try {
        return edit(world, job);
    } catch (const std::bad_alloc&) {
        return fail(ErrorCode::OutOfMemory, translatable("Simulation", "There is not enough memory for this edit."));
    }
}

bool showsAll(const Frame& frame, const Viewports& viewports)
{
    return std::ranges::all_of(viewports,
                               [&](const auto& view) { return frame.raster(view.first).viewport == view.second; });
}

} // namespace

Simulation::Worker::Worker(World world, Options options)
    : m_onNews(options.onNews)
    , m_thread([this, world = std::move(world), options = std::move(options)]() mutable {
        // Engines are made and destroyed on this thread, as a GL context requires.
        m_live.emplace(std::move(world), std::move(options));
        work();
        m_live.reset();
    })
{
}

Simulation::Worker::~Worker()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isClosing = true;
        m_slice.request_stop();
    }
    m_wake.notify_one();
    m_thread.join();
}

Ticket Simulation::Worker::post(Action action, Cancels cancels)
{
    const std::scoped_lock lock(m_mutex);
    const Ticket ticket = ++m_lastTicket;
    m_commands.push_back({ticket, std::move(action)});
    if (cancels >= Cancels::Runs)
        m_runsCancelledBefore = ticket;
    if (cancels >= Cancels::RunsAndEdits)
        m_editsCancelledBefore = ticket;
    if (cancels == Cancels::Everything) {
        m_framesDroppedBefore = ticket;
        m_frame.reset();
    }
    if (cancels >= (m_isEditing ? Cancels::RunsAndEdits : Cancels::Runs))
        m_slice.request_stop();
    m_wake.notify_one();
    return ticket;
}

void Simulation::Worker::changeSettings(const std::function<void(Settings&)>& change)
{
    const std::scoped_lock lock(m_mutex);
    change(m_latestSettings);
    m_newSettings = m_latestSettings;
    m_wake.notify_one();
}

std::optional<Frame> Simulation::Worker::takeFrame()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_frame, std::nullopt);
}

std::vector<Report> Simulation::Worker::takeReports()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_reports, {});
}

void Simulation::Worker::setRunning(bool isRunning)
{
    if (isRunning && !m_isRunning) {
        m_pacer.start(m_clock.seconds());
        m_intoStep = 0;
    }
    m_isRunning = isRunning;
}

void Simulation::Worker::pause(Ticket ticket)
{
    const bool isInStep = std::exchange(m_isRunning, false) && m_intoStep != 0;
    if (const auto stop = isInStep ? beginSlice(ticket, m_framesDroppedBefore) : std::nullopt) {
        const BigInt end = m_live->generation() + m_settings.speed.stepSize - m_intoStep;
        const Interrupt interrupt{*stop, secondsFromNow(wholeStepSeconds)};
        for (const Stopwatch watch; m_live->generation() < end && watch.seconds() < wholeStepSeconds;) {
            if (stop->stop_requested() || !m_live->advance(end - m_live->generation(), unlimitedSpeed, interrupt))
                break;
        }
    }
    report(ticket);
}

void Simulation::Worker::seek(Ticket ticket, const BigInt& generation)
{
    if (beginSlice(ticket, m_runsCancelledBefore))
        m_live->jumpTowards(generation);
    travel(ticket, generation);
}

void Simulation::Worker::travel(Ticket ticket, const BigInt& target)
{
    m_isRunning = false;
    const BigInt start = m_live->generation();
    const Stopwatch watch;
    const auto showProgress = [&](double fraction) {
        adoptSettings();
        publishFrame(BigInt(m_live->generation() - start).get_d() / watch.seconds(), fraction);
    };
    const auto stop = beginSlice(ticket, m_runsCancelledBefore);
    const Result<void> result = stop ? m_live->travel(target, {*stop, showProgress}) : Result<void>();
    report(ticket, result ? std::nullopt : std::optional(result.error()));
}

void Simulation::Worker::edit(Ticket ticket, const Edit& edit)
{
    const World before = m_live->world();
    const auto setEditing = [this](bool isEditing) {
        const std::scoped_lock lock(m_mutex);
        m_isEditing = isEditing;
    };
    double lastShown = m_clock.seconds();
    const auto showProgress = [&](double fraction) {
        if (m_clock.seconds() - lastShown < progressSeconds)
            return;
        adoptSettings();
        publishFrame(0, fraction);
        lastShown = m_clock.seconds();
    };

    setEditing(true);
    const auto stop = beginSlice(ticket, m_editsCancelledBefore);
    Result<World> edited = stop ? editOrFail(edit, before, {*stop, showProgress}) : cancelled();
    setEditing(false);
    if (!edited) {
        report(ticket, edited.error());
        return;
    }
    m_live->replace(std::move(*edited));
    report(ticket, {}, before);
}

void Simulation::Worker::report(Ticket ticket, std::optional<Error> error, std::optional<World> beforeEdit)
{
    Report report{ticket, m_live->world(), std::move(beforeEdit), std::move(error)};
    {
        const std::scoped_lock lock(m_mutex);
        m_reports.push_back(std::move(report));
    }
    announce();
}

void Simulation::Worker::work()
{
    double lastFrameTime = 0;
    for (std::optional<Command> command;; command.reset()) {
        std::unique_lock lock(m_mutex);
        // A burst of commands needs only one frame. A frame of a fast run is not worth making until the last is taken.
        const bool isBusy = !m_commands.empty() && m_clock.seconds() - lastFrameTime < progressSeconds;
        const bool isUnwatched = m_isRunning && m_frame && m_frame->ticket == m_doneTicket &&
                                 showsAll(*m_frame, m_settings.viewports) &&
                                 m_pacer.demand() * Pacer::frameSeconds > 0.5;
        lock.unlock();
        const bool isInStep = m_isRunning && m_intoStep != 0 && m_clock.seconds() - lastFrameTime < wholeStepSeconds;
        if (!isBusy && !isUnwatched && !isInStep) {
            publishFrame(m_isRunning ? m_pacer.measuredSpeed() * m_settings.speed.stepSize.get_d() : 0);
            lastFrameTime = m_clock.seconds();
        }
        if (!waitForWork(command))
            return;
        adoptSettings();
        if (command) {
            command->action(*this, command->ticket);
            m_doneTicket = command->ticket;
        } else if (m_isRunning && m_clock.seconds() >= m_pacer.nextStepTime()) {
            stepOnce();
        }
    }
}

bool Simulation::Worker::waitForWork(std::optional<Command>& command)
{
    std::unique_lock lock(m_mutex);
    const auto hasWork = [this] { return m_isClosing || !m_commands.empty() || m_newSettings; };
    if (m_isRunning)
        m_wake.wait_until(lock, secondsFromNow(m_pacer.nextStepTime() - m_clock.seconds()), hasWork);
    else
        m_wake.wait(lock, hasWork);
    if (!m_commands.empty()) {
        command = std::move(m_commands.front());
        m_commands.pop_front();
    }
    return !m_isClosing;
}

void Simulation::Worker::adoptSettings()
{
    std::unique_lock lock(m_mutex);
    std::optional<Settings> settings = std::exchange(m_newSettings, std::nullopt);
    lock.unlock();
    if (!settings)
        return;
    if (settings->speed != m_settings.speed)
        m_pacer.setSpeed(settings->speed, m_clock.seconds());
    if (settings->speed.stepSize != m_settings.speed.stepSize)
        m_intoStep = 0;
    if (settings->engine != m_settings.engine)
        m_live->setEngine(settings->engine);
    m_settings = std::move(*settings);
}

void Simulation::Worker::stepOnce()
{
    const auto stop = beginSlice(m_doneTicket, m_runsCancelledBefore);
    if (!stop)
        return;
    const double begin = m_clock.seconds();
    const BigInt start = m_live->generation();
    const BigInt& size = m_settings.speed.stepSize;
    const BigInt wanted = m_intoStep != 0 ? BigInt(size - m_intoStep) : BigInt(m_pacer.stepSize(begin) * size);
    const Result<void> result =
        m_live->advance(wanted, m_pacer.demand() * size.get_d(), {*stop, secondsFromNow(longestStepSeconds)});
    m_intoStep += m_live->generation() - start;
    m_pacer.record(m_intoStep / size, begin, m_clock.seconds());
    m_intoStep %= size;
    if (!result) {
        m_isRunning = false;
        report(0, result.error());
    }
}

std::optional<std::stop_token> Simulation::Worker::beginSlice(Ticket ticket, const Ticket& cancelledBefore)
{
    const std::scoped_lock lock(m_mutex);
    if (m_isClosing || ticket < cancelledBefore)
        return std::nullopt;
    if (m_slice.stop_requested())
        m_slice = {};
    return m_slice.get_token();
}

void Simulation::Worker::publishFrame(double generationsPerSecond, std::optional<double> progress)
try {
    Frame frame = m_live->frame(m_settings.viewports, m_settings.reportsBounds);
    frame.ticket = m_doneTicket;
    frame.generationsPerSecond = generationsPerSecond;
    frame.progress = progress;
    {
        const std::scoped_lock lock(m_mutex);
        if (frame.ticket < m_framesDroppedBefore)
            return;
        m_frame = std::move(frame);
    }
    announce();
} catch (const std::bad_alloc&) {
    return; // The last frame stays. A run fails with a message at its next step.
}

void Simulation::Worker::announce() const
{
    if (m_onNews)
        m_onNews();
}

} // namespace vivarium
