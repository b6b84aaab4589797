#pragma once

#include "core/base/job.h"
#include "core/formats/files/files.h"

namespace vivarium {

[[nodiscard]] bool isGzip(std::string_view bytes);
/// Refuses data that ends early, fails its checksum or unpacks to more than `limit` bytes.
[[nodiscard]] Result<QByteArray> gunzip(std::string_view packed, std::size_t limit, const Job& job = {});
/// Packs all that `produce` gives to its sink, and passes it on to `sink`.
[[nodiscard]] Result<void> gzip(const ByteSink& sink, const ByteSource& produce);

} // namespace vivarium
