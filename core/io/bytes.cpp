#include "core/io/bytes.h"

#include <algorithm>
#include <cstdint>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace vivarium {
namespace {

constexpr std::size_t largestRoom = std::size_t{4} << 20;

/// Page faults would otherwise cost more than reading the file.
void askForHugePages([[maybe_unused]] char* data, [[maybe_unused]] std::size_t size)
{
#ifdef __linux__
    // The advice covers the allocator's whole mapping, since one that is split could not grow in place.
    const std::size_t offset = reinterpret_cast<std::uintptr_t>(data) % 4096;
    if (size > largestRoom)
        madvise(data - offset, size + offset, MADV_HUGEPAGE);
#endif
}

} // namespace

Bytes::Bytes(std::size_t limit)
    : m_limit(limit)
{
}

Result<void> Bytes::reserve(std::uint64_t size)
{
    if (size > m_limit)
        return inputTooLarge(m_limit);
    // The spare byte lets a reader find out whether more is to come.
    const std::size_t capacity = static_cast<std::size_t>(size) + 1;
    if (capacity <= m_capacity)
        return {};
    char* const old = m_data.release();
    auto* const grown = static_cast<char*>(std::realloc(old, capacity));
    if (!grown) {
        m_data.reset(old);
        return noMemoryForFile();
    }
    m_data.reset(grown);
    m_capacity = capacity;
    askForHugePages(grown, capacity);
    return {};
}

Result<std::span<char>> Bytes::room()
{
    if (m_size == m_capacity) {
        if (auto grown = reserve(std::min(m_limit, std::max<std::size_t>(2 * m_size, 1 << 16))); !grown)
            return std::unexpected(grown.error());
    }
    return std::span(m_data.get() + m_size, std::min(m_capacity - m_size, largestRoom));
}

Result<void> Bytes::extend(std::size_t count)
{
    if (m_size + count > m_limit)
        return inputTooLarge(m_limit);
    m_size += count;
    return {};
}

std::unexpected<Error> inputTooLarge(std::size_t limit)
{
    return fail(ErrorCode::OverLimit, translatable("Files", "The input is larger than the limit of %1 MB, unpacked.")
                                          .arg(static_cast<long long>(limit >> 20)));
}

std::unexpected<Error> noMemoryForFile()
{
    return fail(ErrorCode::OutOfMemory, translatable("Files", "There is not enough memory for this file."));
}

} // namespace vivarium
