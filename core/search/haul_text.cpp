#include "core/search/haul_text.h"

#include "core/formats/text/decode.h"
#include "core/formats/text/scan.h"
#include "core/rules/parse_rule.h"
#include "core/search/census/soup_census.h"

#include <QCryptographicHash>

#include <algorithm>
#include <charconv>

namespace vivarium::search {

namespace {

std::string md5Of(std::string_view text)
{
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Md5).toHex().toStdString();
}

std::optional<std::int64_t> toCount(std::string_view digits)
{
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc{} || end != digits.data() + digits.size() || value < 0 || value > soupLimit)
        return std::nullopt;
    return value;
}

bool looksLikeCode(std::string_view word)
{
    return !word.empty() && isAsciiLetter(word.front()) &&
           std::ranges::all_of(word, [](char c) { return isAsciiLetter(c) || isDecimalDigit(c) || c == '_'; });
}

class HaulReader {
public:
    Result<Haul> read(std::string_view text)
    {
        for (const std::string_view line : Lines(text)) {
            ++m_line;
            if (const Result<void> understood = line.empty() ? Result<void>() : readLine(line); !understood)
                return fail(understood.error().code, understood.error().message, m_line);
        }
        if (const Result<void> whole = finish(); !whole)
            return std::unexpected(whole.error());
        return std::move(m_haul);
    }

private:
    enum class Section { Header, Census, Samples };

    static std::unexpected<Error> refuse(Message message) { return fail(ErrorCode::BadInput, std::move(message)); }

    static std::unexpected<Error> expected(std::string_view example, std::string_view line)
    {
        return refuse(
            translatable("Search", R"(Expected a line like "%1", not "%2".)").arg(example).arg(excerpt(line)));
    }

    Result<void> readLine(std::string_view line)
    {
        if (line.starts_with('@'))
            return readTag(line);
        if (m_section == Section::Census)
            return readCount(line);
        return m_section == Section::Samples ? readSamples(line) : Result<void>();
    }

    Result<void> readTag(std::string_view line)
    {
        std::string_view value = line;
        const std::string tag = lowerCase(takeWord(value));
        value = trimmed(value);
        if (tag == "@range")
            return readRange(value, line);
        if (!m_tags.emplace(tag, value).second) {
            return refuse(
                translatable("Search", "\"%1\" comes a second time. A file holds one haul, and merging adds hauls up.")
                    .arg(excerpt(line)));
        }
        m_section = tag == "@census" ? Section::Census : tag == "@sample_soupids" ? Section::Samples : Section::Header;
        if (tag == "@root")
            return checkRoot(value);
        if (tag == "@rule") {
            const Result<Rule> rule = parseRule(value);
            if (!rule)
                return std::unexpected(rule.error());
            m_haul.rule = *rule;
            return checkSearchable(*rule);
        }
        if (tag == "@symmetry") {
            const Result<SoupSymmetry> symmetry = soupSymmetryNamed(value);
            if (!symmetry)
                return std::unexpected(symmetry.error());
            m_haul.symmetry = *symmetry;
        }
        if ((tag == "@num_soups" || tag == "@num_objects") && !toCount(value))
            return expected(tag == "@num_soups" ? "@NUM_SOUPS 1000" : "@NUM_OBJECTS 21712", line);
        return {};
    }

    Result<void> readRange(std::string_view value, std::string_view line)
    {
        const std::string root(takeWord(value));
        value = trimmed(value);
        const std::size_t dash = std::min(value.find('-'), value.size());
        const SoupRange range{toCount(value.substr(0, dash)).value_or(soupLimit),
                              toCount(value.substr(std::min(dash + 1, value.size()))).value_or(soupLimit) + 1};
        if (!checkRoot(root) || range.isEmpty() || range.end > soupLimit)
            return expected("@RANGE k_root 0-999", line);
        Haul part{m_ranges.rule, m_ranges.symmetry};
        part.soups[root].add(range);
        m_soups += range.size();
        const Result<void> countable = checkCountable(m_soups);
        return countable ? m_ranges.add(part) : countable;
    }

    Result<void> readCount(std::string_view line)
    {
        std::string_view rest = line;
        const std::string_view code = takeWord(rest);
        const auto count = toCount(trimmed(rest));
        if (!looksLikeCode(code) || !count || *count == 0)
            return expected("xs4_33 120", line);
        if (!m_haul.finds.emplace(code, Find{*count}).second)
            return refuse(translatable("Search", "%1 is listed twice.").arg(excerpt(code)));
        m_objects += *count;
        return checkCountable(m_objects);
    }

    Result<void> readSamples(std::string_view line)
    {
        std::string_view rest = line;
        const auto find = m_haul.finds.find(std::string(takeWord(rest)));
        if (find == m_haul.finds.end())
            return refuse(translatable("Search", "\"%1\" is not in the census table.").arg(excerpt(line)));
        for (std::string_view word = takeWord(rest); !word.empty(); word = takeWord(rest)) {
            const std::size_t colon = word.rfind(':');
            const bool hasRoot = colon != std::string_view::npos;
            const auto index = toCount(hasRoot ? word.substr(colon + 1) : word);
            if (!index)
                return expected("xs4_33 0 1 5", line);
            find->second.addSamples(
                std::array{SoupId{std::string(hasRoot ? word.substr(0, colon) : valueOf("@root")), *index}});
        }
        return {};
    }

    [[nodiscard]] std::string_view valueOf(const std::string& tag) const
    {
        const auto found = m_tags.find(tag);
        return found == m_tags.end() ? std::string_view() : found->second;
    }

    Result<void> finish()
    {
        for (const std::string_view tag : {"@ROOT", "@RULE", "@SYMMETRY", "@NUM_SOUPS", "@NUM_OBJECTS", "@CENSUS"}) {
            if (!m_tags.contains(lowerCase(tag)))
                return refuse(translatable("Search", "This is not a whole haul: it has no %1 line.").arg(tag));
        }
        const std::string root(valueOf("@root"));
        if (m_tags.contains("@md5") && !equalsIgnoringCase(valueOf("@md5"), md5Of(root)))
            return refuse(translatable("Search", "The root %1 does not match its @MD5 line.").arg(root));
        const std::int64_t soups = toCount(valueOf("@num_soups")).value_or(0);
        m_haul.soups = std::move(m_ranges.soups);
        if (m_haul.soups.empty())
            m_haul.soups[root].add({0, soups});
        if (m_haul.soupCount() != soups) {
            return refuse(translatable("Search", "The haul is damaged: it states %1 soups, but its ranges have %2.")
                              .arg(soups)
                              .arg(m_haul.soupCount()));
        }
        if (const std::int64_t objects = toCount(valueOf("@num_objects")).value_or(0); objects != m_objects) {
            return refuse(
                translatable("Search", "The haul is damaged or cut short: it states %1 objects, but lists %2.")
                    .arg(objects)
                    .arg(m_objects));
        }
        return checkSamples();
    }

    [[nodiscard]] Result<void> checkSamples() const
    {
        for (const auto& [code, find] : m_haul.finds) {
            for (const SoupId& sample : find.samples) {
                const auto ranges = m_haul.soups.find(sample.root);
                if (ranges == m_haul.soups.end() ||
                    ranges->second.firstShared({sample.index, sample.index + 1}).isEmpty()) {
                    return refuse(
                        translatable("Search", "The haul is damaged: soup %1 is a sample, but is not in its ranges.")
                            .arg(excerpt(sample.seed())));
                }
            }
        }
        return {};
    }

    Haul m_haul;
    Haul m_ranges; ///< Apart, because the rule may not be known yet.
    std::map<std::string, std::string_view> m_tags;
    Section m_section = Section::Header;
    std::size_t m_line = 0;
    std::int64_t m_soups = 0;
    std::int64_t m_objects = 0;
};

} // namespace

std::string catagolueName(const Rule& rule)
{
    std::string name = lowerCase(rule.name());
    std::erase(name, '/');
    const Result<Rule> again = parseRule(name);
    return again && again->family() == rule.family() ? name : rule.name();
}

std::string writeHaul(const Haul& haul)
{
    const auto used = std::ranges::find_if(haul.soups, [](const auto& ofRoot) { return ofRoot.second.count() > 0; });
    const std::string& mainRoot = (used == haul.soups.end() ? haul.soups.begin() : used)->first;
    std::string text = "@VERSION vivarium-1\n@MD5 " + md5Of(mainRoot) + "\n@ROOT " + mainRoot + "\n@RULE " +
                       catagolueName(haul.rule) + "\n@SYMMETRY " + std::string(haul.symmetry.name) + "\n@NUM_SOUPS " +
                       std::to_string(haul.soupCount()) + "\n@NUM_OBJECTS " + std::to_string(haul.objectCount()) + '\n';
    for (const auto& [root, ranges] : haul.soups) {
        for (const SoupRange& part : ranges.parts())
            text += "@RANGE " + root + ' ' + part.text() + '\n';
    }

    const std::vector<const Haul::Entry*> entries = haul.commonestFirst();
    text += "\n@CENSUS TABLE\n";
    for (const Haul::Entry* entry : entries)
        text += entry->first + ' ' + std::to_string(entry->second.count) + '\n';
    text += "\n@SAMPLE_SOUPIDS\n";
    for (const Haul::Entry* entry : entries) {
        if (entry->second.samples.empty())
            continue;
        text += entry->first;
        for (const auto& [root, index] : entry->second.samples)
            text += (root == mainRoot ? " " : ' ' + root + ':') + std::to_string(index);
        text += '\n';
    }
    return text;
}

Result<Haul> readHaul(std::string_view bytes)
{
    std::string storage;
    const Result<std::string_view> text = decodeText(bytes, storage);
    return text ? HaulReader().read(*text) : std::unexpected(text.error());
}

} // namespace vivarium::search
