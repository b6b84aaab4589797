#include "ui/graphics/shader/picture_pool.h"

#include "ui/graphics/shader/gl_support.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include <algorithm>

namespace vivarium {
namespace {

void deleteWithOwnContext(GLuint texture)
{
    QOffscreenSurface surface;
    surface.setFormat(glFormat());
    surface.create();
    QOpenGLContext context;
    context.setFormat(glFormat());
    context.setShareContext(QOpenGLContext::globalShareContext());
    if (context.create() && context.makeCurrent(&surface))
        context.functions()->glDeleteTextures(1, &texture);
}

} // namespace

class PicturePool::Picture : public TexturePicture {
public:
    Picture(Gl& gl, QSize size)
        : m_size(size)
        , m_texture(makeTexture(gl, size, sampleTexels))
    {
    }

    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;

    ~Picture() override
    {
        QOpenGLContext* context = QOpenGLContext::currentContext();
        if (context && QOpenGLContext::areSharing(context, QOpenGLContext::globalShareContext())) {
            context->functions()->glDeleteTextures(1, &m_texture);
        } else if (QCoreApplication* application = QCoreApplication::instance()) {
            QMetaObject::invokeMethod(
                application, [texture = m_texture] { deleteWithOwnContext(texture); }, Qt::QueuedConnection);
        }
    }

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] GLuint texture() const override { return m_texture; }

private:
    QSize m_size;
    GLuint m_texture;
};

std::shared_ptr<const TexturePicture> PicturePool::take(Gl& gl, QSize size)
{
    const auto isFree = [](const std::shared_ptr<Picture>& picture) { return picture.use_count() == 1; };
    std::erase_if(m_pictures, [&](const auto& picture) { return isFree(picture) && picture->size() != size; });
    const auto spare = std::ranges::find_if(
        m_pictures, [&](const auto& picture) { return isFree(picture) && picture->size() == size; });
    return spare != m_pictures.end() ? *spare : m_pictures.emplace_back(std::make_shared<Picture>(gl, size));
}

} // namespace vivarium
