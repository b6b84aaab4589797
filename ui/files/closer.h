#pragma once

#include "core/editing/document_state.h"
#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QHash>
#include <QPointer>

#include <functional>

namespace vivarium {

class DocumentBase;
class FieldSaver;
class Saver;

/// Closes documents and the window, and asks before losing edits or an export.
class Closer : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Closer)

public:
    Closer(Context& context, Saver& saver, FieldSaver& fieldSaver);

    void close(DocumentBase& document);
    /// Asks nothing while a clone still shows the tab's document.
    void closeTab(int index);
    /// Whether the window can close now. If not, this starts asking, and closes the window once all is answered.
    [[nodiscard]] bool confirmWindowClose();

private:
    using Edits = std::pair<std::uint64_t, Metadata>;

    [[nodiscard]] static Edits editsOf(const DocumentBase& document);
    void confirmAll();
    void confirm(const QPointer<DocumentBase>& document, const std::function<void()>& then);
    void confirmEach(QList<QPointer<DocumentBase>> documents);

    Context& m_context;
    Saver& m_saver;
    FieldSaver& m_fieldSaver;
    /// What the user has agreed to lose since asking to quit.
    QHash<const DocumentBase*, std::optional<Edits>> m_discarded;
    bool m_hasSaved = false;
    bool m_isWindowConfirmed = false;
};

} // namespace vivarium
