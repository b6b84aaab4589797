#pragma once

#include "core/base/job.h"
#include "core/formats/files/files.h"
#include "core/rules/pattern_file.h"

#include <optional>

namespace vivarium {

/// Where a writer puts its text. After a failure or Cancel it drops the rest, so writers need only ask now and then.
class Output {
public:
    /// `table` is the `@RULE` section that the file has to carry, or empty.
    Output(ByteSink sink, Job job, std::string table);

    Output& operator<<(std::string_view text);
    Output& operator<<(char character) { return *this << std::string_view(&character, 1); }
    /// A line of free text after a tag such as "#C ". Whatever would break the line becomes a space.
    void addLine(std::string_view tag, std::string_view text);
    /// As `#N`, `#O` and `#C` lines.
    void addMetadata(const PatternFile& file);
    /// Each of its lines after `tag`.
    void addTable(std::string_view tag);

    /// Reports progress, and says whether to go on.
    [[nodiscard]] Result<void> proceed(double fraction);
    [[nodiscard]] Result<void> finish();

private:
    void flush();

    ByteSink m_sink;
    Job m_job;
    std::string m_table;
    std::string m_buffer;
    std::size_t m_written = 0;
    Result<void> m_status;
};

/// Past the limits within which the file could be read again.
[[nodiscard]] std::unexpected<Error> tooLargeToWrite();

} // namespace vivarium
