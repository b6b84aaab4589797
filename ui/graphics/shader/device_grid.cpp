// Each generation is drawn from one texture into its twin, by a fragment shader that steps 128 cells with bitwise
// logic. A second pass compares the two to age the cells. Population and bounds come from a small texture of partial
// sums, so a running pattern is never read back. Where no ages are kept and there is OpenGL 4.3, a rule of range 1 with
// two states goes many generations a pass in a compute shader.

#include "ui/graphics/shader/device_grid.h"

#include "ui/graphics/shader/rule_code.h"

#include <algorithm>
#include <bit>

namespace vivarium {
namespace {

enum TextureUnit { CellsUnit, CellsBeforeUnit, FreshnessUnit, WidenedUnit };
constexpr int rowsPerSummary = 32;
constexpr int leapInvocations = 64;
constexpr int shortestLeap = 3;

/// Sets bits `first` to `last` of a texel.
void setBitRange(Gl& gl, int location, int first, int last)
{
    std::array<GLuint, 4> words{};
    for (int bit = first; bit <= last; ++bit)
        words[bit / 32] |= 1U << (bit % 32);
    gl.glUniform4uiv(location, 1, words.data());
}

} // namespace

DeviceGrid::DeviceGrid(Gl& gl, const Rule& rule, bool tracksAges)
    : m_gl(gl)
    , m_rule(rule)
    , m_grid(rule.topology().area(), rule.stateCount())
{
    const QSize size = m_grid.cellTexels(m_grid.area()).size();
    for (int i = 0; i < 2; ++i) {
        m_cells[i] = std::make_unique<WordTexture>(gl, size, m_grid.planes());
        if (tracksAges)
            m_freshness[i] = std::make_unique<WordTexture>(gl, m_grid.ageTexels(m_grid.area()).size(), 1);
    }
    rule.visit([](const NeighbourRule&) {},
               [&](const RangeRule&) { m_widened = std::make_unique<WordTexture>(gl, size + QSize(2, 0), 1); },
               [](const BlockRule&) {}, [](const TreeRule&) {});
    m_summaries = std::make_unique<WordTexture>(gl, QSize(size.width(), 1 + ((size.height() - 1) / rowsPerSummary)), 1);
}

Result<void> DeviceGrid::compile()
{
    Result<void> result = m_rule.visit([this](const NeighbourRule& rule) { return compileStepping(rule); },
                                       [this](const RangeRule& rule) { return compileStepping(rule); },
                                       [](const BlockRule&) { return Result<void>(); }, // The engine refuses these.
                                       [](const TreeRule&) { return Result<void>(); });
    if (result && m_freshness[0])
        result = build(m_age, "age.frag");
    return result ? build(m_survey, "survey.frag") : result;
}

Result<void> DeviceGrid::compileStepping(const NeighbourRule& rule)
{
    const auto buildStep = [&](Program& program, bool isOdd) {
        return build(program, "step_neighbours.frag",
                     ruleCode(rule.steppingTable(isOdd)) + shaderText("transition.glsl"));
    };
    if (!m_freshness[0] && rule.states == 2 && !m_rule.alternates()) {
        m_leap = buildComputeProgram("leap.comp", preamble() + definition("HALO", longestLeap) +
                                                      definition("INVOCATIONS", leapInvocations) +
                                                      ruleCode(rule.steppingTable(false)));
        if (m_leap)
            setUp(*m_leap);
    }
    const Result<void> even = buildStep(m_evenStep, false);
    return even && m_rule.alternates() ? buildStep(m_oddStep, true) : even;
}

Result<void> DeviceGrid::compileStepping(const RangeRule& rule)
{
    std::vector<GLint> reach;
    for (int dy = -rule.range; dy <= rule.range; ++dy)
        reach.push_back(rule.reach(dy));
    for (int parity = 0; parity < (m_rule.alternates() ? 2 : 1); ++parity) {
        Program& program = parity == 0 ? m_evenStep : m_oddStep;
        const QByteArray code = ruleCode(rule, parity == 1) + shaderText("transition.glsl");
        if (Result<void> built = build(program, "step_range.frag", code); !built)
            return built;
        program->setUniformValueArray("reach", reach.data(), static_cast<int>(reach.size()));
    }
    return build(m_widen, "widen.frag");
}

QByteArray DeviceGrid::preamble() const
{
    const bool wraps = m_rule.topology().shape == Topology::Shape::Torus;
    return definition("PLANES", m_grid.planes()) + definition("STATES", m_rule.stateCount()) +
           definition("WRAPS", wraps) + shaderText("grid.glsl");
}

Result<void> DeviceGrid::build(Program& program, const char* name, const QByteArray& code)
{
    auto built = buildProgram(name, preamble() + code);
    if (!built)
        return std::unexpected(built.error());
    program = std::move(*built);
    setUp(*program);
    return {};
}

/// Leaves the program bound, with every uniform set that depends only on the grid.
void DeviceGrid::setUp(QOpenGLShaderProgram& program)
{
    program.bind();
    program.setUniformValue("cells", CellsUnit);
    program.setUniformValue("cellsBefore", CellsBeforeUnit);
    program.setUniformValue("freshness", FreshnessUnit);
    program.setUniformValue("widened", WidenedUnit);

    const QPoint lastTexel = m_cells[0]->area().bottomRight();
    const auto width = static_cast<int>(m_grid.area().width);
    const auto first = static_cast<int>(m_grid.area().x - m_grid.origin().x);
    const int last = (first + width - 1) % PackedGrid::cellsPerTexel;
    m_gl.glUniform2i(program.uniformLocation("lastTexel"), lastTexel.x(), lastTexel.y());
    program.setUniformValue("firstColumn", first);
    program.setUniformValue("width", width);
    setBitRange(m_gl, program.uniformLocation("firstMask"), first, PackedGrid::cellsPerTexel - 1);
    setBitRange(m_gl, program.uniformLocation("lastMask"), 0, last);
    setBitRange(m_gl, program.uniformLocation("firstCell"), first, first);
    setBitRange(m_gl, program.uniformLocation("lastCell"), last, last);
}

void DeviceGrid::write(const Pattern& pattern, const Ages* ages)
{
    m_cells[0]->write(m_grid.packCells(pattern));
    if (m_freshness[0])
        m_freshness[0]->write(m_grid.packAges(ages ? *ages : Ages::newborn(pattern)));
}

void DeviceGrid::apply(std::span<const Cell> cells)
{
    if (cells.empty())
        return;
    Rect touched;
    for (const Cell& cell : cells)
        touched = touched.united(Rect::spanning(cell.position, cell.position));

    const Texels before = m_cells[0]->read(m_grid.cellTexels(touched));
    Texels after = before;
    for (const Cell& cell : cells)
        m_grid.setState(after, cell.position, cell.state);
    m_cells[0]->write(after);
    if (!m_freshness[0])
        return;

    Texels freshness = m_freshness[0]->read(m_grid.ageTexels(touched));
    for (const Cell& cell : cells) {
        const State state = m_grid.stateAt(after, cell.position);
        if (state != m_grid.stateAt(before, cell.position))
            m_grid.setAge(freshness, cell.position, state != 0 ? 1 : maxAge);
    }
    m_freshness[0]->write(freshness);
}

Pattern DeviceGrid::pattern() const
{
    return m_grid.unpackCells(m_cells[0]->read(m_cells[0]->area()));
}

std::optional<Ages> DeviceGrid::ages() const
{
    if (!m_freshness[0])
        return std::nullopt;
    return m_grid.unpackAges(m_freshness[0]->read(m_freshness[0]->area()));
}

void DeviceGrid::advance(std::int64_t generations, bool startsOdd)
{
    constexpr int rowsPerGroup = (4 * leapInvocations) - (2 * longestLeap);
    const QSize texels = m_cells[0]->area().size();
    while (m_leap && generations >= shortestLeap) {
        const auto leap = static_cast<int>(std::min<std::int64_t>(generations, longestLeap));
        m_cells[0]->bindTo(CellsUnit);
        m_leap->bind();
        m_leap->setUniformValue("generations", leap);
        m_cells[1]->compute({texels.width(), (texels.height() + rowsPerGroup - 1) / rowsPerGroup});
        std::swap(m_cells[0], m_cells[1]);
        generations -= leap;
    }
    for (std::int64_t done = 0; done < generations; ++done)
        step(startsOdd != (done % 2 == 1));
}

void DeviceGrid::step(bool isOddGeneration)
{
    m_cells[0]->bindTo(CellsUnit);
    if (m_widened) {
        m_widen->bind();
        m_widened->draw();
        m_widened->bindTo(WidenedUnit);
    }
    (isOddGeneration && m_oddStep ? m_oddStep : m_evenStep)->bind();
    m_cells[1]->draw();
    std::swap(m_cells[0], m_cells[1]);
    if (!m_freshness[0])
        return;

    m_cells[0]->bindTo(CellsUnit);
    m_cells[1]->bindTo(CellsBeforeUnit);
    m_freshness[0]->bindTo(FreshnessUnit);
    m_age->bind();
    m_freshness[1]->draw();
    std::swap(m_freshness[0], m_freshness[1]);
}

DeviceGrid::Survey DeviceGrid::survey()
{
    m_cells[0]->bindTo(CellsUnit);
    m_survey->bind();
    m_summaries->draw();
    const Texels summaries = m_summaries->read(m_summaries->area());

    Survey survey;
    for (int y = 0; y < summaries.area.height(); ++y) {
        for (int x = 0; x < summaries.area.width(); ++x) {
            const auto summary = std::span(summaries.words).subspan(summaries.indexOf(4 * x, y), 4);
            if (summary[0] == 0)
                continue;
            const Point corner = m_grid.origin() + Point{x * PackedGrid::cellsPerTexel, y * rowsPerSummary};
            const Point first{summary[2], std::countr_zero(summary[1])};
            const Point last{summary[3], rowsPerSummary - 1 - std::countl_zero(summary[1])};
            survey.population += summary[0];
            survey.bounds = survey.bounds.united(Rect::spanning(corner + first, corner + last));
        }
    }
    return survey;
}

Result<void> DeviceGrid::drawSamples(const Viewport& viewport)
{
    m_gl.glViewport(0, 0, viewport.width, viewport.height);
    m_gl.glClearColor(0, 1, 0, 0);
    m_gl.glClear(GL_COLOR_BUFFER_BIT);
    const Rect seen = cellsIn(viewport);
    const Rect drawn = seen.intersected(m_grid.area());
    if (drawn.isEmpty())
        return {};

    const int shift = viewport.shift;
    Program& program = m_sample[shift];
    if (!program) {
        const QByteArray switches = definition("SHIFT", shift) + definition("AGES", m_freshness[0] != nullptr);
        if (Result<void> built = build(program, "sample.frag", switches); !built)
            return built;
    }
    program->bind();
    const Point start = seen.topLeft() - m_grid.origin();
    m_gl.glUniform2i(program->uniformLocation("start"), static_cast<GLint>(start.x), static_cast<GLint>(start.y));
    m_cells[0]->bindTo(CellsUnit);
    if (m_freshness[0])
        m_freshness[0]->bindTo(FreshnessUnit);

    const auto sampleOf = [&](Point cell) {
        return QPoint(static_cast<int>((cell.x - seen.x) >> shift), static_cast<int>((cell.y - seen.y) >> shift));
    };
    const QRect samples(sampleOf(drawn.topLeft()), sampleOf({drawn.right() - 1, drawn.bottom() - 1}));
    m_gl.glViewport(samples.x(), samples.y(), samples.width(), samples.height());
    drawEverywhere(m_gl);
    return {};
}

} // namespace vivarium
