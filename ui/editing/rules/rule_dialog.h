#pragma once

#include "core/rules/parse_rule.h"

#include <QDialog>

#include <optional>

class QLabel;
class QLineEdit;
class QListView;

namespace vivarium {

class GridEditor;
class RuleControls;
class RulePreview;
class RuleReader;

/// Builds a rule and its grid from controls, for people who do not know the notation. The text and the controls follow
/// each other.
class RuleDialog : public QDialog {
    Q_OBJECT

public:
    RuleDialog(const Rule& rule, const RuleFinder& finder, QWidget* parent = nullptr);

    /// The last rule that had no mistake; once the dialog is accepted, what the user chose.
    [[nodiscard]] const Rule& rule() const { return m_rule; }
    /// What is wrong with the rule as it stands; empty if nothing is.
    [[nodiscard]] QString mistake() const;

    /// Waits for text that is still being read, and does nothing while there is a mistake.
    void accept() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Source { Text, Preset };

    void layOut(QPushButton* randomButton);
    void read(const QString& text, Source source);
    void readPreset(const QModelIndex& index);
    void onRuleRead(const Rule& rule);
    void readControls();
    void filterPresets();
    void showRule(const Rule& rule);
    void showMistake(const QString& explanation);

    Rule m_rule;
    RuleReader* m_reader;
    QLineEdit* m_search;
    QListView* m_presets;
    RuleControls* m_controls;
    GridEditor* m_grid;
    RulePreview* m_preview;
    QLineEdit* m_text;
    QLabel* m_mistake;
    QPushButton* m_okButton = nullptr;
    std::optional<Source> m_reading;
    bool m_acceptsWhenRead = false;
    bool m_isShowing = false;
};

} // namespace vivarium
