#include "core/formats/files/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

#include <memory>
#include <span>
#include <string>
#include <utility>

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

Result<void> inflateInto(const ByteSink& sink, std::string_view packed, const Job& job)
{
    std::string buffer(std::size_t{1} << 18, '\0');
    z_stream stream{};
    if (inflateInit2(&stream, gzipWindowBits) != Z_OK)
        return noMemoryForFile();
    const StreamGuard guard(&stream, inflateEnd);
    setInput(stream, packed);

    while (!job.isCancelled()) {
        setOutput(stream, buffer);
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (auto taken = sink({buffer.data(), buffer.size() - stream.avail_out}); !taken)
            return taken;

        if (status == Z_STREAM_END) {
            // Several members in a row make one file.
            if (!isGzip(packed.substr(packed.size() - stream.avail_in)))
                return {};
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

Result<QByteArray> gunzip(std::string_view packed, std::size_t limit, const Job& job)
{
    // Past a modest size the data is only measured, and stored in a second pass. So a bomb never gets the memory.
    QByteArray bytes;
    std::size_t size = 0;
    std::size_t stored = limit / 12;
    const auto take = [&](std::string_view piece) -> Result<void> {
        size += piece.size();
        if (size <= stored)
            bytes.append(QByteArrayView(piece));
        return size > limit ? inputTooLarge(limit) : Result<void>();
    };
    Result<void> inflated = inflateInto(take, packed, job);
    if (inflated && size > stored) {
        bytes.clear();
        stored = std::exchange(size, 0);
        bytes.reserve(static_cast<qsizetype>(stored));
        inflated = inflateInto(take, packed, job);
    }
    if (!inflated)
        return std::unexpected(inflated.error());
    return bytes;
}

Result<void> gzip(const ByteSink& sink, const ByteSource& produce)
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
