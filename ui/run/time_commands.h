#pragma once

#include "core/session/document.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

/// Go to Generation, Set Generation, the step size, and running until something happens.
class TimeCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TimeCommands)

public:
    explicit TimeCommands(Context& context);

private:
    /// How many generations are to pass.
    using Forecast = std::function<Result<std::int64_t>(const DocumentState&, const Job&)>;

    void addStepSizes();
    /// Pauses, and calls `use` unless another tab or a dialog has come up meanwhile.
    void whenAtRest(std::function<void(Document&, const DocumentState&)> use);
    void askForGeneration(const BigInt& earliest, const BigInt& now);
    void askToSetGeneration(Document& document, const BigInt& now);
    void askForStepSize();
    /// `outcome` has %1 for the generation that is reached, and %2 for how many have passed.
    void runUntil(const Forecast& forecast, const QString& outcome);

    Context& m_context;
};

} // namespace vivarium
