#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace vivarium::hashlife {

/// Memory aligned to a cache line. On Linux a large block lies in huge pages, without which most look-ups would also
/// miss the address cache, and it grows without being copied.
class PageBuffer {
public:
    PageBuffer() = default;
    PageBuffer(PageBuffer&& other) noexcept { *this = std::move(other); }
    PageBuffer& operator=(PageBuffer&& other) noexcept
    {
        std::swap(m_data, other.m_data);
        std::swap(m_bytes, other.m_bytes);
        return *this;
    }
    ~PageBuffer();

    /// Keeps the contents as far as they fit. Memory that is new to the buffer is zero.
    void resize(std::size_t bytes);

    [[nodiscard]] void* data() const { return m_data; }

private:
    void* m_data = nullptr;
    std::size_t m_bytes = 0;
};

/// An array in a PageBuffer.
template <typename T>
class PageArray {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    void resize(std::size_t size)
    {
        m_buffer.resize(size * sizeof(T));
        m_size = size;
    }

    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] T* data() const { return static_cast<T*>(m_buffer.data()); }
    [[nodiscard]] T& operator[](std::size_t index) const { return data()[index]; }

private:
    PageBuffer m_buffer;
    std::size_t m_size = 0;
};

} // namespace vivarium::hashlife
