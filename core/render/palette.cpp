#include "core/render/palette.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numbers>
#include <utility>

namespace vivarium {
namespace {

constexpr Colour opaque = 0xFF000000;
constexpr Colour night = 0xFF0A0A0F;
constexpr Colour paper = 0xFFFAF8F2;
constexpr Colour plainAmber = 0xFFE8A040;
constexpr Colour newbornAmber = 0xFFE6A03C;
constexpr Colour oldTeal = 0xFF3CB4C8;
constexpr Colour newbornYellow = 0xFFFFE65A;
constexpr Colour oldBlue = 0xFF2D69DC;
constexpr int fullAge = 80;

double channelOf(Colour colour, int channel)
{
    return (colour >> (16 - (8 * channel))) & 0xFF;
}

/// `level(channel)` runs from 0 to 255, for red, green and blue.
template <typename Level>
Colour colourFrom(const Level& level)
{
    Colour colour = 0xFF;
    for (int channel = 0; channel < 3; ++channel)
        colour = (colour << 8) | static_cast<Colour>(std::lround(std::fmin(std::fmax(level(channel), 0.0), 255.0)));
    return colour;
}

/// Takes a whole `step` of `steps`, so that exact halves stay exact and round up.
Colour between(Colour from, Colour to, int step, int steps)
{
    return colourFrom([&](int channel) {
        return ((channelOf(from, channel) * (steps - step)) + (channelOf(to, channel) * step)) / steps;
    });
}

Colour along(const CosinePalette& palette, double t)
{
    return colourFrom([&](int channel) {
        const double angle = 2 * std::numbers::pi * ((palette.frequency[channel] * t) + palette.phase[channel]);
        return 255 * (palette.offset[channel] + (palette.amplitude[channel] * std::cos(angle)));
    });
}

/// The colours of a look as they are on the dark background.
class Colouring {
public:
    Colouring(const Look& look, const Rule& rule)
        : m_look(look)
        , m_rule(rule)
        , m_states(rule.stateCount())
    {
    }

    /// Only state 1 ages, and not under a rule table, whose states mean different things.
    [[nodiscard]] bool ages(int state) const { return state == 1 && (m_rule.decays() || m_states == 2); }

    [[nodiscard]] Colour ofAge(int age) const
    {
        age = std::min(age, fullAge);
        switch (m_look.scheme) {
        case Scheme::Age:
            return between(newbornAmber, oldTeal, age, fullAge);
        case Scheme::Cosine:
            return along(m_look.cosine, static_cast<double>(age) / fullAge);
        case Scheme::ColourBlind:
            return between(newbornYellow, oldBlue, age, fullAge);
        case Scheme::Own:
            return between(m_look.young, m_look.old, age, fullAge);
        case Scheme::Plain:
        case Scheme::State:
            break;
        }
        return ofState(1);
    }

    [[nodiscard]] Colour ofState(int state) const
    {
        const int last = std::max(m_states - 1, state);
        if (m_look.scheme == Scheme::Cosine)
            return along(m_look.cosine, static_cast<double>(state - 1) / std::max(last - 1, 1));
        if (m_look.scheme == Scheme::ColourBlind)
            return safeColour(state, last);
        if (m_look.scheme == Scheme::Own && (ages(state) || m_rule.decays()))
            return between(m_look.young, m_look.old, state - 1, std::max(last - 1, 1));
        if (!m_rule.decays())
            return ownColour(state).value_or(state == 1 ? plainAmber : distinctColour(state));
        if (state == 1)
            return plainAmber;
        if (m_look.scheme == Scheme::Plain)
            return between(plainAmber, night, last + (2 * (state - 1)), 4 * last);
        // Dying cells cool from red to indigo.
        return between(0xFFD2465A, 0xFF3C3287, state - 2, std::max(last - 2, 1));
    }

private:
    [[nodiscard]] std::optional<Colour> ownColour(int state) const
    {
        const std::optional<std::uint32_t> given = m_rule.colourOf(static_cast<State>(state));
        if (!given)
            return std::nullopt;
        // A rule may have been coloured for a white background.
        const Colour colour = opaque | *given;
        const bool isHidden =
            std::ranges::all_of(std::array{0, 1, 2}, [&](int c) { return channelOf(colour, c) < 40; });
        const bool isInk = !m_look.isOnLight() && brightnessOf(m_rule.colourOf(0).value_or(0)) > 0.5;
        return isHidden ? between(colour, paper, isInk ? 3 : 1, 4) : colour;
    }

    /// Steps of the golden angle round the hues keep neighbouring states apart.
    [[nodiscard]] static Colour distinctColour(int state)
    {
        return along({.frequency = {1, 1, 1}}, 0.1 + ((state - 1) * (2 - std::numbers::phi)));
    }

    [[nodiscard]] Colour safeColour(int state, int last) const
    {
        // Okabe and Ito's set, which stays distinct under each common kind of colour blindness.
        constexpr std::array<Colour, 7> distinct{0xFFF0E442, 0xFF0072B2, 0xFFD55E00, 0xFF56B4E9,
                                                 0xFF009E73, 0xFFCC79A7, 0xFFE69F00};
        if (!m_rule.decays() && std::cmp_less_equal(last, distinct.size()))
            return distinct[state - 1];
        return state == 1 ? newbornYellow : between(0xFF96A0B4, 0xFF28375F, state - 2, std::max(last - 2, 1));
    }

    const Look& m_look;
    const Rule& m_rule;
    int m_states;
};

/// Bright colours would wash out on a light background. A grey darkens, but a hue deepens, since dark amber is mud.
Colour onPaper(Colour colour)
{
    const auto [least, most] = std::minmax({channelOf(colour, 0), channelOf(colour, 1), channelOf(colour, 2)});
    const double vividness = std::min(1.5 * (most - least) / std::max(most, 1.0), 1.0);
    const double white = 0.9 * least;
    const double depth = (1 - (0.5 * std::max(brightnessOf(colour) - 0.58, 0.0))) * most / std::max(most - white, 1.0);
    return colourFrom([&](int channel) {
        const double level = channelOf(colour, channel);
        const double shade = channel == 0 ? 1 : 0.84;
        return std::lerp(level * (1 - (0.4 * brightnessOf(colour))), (level - white) * depth * shade, vividness);
    });
}

} // namespace

/// Keeps the size that was last asked for.
struct Palette::IconCache {
    std::shared_ptr<const StateIcons> icons;
    int states = 2;
    std::mutex mutex;
    std::shared_ptr<const IconSheet> sheet;
};

Palette::Palette(const Look& look, const Rule& rule)
    : m_showsBlocks(rule.hasBlocks())
    , m_shape(look.shape == CellShape::Gapless && (look.hasGridLines || m_showsBlocks) ? CellShape::Square : look.shape)
    , m_glow(std::clamp(look.glow, 0, Look::maxGlow) * 256 / Look::maxGlow)
{
    if (look.hasIcons && rule.icons() && rule.tiling() == Tiling::Square) {
        m_icons = std::make_shared<IconCache>();
        m_icons->icons = rule.icons();
        m_icons->states = rule.stateCount();
    }
    const Colour ground = look.background.value_or(look.isLight ? paper : night);
    const Colour ink = look.isOnLight() ? 0xFF3C3C50 : 0xFFB4B9D7;
    m_gap = look.hasGridLines ? between(ground, ink, 12, 100) : ground;
    m_majorGap = m_showsBlocks || (look.hasGridLines && look.hasMajorLines) ? between(ground, ink, 26, 100) : m_gap;
    m_outside = between(ground, ink, look.hasFrame ? 14 : 0, 100);
    m_edge = between(ground, ink, look.hasFrame ? 50 : 0, 100);

    const Colouring colouring(look, rule);
    const bool isAsChosen = look.scheme == Scheme::Own && (rule.decays() || rule.stateCount() == 2);
    const auto themed = [&](Colour colour) { return look.isOnLight() && !isAsChosen ? onPaper(colour) : colour; };
    m_table.assign(std::size_t{256} * ageCount, ground);
    for (int state = 1; state < 256; ++state) {
        const auto row = std::span(m_table).subspan(state * ageCount, ageCount);
        // A trail is dim on a dark ground, so it must be pale on a light one.
        const bool isPale = look.isOnLight() && rule.annotated() != nullptr && state == 2;
        std::ranges::fill(row,
                          isPale ? between(ground, colouring.ofState(state), 1, 5) : themed(colouring.ofState(state)));
        for (int age = 1; colouring.ages(state) && age <= maxAge; ++age)
            row[age] = themed(colouring.ofAge(age));
    }

    const int trail = std::clamp(look.trail, 0, Look::maxTrail);
    const Colour fresh = look.trailColour.value_or(look.scheme == Scheme::Age ? 0xFF7850B4 : colour(1, fullAge));
    for (int age = 1; age <= trail; ++age)
        m_table[age] = between(ground, fresh, 2 * (trail + 1 - age), 5 * trail);
}

std::shared_ptr<const IconSheet> Palette::icons(int cellSize) const
{
    if (!m_icons || cellSize < IconSheet::leastCell)
        return nullptr;
    const std::scoped_lock lock(m_icons->mutex);
    if (!m_icons->sheet || m_icons->sheet->side != cellSize - 1)
        m_icons->sheet = std::make_shared<const IconSheet>(*m_icons->icons, m_icons->states, cellSize - 1);
    return m_icons->sheet;
}

} // namespace vivarium
