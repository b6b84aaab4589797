#pragma once

#include "core/render/raster.h"
#include "core/rules/rule.h"
#include "ui/graphics/shader/word_texture.h"

#include <array>
#include <optional>

namespace vivarium {

/// A finite grid in textures, with the shaders of its rule. Its context must be current for every call.
class DeviceGrid {
public:
    static constexpr int maxRange = 32;
    static constexpr int maxShift = 5;
    static constexpr int longestLeap = 16;

    struct Survey {
        std::int64_t population = 0;
        Rect bounds;
    };

    /// The rule is a NeighbourRule or a RangeRule of centred rows, on a plane or an unshifted torus.
    DeviceGrid(Gl& gl, const Rule& rule, bool tracksAges);

    [[nodiscard]] const Rule& rule() const { return m_rule; }

    /// Must succeed before anything steps.
    [[nodiscard]] Result<void> compile();

    void write(const Pattern& pattern, const Ages* ages);
    void apply(std::span<const Cell> cells);
    [[nodiscard]] Pattern pattern() const;
    [[nodiscard]] std::optional<Ages> ages() const;

    /// Queues them.
    void advance(std::int64_t generations, bool startsOdd);
    /// Whether it steps many generations in one pass.
    [[nodiscard]] bool leaps() const { return m_leap != nullptr; }
    [[nodiscard]] Survey survey();
    /// Queues the drawing of a viewport's samples into the bound framebuffer. Its shift is at most `maxShift`.
    [[nodiscard]] Result<void> drawSamples(const Viewport& viewport);

private:
    using Program = std::unique_ptr<QOpenGLShaderProgram>;
    /// The present, and then room for the next generation.
    using PingPong = std::array<std::unique_ptr<WordTexture>, 2>;

    [[nodiscard]] Result<void> build(Program& program, const char* name, const QByteArray& code = {});
    [[nodiscard]] QByteArray preamble() const;
    void setUp(QOpenGLShaderProgram& program);
    void step(bool isOddGeneration);
    [[nodiscard]] Result<void> compileStepping(const NeighbourRule& rule);
    [[nodiscard]] Result<void> compileStepping(const RangeRule& rule);

    Gl& m_gl;
    Rule m_rule;
    PackedGrid m_grid;
    PingPong m_cells;
    PingPong m_freshness;
    std::unique_ptr<WordTexture> m_widened;
    std::unique_ptr<WordTexture> m_summaries;
    Program m_evenStep;
    Program m_oddStep;
    Program m_leap;
    Program m_widen;
    Program m_age;
    Program m_survey;
    std::array<Program, maxShift + 1> m_sample;
};

} // namespace vivarium
