#include "ui/canvas/view/gl_view.h"

#include "ui/graphics/shader/gl_support.h"
#include "ui/graphics/shader/texture_picture.h"

#include <QOpenGLContext>
#include <QVector3D>

namespace vivarium {
namespace {

constexpr TexelFormat colourTexels{GL_RGBA8, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV};

QVector3D channelsOf(Colour colour)
{
    return {static_cast<float>(qRed(colour)), static_cast<float>(qGreen(colour)), static_cast<float>(qBlue(colour))};
}

/// `area` has y downwards, in a view of that height.
void clipTo(Gl& gl, const Rect& area, int viewHeight)
{
    gl.glScissor(static_cast<GLint>(area.x), static_cast<GLint>(viewHeight - area.bottom()),
                 static_cast<GLsizei>(area.width), static_cast<GLsizei>(area.height));
}

void clearTo(Gl& gl, Colour colour)
{
    const QVector3D channels = channelsOf(colour) / 255;
    gl.glClearColor(channels.x(), channels.y(), channels.z(), 1);
    gl.glClear(GL_COLOR_BUFFER_BIT);
}

} // namespace

GlView::GlView(const Scene& scene, QWidget* parent)
    : QOpenGLWidget(parent)
    , m_scene(scene)
{
    setFormat(glFormat());
    // Every pixel is drawn each time, so Qt need not clear them first.
    setUpdateBehavior(PartialUpdate);
}

GlView::~GlView()
{
    releaseGl();
}

void GlView::paletteChanged()
{
    m_isPaletteStale = true;
    update();
}

void GlView::rasterChanged()
{
    // Qt may have seen a reset first, and then it paints no more.
    if (m_gl && !context()->isValid())
        emit failed();
    m_isRasterStale = true;
    update();
}

void GlView::initializeGL()
{
    m_gl = std::make_unique<Gl>();
    if (!m_gl->initializeOpenGLFunctions()) {
        m_gl.reset();
        emit failed();
        return;
    }
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GlView::releaseGl);
    m_gl->glGenVertexArrays(1, &m_vertexArray);
    m_paletteTexture = makeTexture(*m_gl, {Palette::ageCount, 256}, colourTexels);
    m_samplesSize = {1, 1};
    m_samplesTexture = makeTexture(*m_gl, m_samplesSize, sampleTexels);
    m_isPaletteStale = m_isRasterStale = true;
}

void GlView::releaseGl()
{
    if (!m_gl)
        return;
    disconnect(context(), nullptr, this, nullptr);
    makeCurrent();
    holdUntilDrawn(nullptr);
    m_programs = {};
    uploadIcons(nullptr);
    m_gl->glDeleteTextures(1, &m_paletteTexture);
    m_gl->glDeleteTextures(1, &m_samplesTexture);
    m_gl->glDeleteVertexArrays(1, &m_vertexArray);
    m_gl.reset();
    doneCurrent();
}

void GlView::paintGL()
{
    if (!m_gl)
        return;
    const Layout layout(m_scene.camera, m_scene.rule.topology(), m_scene.raster, m_scene.palette);
    uploadIcons(m_scene.palette.icons(layout.lattice.cellPixels()));
    QOpenGLShaderProgram* program = hasLostDevice() ? nullptr : programFor(layout);
    if (!program) {
        emit failed();
        return;
    }

    const QSize pixels = size() * devicePixelRatio();
    const Rect view{0, 0, pixels.width(), pixels.height()};
    const Rect inside = layout.gridPixels.intersected(view);
    m_gl->glViewport(0, 0, pixels.width(), pixels.height());
    m_gl->glDisable(GL_BLEND);
    m_gl->glDisable(GL_DITHER);
    if (inside != view)
        clearTo(*m_gl, m_scene.palette.outside());
    m_gl->glEnable(GL_SCISSOR_TEST);
    if (inside != view) {
        clipTo(*m_gl, layout.gridPixels.grown(1), pixels.height());
        clearTo(*m_gl, m_scene.palette.edge());
    }
    if (!inside.isEmpty()) {
        clipTo(*m_gl, inside, pixels.height());
        uploadPalette();
        bindTexture(*m_gl, 2, m_iconsTexture);
        bindTexture(*m_gl, 0, samplesTexture());
        program->bind();
        setUniforms(*program, layout, pixels.height());
        m_gl->glBindVertexArray(m_vertexArray);
        drawEverywhere(*m_gl);
        holdUntilDrawn(m_scene.raster.device);
    }
    m_gl->glDisable(GL_SCISSOR_TEST);
}

void GlView::uploadPalette()
{
    bindTexture(*m_gl, 1, m_paletteTexture);
    if (std::exchange(m_isPaletteStale, false)) {
        m_gl->glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, Palette::ageCount, 256, colourTexels.layout, colourTexels.type,
                              m_scene.palette.table().data());
    }
}

void GlView::uploadIcons(std::shared_ptr<const IconSheet> icons)
{
    if (icons == m_icons)
        return;
    m_icons = std::move(icons);
    m_gl->glDeleteTextures(1, &m_iconsTexture);
    m_iconsTexture =
        m_icons ? makeTexture(*m_gl, {m_icons->width(), m_icons->height()}, colourTexels, m_icons->pixels.data()) : 0;
}

GLuint GlView::samplesTexture()
{
    const Raster& raster = m_scene.raster;
    if (const auto* picture = dynamic_cast<const TexturePicture*>(raster.device.get()))
        return picture->texture();
    if (std::exchange(m_isRasterStale, false) && !raster.samples.empty()) {
        bindTexture(*m_gl, 0, m_samplesTexture);
        const QSize size(raster.viewport.width, raster.viewport.height);
        if (size == m_samplesSize) {
            m_gl->glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width(), size.height(), sampleTexels.layout,
                                  sampleTexels.type, raster.samples.data());
        } else {
            m_gl->glDeleteTextures(1, &m_samplesTexture);
            m_samplesTexture = makeTexture(*m_gl, size, sampleTexels, raster.samples.data());
            m_samplesSize = size;
        }
    }
    return m_samplesTexture;
}

QOpenGLShaderProgram* GlView::programFor(const Layout& layout)
{
    const Lattice& lattice = layout.lattice;
    const bool isShaded = m_scene.raster.viewport.shift > 0;
    auto& program = m_programs[(32 * std::to_underlying(lattice.tiling)) + (layout.glow > 0 ? 16 : 0) +
                               (8 * layout.isRound) + (m_icons ? 4 : 0) + (2 * isShaded) + lattice.hasGaps()];
    if (!program) {
        const QByteArray scene = shaderText("scene.glsl");
        const QByteArray switches =
            definition("SHADED", isShaded) + definition("HEXAGONAL", lattice.tiling == Tiling::Hexagonal) +
            definition("GAPS", lattice.hasGaps()) + definition("FAINTEST", Palette::faintest) +
            definition("TRIANGULAR", lattice.tiling == Tiling::Triangular) + definition("ICONS", m_icons != nullptr) +
            definition("ROUND", layout.isRound) + definition("GLOW", layout.glow > 0) +
            definition("ICON_COLUMNS", IconSheet::columns);
        program = buildProgram("view.frag", switches + scene, scene + shaderText("view.vert")).value_or(nullptr);
    }
    return program.get();
}

void GlView::setUniforms(QOpenGLShaderProgram& program, const Layout& layout, int viewHeight)
{
    const auto setPair = [&](const char* name, std::int64_t x, std::int64_t y) {
        m_gl->glUniform2i(program.uniformLocation(name), static_cast<GLint>(x), static_cast<GLint>(y));
    };
    const Raster& raster = m_scene.raster;
    const bool isBlank = raster.samples.empty() && !raster.device;
    program.setUniformValue("samples", 0);
    program.setUniformValue("palette", 1);
    program.setUniformValue("icons", 2);
    setPair("given.rasterSize", isBlank ? 0 : raster.viewport.width, raster.viewport.height);
    setPair("given.rasterOffset", layout.rasterOffset.x, layout.rasterOffset.y);
    program.setUniformValue("given.finer", layout.finer);
    program.setUniformValue("given.coarser", layout.coarser);
    program.setUniformValue("given.ageScale", raster.hasAges ? 255.0F : 0.0F);

    const Lattice& lattice = layout.lattice;
    setPair("given.firstPixel", lattice.offsetX, lattice.offsetY + ((viewHeight - 1) * lattice.grain));
    program.setUniformValue("given.grain", lattice.grain);
    program.setUniformValue("given.glow", layout.glow);
    setPair("given.cellSize", lattice.cellWidth, lattice.cellHeight);
    program.setUniformValue("given.perCell", 1.0F / static_cast<float>(lattice.cellWidth),
                            1.0F / static_cast<float>(lattice.cellHeight));
    setPair("given.gridStart", layout.grid.x, layout.grid.y);
    setPair("given.gridEnd", layout.grid.right(), layout.grid.bottom());
    setPair("given.majorPhase", layout.majorPhase.x, layout.majorPhase.y);
    program.setUniformValue("given.majorSpacing", layout.majorSpacing);
    program.setUniformValue("given.perMajor", 1.0F / static_cast<float>(layout.majorSpacing));
    program.setUniformValue("given.iconCount", m_icons ? m_icons->count : 0);
    program.setUniformValue("given.iconTint", m_icons && m_icons->isTinted ? 1.0F : 0.0F);

    const Palette& colours = m_scene.palette;
    program.setUniformValue("given.background", channelsOf(colours.background()));
    program.setUniformValue("given.gap", channelsOf(colours.gap()));
    program.setUniformValue("given.majorGap", channelsOf(colours.majorGap()));
    program.setUniformValue("given.outside", channelsOf(colours.outside()));
}

/// The engine reuses a picture's texture as soon as nobody holds it, but the device may draw from it much later.
void GlView::holdUntilDrawn(std::shared_ptr<const DevicePicture> picture)
{
    if (m_drawn) {
        constexpr GLuint64 oneSecond = 1'000'000'000;
        m_gl->glClientWaitSync(m_drawn, GL_SYNC_FLUSH_COMMANDS_BIT, oneSecond);
        m_gl->glDeleteSync(m_drawn);
    }
    m_drawn = picture ? m_gl->glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0) : nullptr;
    m_drawnPicture = std::move(picture);
}

} // namespace vivarium
