#include "core/search/haul.h"

#include "core/base/text.h"

#include <algorithm>
#include <charconv>
#include <tuple>

namespace vivarium::search {

namespace {

/// Soups of `root` that `longerRoot` has too, in its `ranges`. Soup 5 of "k_a1" is soup 15 of "k_a".
SoupRange sharedSoups(std::string_view root, const SoupRanges& soups, std::string_view longerRoot,
                      const SoupRanges& ranges)
{
    if (!longerRoot.starts_with(root))
        return {};
    const std::string_view digits = longerRoot.substr(root.size());
    std::int64_t lead = 0;
    if (digits.starts_with('0') || !std::ranges::all_of(digits, isDecimalDigit) ||
        (!digits.empty() && std::from_chars(digits.data(), digits.data() + digits.size(), lead).ec != std::errc{}))
        return {};
    for (const SoupRange& part : ranges.parts()) {
        if (digits.empty()) {
            if (const SoupRange shared = soups.firstShared(part); !shared.isEmpty())
                return shared;
            continue;
        }
        for (std::int64_t end = 10; lead < soupLimit / end; end *= 10) {
            const SoupRange ofThatLength{std::max(part.first, end == 10 ? 0 : end / 10), std::min(part.end, end)};
            const SoupRange renamed{(lead * end) + ofThatLength.first, (lead * end) + ofThatLength.end};
            if (const SoupRange shared = soups.firstShared(renamed); !shared.isEmpty())
                return shared;
        }
    }
    return {};
}

Result<void> checkNoneShared(const Haul& one, const Haul& other)
{
    for (const auto& [root, soups] : one.soups) {
        for (auto longer = other.soups.lower_bound(root);
             longer != other.soups.end() && longer->first.starts_with(root); ++longer) {
            if (const SoupRange shared = sharedSoups(root, soups, longer->first, longer->second); !shared.isEmpty()) {
                return fail(
                    ErrorCode::BadInput,
                    translatable("Search", "Soups %1 of root %2 would be counted twice.").arg(shared.text()).arg(root));
            }
        }
    }
    return {};
}

} // namespace

void Find::addSamples(std::span<const SoupId> more)
{
    for (const SoupId& sample : more) {
        const auto place = std::ranges::lower_bound(samples, sample);
        if (place == samples.end() || *place != sample)
            samples.insert(place, sample);
        if (samples.size() > mostSamples)
            samples.pop_back();
    }
}

std::int64_t Haul::soupCount() const
{
    std::int64_t count = 0;
    for (const auto& [root, ranges] : soups)
        count += ranges.count();
    return count;
}

std::int64_t Haul::objectCount() const
{
    std::int64_t count = 0;
    for (const auto& [code, find] : finds)
        count += find.count;
    return count;
}

std::vector<const Haul::Entry*> Haul::commonestFirst() const
{
    std::vector<const Entry*> entries;
    entries.reserve(finds.size());
    for (const Entry& entry : finds)
        entries.push_back(&entry);
    std::ranges::sort(entries, [](const Entry* a, const Entry* b) {
        return std::tie(b->second.count, a->first) < std::tie(a->second.count, b->first);
    });
    return entries;
}

bool Haul::mostlyExplodes() const
{
    constexpr std::int64_t fewestToTell = 8;
    const auto pathological = finds.find("PATHOLOGICAL");
    std::int64_t unsettled = pathological == finds.end() ? 0 : pathological->second.count;
    for (auto growth = finds.lower_bound("zz_"); growth != finds.end(); ++growth)
        unsettled += growth->second.count;
    return unsettled >= fewestToTell && 2 * unsettled > soupCount();
}

Result<void> Haul::checkSameKind(const Haul& other) const
{
    if (rule.family() != other.rule.family()) {
        return fail(ErrorCode::BadInput,
                    translatable("Search", "The rules differ: %1 and %2.").arg(rule.name()).arg(other.rule.name()));
    }
    if (symmetry != other.symmetry) {
        return fail(
            ErrorCode::BadInput,
            translatable("Search", "The symmetries differ: %1 and %2.").arg(symmetry.name).arg(other.symmetry.name));
    }
    return {};
}

Result<void> Haul::add(const Haul& other)
{
    for (const Result<void>& fits :
         {checkSameKind(other), checkNoneShared(*this, other), checkNoneShared(other, *this)}) {
        if (!fits)
            return fits;
    }

    for (const auto& [root, ranges] : other.soups) {
        SoupRanges& own = soups[root];
        for (const SoupRange& part : ranges.parts())
            own.add(part);
    }
    for (const auto& [code, find] : other.finds) {
        Find& own = finds[code];
        own.count += find.count;
        own.addSamples(find.samples);
    }
    return {};
}

Result<void> checkCountable(std::int64_t count)
{
    if (count <= soupLimit)
        return {};
    return fail(ErrorCode::OverLimit, translatable("Search", "The counts are too large."));
}

bool Haul::covers(const Haul& other) const
{
    return checkSameKind(other) && std::ranges::all_of(other.soups, [this](const auto& ofRoot) {
               const auto own = soups.find(ofRoot.first);
               return std::ranges::all_of(ofRoot.second.parts(), [&](SoupRange part) {
                   return own != soups.end() && own->second.firstMissing(part).isEmpty();
               });
           });
}

} // namespace vivarium::search
