#include "ui/graphics/shader/gl_support.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace vivarium {
namespace {

// Qt composes a window through linear filters, though it copies pixel for pixel. On Mesa's software driver that
// doubles the cost of a frame, and this is the only way to turn them off.
constexpr const char* llvmpipeOptions = "LP_PERF";
constexpr const char* noFiltering = "no_linear";

bool probeGl()
{
    // The driver has read it by now, and programs that we start must not inherit it.
    if (qgetenv(llvmpipeOptions) == noFiltering)
        qunsetenv(llvmpipeOptions);

    // These platforms may hand out a context and then crash when a widget uses it.
    const QString platform = QGuiApplication::platformName();
    if (platform == u"offscreen" || platform == u"minimal" || qEnvironmentVariableIsSet("VIVARIUM_NO_GL"))
        return false;
    QOpenGLContext* shared = QOpenGLContext::globalShareContext();
    if (!shared || !shared->isValid())
        return false;

    QOpenGLContext context;
    context.setFormat(glFormat());
    context.setShareContext(shared);
    if (!context.create() || !context.shareContext() || context.isOpenGLES())
        return false;
    // An older driver succeeds too, with a lower version.
    return context.format().version() >= glFormat().version();
}

} // namespace

void prepareGl()
{
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat::setDefaultFormat(glFormat());
    if (!qEnvironmentVariableIsSet(llvmpipeOptions))
        qputenv(llvmpipeOptions, noFiltering);
}

QSurfaceFormat glFormat()
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    // Without it, a driver may go on after a reset with rubbish in every texture.
    format.setOption(QSurfaceFormat::ResetNotification);
    return format;
}

bool isGlAvailable()
{
    static const bool isAvailable = qobject_cast<QGuiApplication*>(QCoreApplication::instance()) && probeGl();
    return isAvailable;
}

bool hasLostDevice()
{
    const QOpenGLContext* context = QOpenGLContext::currentContext();
    if (!context || !context->isValid())
        return true;
    if (!context->hasExtension("GL_ARB_robustness"))
        return false;
    const auto resetStatus =
        reinterpret_cast<GLenum(QOPENGLF_APIENTRYP)()>(context->getProcAddress("glGetGraphicsResetStatusARB"));
    return resetStatus && resetStatus() != GL_NO_ERROR;
}

} // namespace vivarium
