#pragma once

#include <functional>
#include <stop_token>

namespace vivarium {

/// How long work reports progress and learns of Cancel. The default does neither.
struct Job {
    std::stop_token stop;
    std::function<void(double)> onProgress; ///< From 0 to 1, on the working thread.

    [[nodiscard]] bool isCancelled() const { return stop.stop_requested(); }

    void report(double fraction) const
    {
        if (onProgress)
            onProgress(fraction);
    }
};

} // namespace vivarium
