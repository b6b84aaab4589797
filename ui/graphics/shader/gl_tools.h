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
/// A program for `drawEverywhere`: the fragment shader in that file, with `preamble` put before it.
[[nodiscard]] Result<std::unique_ptr<QOpenGLShaderProgram>>
buildProgram(const char* fileName, const QByteArray& preamble, const QByteArray& vertexCode = shaderText("cover.vert"));
/// The same for a compute shader. Null without OpenGL 4.3, or if the driver refuses it.
[[nodiscard]] std::unique_ptr<QOpenGLShaderProgram> buildComputeProgram(const char* fileName,
                                                                        const QByteArray& preamble);

/// A line for a preamble.
[[nodiscard]] QByteArray definition(const char* name, int value);

/// An unfiltered texture, left bound. `texels` may be null.
[[nodiscard]] GLuint makeTexture(Gl& gl, QSize size, TexelFormat format, const void* texels = nullptr);
void bindTexture(Gl& gl, int unit, GLuint texture);

/// Runs the bound program on each pixel of the viewport. Some vertex array must be bound.
void drawEverywhere(Gl& gl);

} // namespace vivarium
