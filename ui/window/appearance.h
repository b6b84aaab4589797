#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

/// The window's theme.
class Appearance : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Appearance)

public:
    explicit Appearance(Context& context);

private:
    Context& m_context;
};

} // namespace vivarium
