#include "core/io/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

#include <string>

namespace vivarium {
namespace {

constexpr int gzipWindowBits = 16 + MAX_WBITS;
using StreamGuard = std::unique_ptr<z_stream, int (*)(z_stream*)>;

void setInput(z_stream& stream, std::string_view bytes)
{
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
}

void setOutput(z_stream& stream, std::span<char> room)
{
    stream.next_out = reinterpret_cast<Bytef*>(room.data());
    stream.avail_out = static_cast<uInt>(room.size());
}

/// Stands in for Bytes where only the size is wanted.
struct ByteCounter {
    std::size_t limit = 0;
    std::size_t size = 0;
    std::string scratch = std::string(std::size_t{1} << 18, '\0');

    Result<std::span<char>> room() { return scratch; }
    Result<void> extend(std::size_t count) { return (size += count) > limit ? inputTooLarge(limit) : Result<void>(); }
};

template <typename Target>
Result<Target> inflateInto(Target target, std::string_view packed, const Job& job)
{
    z_stream stream{};
    if (inflateInit2(&stream, gzipWindowBits) != Z_OK)
        return noMemoryForFile();
    const StreamGuard guard(&stream, inflateEnd);
    setInput(stream, packed);

    while (!job.isCancelled()) {
        const auto room = target.room();
        if (!room)
            return std::unexpected(room.error());
        setOutput(stream, *room);
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (auto extended = target.extend(room->size() - stream.avail_out); !extended)
            return std::unexpected(extended.error());

        if (status == Z_STREAM_END) {
            // Several members in a row make one file.
            if (!isGzip(packed.substr(packed.size() - stream.avail_in)))
                return target;
            inflateReset(&stream);
        } else if (status == Z_BUF_ERROR) {
            return fail(ErrorCode::BadInput, translatable("Files", "The gzip data ends early: the file is cut short."));
        } else if (status != Z_OK) {
            return fail(ErrorCode::BadInput, translatable("Files", "The gzip data is damaged."));
        }
    }
    return cancelled();
}

} // namespace

bool isGzip(std::string_view bytes)
{
    return bytes.starts_with("\x1F\x8B");
}

Result<Bytes> gunzip(std::string_view packed, std::size_t limit, const Job& job)
{
    if (auto modest = inflateInto(Bytes(limit / 12), packed, job);
        modest || modest.error().code != ErrorCode::OverLimit)
        return modest;
    // Large data is measured before it is stored, so a bomb never gets the memory.
    if (const auto measured = inflateInto(ByteCounter{limit}, packed, job); !measured)
        return std::unexpected(measured.error());
    return inflateInto(Bytes(limit), packed, job);
}

Result<void> gzip(const ByteSink& sink, const std::function<Result<void>(const ByteSink&)>& produce)
{
    // Higher levels take several times as long on patterns, and save a few per cent.
    constexpr int level = 4;
    z_stream stream{};
    if (deflateInit2(&stream, level, Z_DEFLATED, gzipWindowBits, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        return noMemoryForFile();
    const StreamGuard guard(&stream, deflateEnd);

    std::string buffer(std::size_t{1} << 16, '\0');
    const auto pack = [&](std::string_view bytes, int flush) -> Result<void> {
        setInput(stream, bytes);
        do {
            setOutput(stream, buffer);
            deflate(&stream, flush);
            if (auto written = sink({buffer.data(), buffer.size() - stream.avail_out}); !written)
                return written;
        } while (stream.avail_out == 0);
        return {};
    };
    if (auto produced = produce([&](std::string_view bytes) { return pack(bytes, Z_NO_FLUSH); }); !produced)
        return produced;
    return pack({}, Z_FINISH);
}

} // namespace vivarium
