#pragma once

#include "core/rules/parse_rule.h"
#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QPointer>

class QToolButton;

namespace vivarium {

class RuleField;

/// The rule field and the rule dialog. A change that would lose cells asks first.
class RuleCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(RuleCommands)

public:
    explicit RuleCommands(Context& context);

    /// For the current document.
    void changeRule(const Rule& rule);

private:
    void showDocument();
    void sayRule();
    void openDialog();
    void confirmLoss(const Rule& rule);
    [[nodiscard]] RuleFinder finder() const;

    Context& m_context;
    QToolButton* m_name;
    RuleField* m_field;
    QPointer<QWidget> m_description;
};

} // namespace vivarium
