#pragma once

#include "core/base/result.h"

#include <QOpenGLFunctions_3_3_Core>
#include <QOpenGLShaderProgram>
#include <QSize>

#include <memory>

// What the view and the shader engine both need of OpenGL. All of it acts on the current context.

namespace vivarium {

using Gl = QOpenGLFunctions_3_3_Core;

struct TexelFormat {
    GLint internal;
    GLenum layout;
    GLenum type;
};

inline constexpr TexelFormat sampleTexels{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};

/// A file of resources/shaders.
[[nodiscard]] QByteArray shaderText(const char* fileName);
/// The fragment shader in that file, with `preamble` put before it, that `drawEverywhere` runs.
[[nodiscard]] Result<std::unique_ptr<QOpenGLShaderProgram>> buildProgram(const char* fileName,
                                                                         const QByteArray& preamble = {});

/// An unfiltered texture, left bound. `texels` may be null.
[[nodiscard]] GLuint makeTexture(Gl& gl, QSize size, TexelFormat format, const void* texels = nullptr);
void bindTexture(Gl& gl, int unit, GLuint texture);

/// Runs the bound program on each pixel of the viewport. Some vertex array must be bound.
void drawEverywhere(Gl& gl);

} // namespace vivarium
