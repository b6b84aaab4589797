#include "core/simulation/simulation.h"

#include "core/simulation/worker.h"

#include <algorithm>
#include <utility>

namespace vivarium {

const Raster& Frame::raster(ViewId view) const
{
    static const Raster none;
    const auto found = rasters.find(view);
    return found == rasters.end() ? none : found->second;
}

Error shaderWasLost()
{
    return {ErrorCode::DeviceLost,
            translatable("Simulation", "The shader engine does not work, so cells are stepped on the processor.")};
}

Simulation::Simulation(World world, Options options)
    : m_worker(std::make_unique<Worker>(std::move(world), std::move(options)))
{
}

Simulation::~Simulation() = default;

Ticket Simulation::load(World world, std::optional<World> runStart)
{
    return m_worker->post(
        [world = std::move(world), runStart = std::move(runStart)](Worker& worker, Ticket ticket) {
            worker.setRunning(false);
            worker.live().load(world, runStart);
            worker.report(ticket);
        },
        Worker::Cancels::Everything);
}

void Simulation::play()
{
    m_worker->post([](Worker& worker, Ticket) { worker.setRunning(true); });
}

Ticket Simulation::pause()
{
    return m_worker->post(&Worker::pause, Worker::Cancels::Runs);
}

Ticket Simulation::cancel()
{
    return m_worker->post(&Worker::pause, Worker::Cancels::RunsAndEdits);
}

Ticket Simulation::advance(BigInt generations)
{
    return m_worker->post([generations = std::move(generations)](Worker& worker, Ticket ticket) {
        worker.travel(ticket, worker.live().generation() + generations);
    });
}

Ticket Simulation::seek(BigInt generation)
{
    return m_worker->post(
        [generation = std::move(generation)](Worker& worker, Ticket ticket) { worker.seek(ticket, generation); });
}

Ticket Simulation::stepBack(BigInt generations)
{
    return m_worker->post([generations = std::move(generations)](Worker& worker, Ticket ticket) {
        worker.seek(ticket, worker.live().generation() - generations);
    });
}

void Simulation::paint(std::vector<Cell> cells)
{
    m_worker->post([cells = std::move(cells)](Worker& worker, Ticket) { worker.live().paint(cells); });
}

Ticket Simulation::edit(Edit edit)
{
    return m_worker->post([edit = std::move(edit)](Worker& worker, Ticket ticket) { worker.edit(ticket, edit); });
}

Ticket Simulation::checkpoint()
{
    return m_worker->post([](Worker& worker, Ticket ticket) { worker.report(ticket); });
}

Ticket Simulation::checkpointWithAges(std::function<void(std::optional<Ages>)> take)
{
    return m_worker->post([take = std::move(take)](Worker& worker, Ticket ticket) {
        take(worker.live().ages());
        worker.report(ticket);
    });
}

void Simulation::setSpeed(Speed speed)
{
    m_worker->changeSettings([&](Worker::Settings& settings) { settings.speed = speed; });
}

void Simulation::setViewport(Viewport viewport, ViewId view)
{
    m_worker->changeSettings([&](Worker::Settings& settings) {
        if (viewport.width > 0 && viewport.height > 0)
            settings.viewports[view] = std::move(viewport);
        else
            settings.viewports.erase(view);
    });
}

void Simulation::setEngine(std::optional<EngineKind> kind)
{
    m_worker->changeSettings([&](Worker::Settings& settings) { settings.engine = kind; });
}

void Simulation::setReportsBounds(bool reportsBounds)
{
    m_worker->changeSettings([&](Worker::Settings& settings) { settings.reportsBounds = reportsBounds; });
}

std::optional<Frame> Simulation::takeFrame()
{
    return m_worker->takeFrame();
}

std::vector<Report> Simulation::takeReports()
{
    return m_worker->takeReports();
}

} // namespace vivarium
