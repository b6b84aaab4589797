#pragma once

#include "core/base/job.h"
#include "core/base/stopwatch.h"
#include "core/script/guest/call.h"
#include "core/script/guest/layers.h"

#include <filesystem>

namespace vivarium::script {

/// What `vivarium.render` asks for. Pictures are made above core.
struct PictureOrder {
    World world;
    std::filesystem::path path;
    std::optional<Zoom> zoom;
    int frames = 1;
    BigInt generationsPerFrame;
};
using Renderer = Result<void> (*)(const PictureOrder&, const Job&);

/// The guest's side of a script: all that the functions of either language work on. There is one in a process, and it
/// is never destroyed.
class Runtime {
public:
    /// Finds its channel through the environment.
    explicit Runtime(Renderer renderer);

    /// Runs what the host sends through `run`, and returns after a script that is not a console's line.
    void serve(const std::function<Ending(const Source&)>& run);
    /// Throws Fault or Abort, or whatever `call` throws.
    void invoke(const Function& function, Call& call)
    {
        const std::scoped_lock lock(m_working);
        if (m_link.hasNews() || m_isAborting || !m_layers)
            attend(function, call);
        try {
            function.body(*this, call);
        } catch (...) {
            explain(function, call);
        }
        if (m_updatesByItself && function.is(Function::Redraws))
            update();
    }
    /// Hands the layers back and ends the process, as `os.exit` does.
    [[noreturn]] void exitWith(const Ending& ending);

    [[nodiscard]] Link& link() { return m_link; }
    [[nodiscard]] Layers& layers() { return *m_layers; }
    [[nodiscard]] Sheet& sheet() { return m_layers->sheet(); }
    [[nodiscard]] Board& board() { return sheet().board(); }
    /// For stepping cells that are in no layer.
    [[nodiscard]] Board& spareBoard() { return m_spareBoard; }
    [[nodiscard]] Renderer renderer() const { return m_renderer; }
    [[nodiscard]] Job job() const { return {m_link.stopToken()}; }
    [[nodiscard]] double seconds() const { return m_clock.seconds(); }

    [[nodiscard]] bool hasWindow() const { return m_hasWindow; }
    [[nodiscard]] QVariant setting(const QString& name, const QVariant& usual = {}) const;
    void setSetting(const QString& name, const QVariant& value);

    /// Shows the layers as they are now, if there is a window.
    void update();
    void setUpdatesByItself(bool isOn) { m_updatesByItself = isOn; }
    void show(const QString& text, bool isError);
    /// Now and then it waits for the host to catch up, so that a script cannot bury the window in letters.
    void tell(const Letter& letter);
    /// Waits for the host's answer.
    QVariantList ask(const Letter& letter);
    void divertInput(bool isOn);
    /// Lets the window handle an event as if no script ran.
    void passEvent(const QString& event);
    /// Runs a script in either language, on the same layers.
    void runScript(const QString& path, Call& call);

    /// Ends the script for good reason. Unlike Stop, a script that catches this can simply go on.
    [[noreturn]] void exit();
    /// As if the user had stopped the script.
    [[noreturn]] void abort();
    /// After a caught abort or error, which is reported when the script ends.
    void resume(const QString& error);
    void setDefersStop(bool defers) { m_defersStop = defers; }

private:
    void attend(const Function& function, const Call& call);
    [[noreturn]] void explain(const Function& function, const Call& call);
    void takeNews(bool followsCurrent = false);
    void finish(Ending ending, bool livesOn);

    Renderer m_renderer;
    /// Held during each call, so that a script that will not stop can have its layers taken from it between two.
    std::recursive_mutex m_working;
    Link m_link;
    Stopwatch m_clock;
    Board m_spareBoard;
    int m_unansweredLetters = 0;

    // Of the run
    std::optional<Layers> m_layers;
    QVariantMap m_settings;
    bool m_hasWindow = false;
    bool m_updatesByItself = false;
    bool m_divertsInput = false;
    bool m_isAborting = false;
    bool m_defersStop = false;
    bool m_hasExited = false;
    Ending m_caught;
};

/// What to tell a user whose script needs `gplus` or `glife`, which cannot be found.
[[nodiscard]] QString missingModuleText(const QString& module);

} // namespace vivarium::script
