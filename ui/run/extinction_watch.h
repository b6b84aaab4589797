#pragma once

#include "core/base/big_int.h"
#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QPointer>

#include <optional>

namespace vivarium {

class Document;

/// When the last cell of a run dies, pauses at that very generation and says so.
class ExtinctionWatch : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ExtinctionWatch)

public:
    explicit ExtinctionWatch(Context& context);

private:
    void onFrame();
    void stopAt(Document& document, const BigInt& generation);

    Context& m_context;
    std::optional<BigInt> m_lastAlive;
    QPointer<QWidget> m_notice;
};

} // namespace vivarium
