#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

/// The user's choices that have no command of their own, and the command that edits them all.
class Preferences : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Preferences)

public:
    enum class StartUp { Soup, Empty, LastTabs };
    /// Each is for one tab.
    enum class Budget { History, Timeline, Engine };
    static constexpr int leastMegabytes = 16;
    static constexpr int mostMegabytes = 1 << 20;

    explicit Preferences(Context& context);

    [[nodiscard]] StartUp startUp() const;
    void setStartUp(StartUp startUp);

    [[nodiscard]] int megabytes(Budget budget) const;
    /// For tabs that are opened from now on.
    void setMegabytes(Budget budget, int megabytes);

    void editShortcuts();

private:
    [[nodiscard]] std::size_t& bytes(Budget budget) const;

    Context& m_context;
};

} // namespace vivarium
