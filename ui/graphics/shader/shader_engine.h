#pragma once

#include "core/engines/engine.h"
#include "ui/graphics/shader/device_grid.h"
#include "ui/graphics/shader/picture_pool.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace vivarium {

/// Steps a torus or a dead-edged grid on the graphics device, in a context of its own in the application's share
/// group. It belongs to the thread that made it.
class ShaderEngine : public Engine {
public:
    ShaderEngine(std::shared_ptr<QOffscreenSurface> surface, const EngineOptions& options);
    ~ShaderEngine() override;

    /// Makes the context. It must succeed before any other call.
    [[nodiscard]] Result<void> start();

    [[nodiscard]] EngineKind kind() const override { return EngineKind::Shader; }
    [[nodiscard]] Result<void> load(const World& world, const Ages* ages) override;
    [[nodiscard]] Result<void> apply(std::span<const Cell> cells) override;
    [[nodiscard]] Result<void> advance(const BigInt& generations, const Interrupt& interrupt) override;

    [[nodiscard]] BigInt generation() const override { return m_generation; }
    [[nodiscard]] BigInt population() override;
    [[nodiscard]] std::optional<BigRect> bounds() override;
    [[nodiscard]] Result<Pattern> snapshot() override;
    [[nodiscard]] std::optional<Ages> ages() override;
    [[nodiscard]] Raster render(const Viewport& viewport) override;

private:
    using Seconds = std::chrono::duration<double>;

    [[nodiscard]] Result<void> checkFit(const Rule& rule) const;
    [[nodiscard]] bool makeCurrent();
    [[nodiscard]] bool isUsable();
    /// Whether the device has done all that it was asked.
    [[nodiscard]] Result<void> outcome();
    void updateSurvey();

    std::shared_ptr<QOffscreenSurface> m_surface;
    EngineOptions m_options;
    QOpenGLContext m_context;
    Gl m_gl;
    GLint m_maxTextureSide = 0;
    GLuint m_pictureFramebuffer = 0;
    bool m_isLost = false;

    PicturePool m_pictures;
    std::optional<DeviceGrid> m_grid;
    std::optional<DeviceGrid::Survey> m_survey;
    BigInt m_generation;
    Seconds m_generationTime{};
};

} // namespace vivarium
