#pragma once

#include "core/base/stopwatch.h"
#include "core/simulation/live_world.h"
#include "core/simulation/pacer.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace vivarium {

/// A Simulation's thread, and the mailbox between it and the caller.
class Simulation::Worker {
public:
    /// What a command cancels among those before it.
    enum class Cancels { Nothing, Runs, RunsAndEdits, Everything };
    using Action = std::function<void(Worker&, Ticket)>;

    /// Only the latest value of each counts, so they skip the queue and apply even during a long command.
    struct Settings {
        Speed speed;
        Viewports viewports;
        std::optional<EngineKind> engine;
        bool reportsBounds = false;
    };

    Worker(World world, Options options);
    ~Worker();

    // For the caller's thread.
    Ticket post(Action action, Cancels cancels = Cancels::Nothing);
    void changeSettings(const std::function<void(Settings&)>& change);
    [[nodiscard]] std::optional<Frame> takeFrame();
    [[nodiscard]] std::vector<Report> takeReports();

    // For actions.
    [[nodiscard]] LiveWorld& live() { return *m_live; }
    void setRunning(bool isRunning);
    void pause(Ticket ticket);
    void seek(Ticket ticket, const BigInt& generation);
    void travel(Ticket ticket, const BigInt& target);
    void edit(Ticket ticket, const Edit& edit);
    void report(Ticket ticket, std::optional<Error> error = {}, std::optional<World> beforeEdit = {});

private:
    struct Command {
        Ticket ticket;
        Action action;
    };

    void work();
    [[nodiscard]] bool waitForWork(std::optional<Command>& command);
    void adoptSettings();
    void stepOnce();
    [[nodiscard]] std::optional<std::stop_token> beginSlice(Ticket ticket, const Ticket& cancelledBefore);
    void publishFrame(double generationsPerSecond, std::optional<double> progress = {});
    void announce() const;

    // Shared, under the mutex.
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::deque<Command> m_commands;
    Ticket m_lastTicket = 0;
    Ticket m_runsCancelledBefore = 0;
    Ticket m_editsCancelledBefore = 0;
    Ticket m_framesDroppedBefore = 0;
    std::stop_source m_slice; ///< Ends the stepping or editing under way.
    bool m_isEditing = false;
    std::optional<Settings> m_newSettings;
    Settings m_latestSettings;
    std::optional<Frame> m_frame;
    std::vector<Report> m_reports;
    bool m_isClosing = false;

    // The thread's own.
    std::function<void()> m_onNews;
    std::optional<LiveWorld> m_live;
    Settings m_settings;
    Pacer m_pacer;
    Stopwatch m_clock;
    Ticket m_doneTicket = 0;
    bool m_isRunning = false;
    BigInt m_intoStep; ///< How far a run is into a step of several generations.

    std::thread m_thread;
};

} // namespace vivarium
