#pragma once

#include "core/session/edits.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

#include <map>

class QAction;

namespace vivarium {

/// The menu that converts between a rule and its History and Super forms, and edits trails and marks.
class HistoryRuleCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(HistoryRuleCommands)

public:
    explicit HistoryRuleCommands(Context& context);

private:
    QAction* addConversion(const char* id, const QString& text, Annotation form);
    QAction* addMarking(const char* id, const QString& text, std::function<Result<DocumentState>(DocumentState)> apply);
    void enableCommands();

    Context& m_context;
    std::map<Annotation, QAction*> m_conversions;
    QAction* m_clearTrails = nullptr;
    QList<QAction*> m_markings;
};

} // namespace vivarium
