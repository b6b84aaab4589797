#include "core/formats/output.h"

#include "core/formats/embedded_rule.h"
#include "core/formats/format_limits.h"
#include "core/formats/text/scan.h"
#include "core/formats/viewer_script.h"

#include <algorithm>

namespace vivarium {

Output::Output(ByteSink sink, Job job, std::string table)
    : m_sink(std::move(sink))
    , m_job(std::move(job))
    , m_table(std::move(table))
{
}

Output& Output::operator<<(std::string_view text)
{
    m_buffer += text;
    if (m_buffer.size() >= (std::size_t{1} << 18))
        flush();
    return *this;
}

void Output::addLine(std::string_view tag, std::string_view text)
{
    std::string line = std::string(tag).append(text);
    std::ranges::replace_if(line, [](char c) { return c == '\n' || c == '\r' || c == '\0'; }, ' ');
    *this << trimmedRight(line) << '\n';
}

void Output::addMetadata(const PatternFile& file)
{
    const Metadata& metadata = file.metadata;
    if (!metadata.name.empty())
        addLine("#N ", metadata.name);
    if (!metadata.author.empty())
        addLine("#O ", metadata.author);
    // Only "#C" lines are taken for a table, so no comment can change the rule.
    for (const std::string& comment : commentsToWrite(file))
        addLine(trimmed(comment).starts_with(ruleHeading) ? "#D " : "#C ", comment);
}

void Output::addTable(std::string_view tag)
{
    for (std::string_view rest = m_table; !rest.empty();)
        addLine(tag, takeLine(rest));
}

Result<void> Output::proceed(double fraction)
{
    m_job.report(fraction);
    return m_job.isCancelled() ? cancelled() : m_status;
}

Result<void> Output::finish()
{
    flush();
    return proceed(1);
}

void Output::flush()
{
    m_written += m_buffer.size();
    // A file that could not be opened again is worse than none.
    if (m_status && m_written > maxPatternBytes)
        m_status = tooLargeToWrite();
    if (m_status)
        m_status = m_sink(m_buffer);
    m_buffer.clear();
}

std::unexpected<Error> tooLargeToWrite()
{
    return fail(ErrorCode::OverLimit, translatable("Formats", "The pattern is too large for this format."));
}

} // namespace vivarium
