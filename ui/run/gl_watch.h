#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

/// Takes the shader engine out of use, and says so, if OpenGL is missing or fails later.
class GlWatch : public QObject {
    Q_DECLARE_TR_FUNCTIONS(GlWatch)

public:
    explicit GlWatch(Context& context);

    void check();

private:
    void doWithout(const QString& reason);

    Context& m_context;
};

} // namespace vivarium
