#pragma once

#include <stop_token>
#include <thread>

namespace vivarium::cli {

/// While this exists, Ctrl+C and a request to terminate stop the work instead of ending the process.
/// Only one may exist at a time.
class CtrlC {
public:
    CtrlC();
    ~CtrlC();

    [[nodiscard]] std::stop_token token() const { return m_pressed.get_token(); }

private:
    std::stop_source m_pressed;
    std::jthread m_watcher;
    void (*m_oldInterruptHandler)(int);
    void (*m_oldTerminateHandler)(int);
};

} // namespace vivarium::cli
