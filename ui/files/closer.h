#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QPointer>

#include <functional>

namespace vivarium {

class Document;
class Saver;

/// Closes documents and the window, and asks before losing edits or an export.
class Closer : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Closer)

public:
    Closer(Context& context, Saver& saver);

    void close(Document& document);
    /// Whether the window can close now. If not, this starts asking, and closes the window once all is answered.
    [[nodiscard]] bool confirmWindowClose();

private:
    void confirm(const QPointer<Document>& document, const std::function<void()>& then);
    void confirmEach(QList<QPointer<Document>> documents);

    Context& m_context;
    Saver& m_saver;
    bool m_isWindowConfirmed = false;
};

} // namespace vivarium
