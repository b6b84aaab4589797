#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

/// Clear and Random Fill.
class FillCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(FillCommands)

public:
    explicit FillCommands(Context& context);

    /// The share of cells that a random fill brings to life.
    static constexpr double density = 0.3;

private:
    void clear();
    void fillAtRandom();

    Context& m_context;
};

} // namespace vivarium
