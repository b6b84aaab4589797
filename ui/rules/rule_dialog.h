#pragma once

#include "core/rules/parse_rule.h"

#include <QDialog>

namespace vivarium {

/// Builds a rule and its grid from controls, for people who do not know the notation.
class RuleDialog : public QDialog {
    Q_OBJECT

public:
    RuleDialog(const Rule& rule, const RuleFolders& folders, QWidget* parent = nullptr);

    /// What the dialog shows; once it is accepted, what the user chose.
    [[nodiscard]] const Rule& rule() const { return m_rule; }

private:
    Rule m_rule;
};

} // namespace vivarium
