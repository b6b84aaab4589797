#pragma once

#include "core/rules/parse_rule.h"

#include <QComboBox>

class QLabel;

namespace vivarium {

class PresetMatches;
class RuleReader;

/// A toolbar's field for typing a rule or picking a named one. Typing searches the names.
/// A note under it explains a mistake as it is typed.
/// The rule keeps its grid unless the text names another. Enter chooses; Escape, or leaving the field, goes back.
class RuleField : public QComboBox {
    Q_OBJECT

public:
    explicit RuleField(QWidget* parent = nullptr);

    /// Shows the rule in force. Emits nothing, and leaves what the user is typing alone if the rule is the same.
    void setRule(const Rule& rule);
    /// Where names are looked up. At first, in the default folders.
    void setRuleFinder(const RuleFinder& finder);

    /// What is wrong with the text; empty if nothing is.
    [[nodiscard]] QString mistake() const;

signals:
    /// The user asks for another rule. The field goes on showing the old one until `setRule` is called.
    void ruleChosen(const vivarium::Rule& rule);
    /// The user is done here, so the canvas can have the focus back.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void read(const QString& text, bool choosesWhenRead);
    void onRuleRead(const Rule& rule);
    void showRuleInForce();
    void showMistake(const QString& explanation);

    Rule m_rule;
    RuleReader* m_reader;
    QLabel* m_note;
    PresetMatches* m_matches = nullptr;
    bool m_choosesWhenRead = false;
};

} // namespace vivarium
