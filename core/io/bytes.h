#pragma once

#include "core/base/result.h"

#include <cstdlib>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

namespace vivarium {

/// Takes a stream of bytes, a piece at a time.
using ByteSink = std::function<Result<void>(std::string_view)>;

/// A buffer for whole files. Unlike a string it grows in place and never clears its room, and it has a limit.
class Bytes {
public:
    explicit Bytes(std::size_t limit);

    [[nodiscard]] std::string_view view() const { return {m_data.get(), m_size}; }

    /// Prepares for that many bytes in all.
    [[nodiscard]] Result<void> reserve(std::uint64_t size);
    /// Unused space at the end: at least one byte, and a few megabytes at most.
    [[nodiscard]] Result<std::span<char>> room();
    /// Takes in the first `count` bytes of the room.
    [[nodiscard]] Result<void> extend(std::size_t count);

private:
    struct Free {
        void operator()(char* data) const { std::free(data); }
    };

    std::size_t m_limit;
    std::size_t m_size = 0;
    std::size_t m_capacity = 0;
    std::unique_ptr<char, Free> m_data;
};

[[nodiscard]] std::unexpected<Error> inputTooLarge(std::size_t limit);
[[nodiscard]] std::unexpected<Error> noMemoryForFile();

} // namespace vivarium
