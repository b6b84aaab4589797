#pragma once

#include <QString>

#include <cstdio>

namespace vivarium::bench {

/// Prints measurements beside their targets.
class Figures {
public:
    void atMost(const QString& name, double value, double limit, const char* unit)
    {
        print(name, value, "at most", limit, unit, value <= limit);
    }

    void atLeast(const QString& name, double value, double limit, const char* unit)
    {
        print(name, value, "at least", limit, unit, value >= limit);
    }

    [[nodiscard]] bool allHold() const { return m_allHold; }

private:
    void print(const QString& name, double value, const char* bound, double limit, const char* unit, bool holds)
    {
        std::printf("%-58s %8.1f %-5s | %s %g%s\n", qPrintable(name), value, unit, bound, limit,
                    holds ? "" : " MISSED");
        std::fflush(stdout);
        m_allHold = m_allHold && holds;
    }

    bool m_allHold = true;
};

} // namespace vivarium::bench
