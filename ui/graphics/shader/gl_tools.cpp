#include "ui/graphics/shader/gl_tools.h"

#include <QFile>
#include <QOpenGLContext>

namespace vivarium {

QByteArray shaderText(const char* fileName)
{
    QFile file(QStringLiteral(":/shaders/") + QLatin1String(fileName));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Result<std::unique_ptr<QOpenGLShaderProgram>> buildProgram(const char* fileName, const QByteArray& preamble,
                                                           const QByteArray& vertexCode)
{
    const QByteArray version = "#version 330 core\n";
    auto program = std::make_unique<QOpenGLShaderProgram>();
    if (program->addShaderFromSourceCode(QOpenGLShader::Vertex, version + vertexCode) &&
        program->addShaderFromSourceCode(QOpenGLShader::Fragment, version + preamble + shaderText(fileName)) &&
        program->link())
        return program;
    return fail(ErrorCode::DeviceLost, translatable("Shader", "The graphics driver could not compile %1: %2")
                                           .arg(fileName)
                                           .arg(program->log().simplified().toStdString()));
}

std::unique_ptr<QOpenGLShaderProgram> buildComputeProgram(const char* fileName, const QByteArray& preamble)
{
    auto program = std::make_unique<QOpenGLShaderProgram>();
    const bool isBuilt = QOpenGLContext::currentContext()->format().version() >= std::pair(4, 3) &&
                         program->addShaderFromSourceCode(QOpenGLShader::Compute,
                                                          "#version 430 core\n" + preamble + shaderText(fileName)) &&
                         program->link();
    return isBuilt ? std::move(program) : nullptr;
}

QByteArray definition(const char* name, int value)
{
    return QByteArray("#define ") + name + ' ' + QByteArray::number(value) + '\n';
}

GLuint makeTexture(Gl& gl, QSize size, TexelFormat format, const void* texels)
{
    GLuint texture = 0;
    gl.glGenTextures(1, &texture);
    gl.glBindTexture(GL_TEXTURE_2D, texture);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.glTexImage2D(GL_TEXTURE_2D, 0, format.internal, size.width(), size.height(), 0, format.layout, format.type,
                    texels);
    return texture;
}

void bindTexture(Gl& gl, int unit, GLuint texture)
{
    gl.glActiveTexture(GL_TEXTURE0 + unit);
    gl.glBindTexture(GL_TEXTURE_2D, texture);
}

void drawEverywhere(Gl& gl)
{
    gl.glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace vivarium
