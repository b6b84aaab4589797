#pragma once

#include <QObject>

#include <functional>

namespace vivarium {

/// The ways in which the program is ended from outside: a signal, a logout, or the loss of the display. Before each it
/// calls `keepWork`, and nobody is asked anything. Only one may exist at a time.
class Endings : public QObject {
public:
    explicit Endings(std::function<void()> keepWork);
    ~Endings() override;

    /// After the event loop: if a signal ended it, ends the process by that signal, as whoever sent it expects.
    static void passOnSignal();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watchSignals();
    void end();

    std::function<void()> m_keepWork;
    bool m_mayBeLoggingOut = false;
};

} // namespace vivarium
