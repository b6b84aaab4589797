#pragma once

#include "ui/panels/analysis/finding.h"

#include <QWidget>

class QFormLayout;
class QLabel;

namespace vivarium {

class TallyTable;

/// Shows a Finding, under a button for each of `commands`.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisPanel(const QList<QAction*>& commands, QWidget* parent = nullptr);

    void setFinding(const Finding& finding, bool isLight);
    [[nodiscard]] TallyTable& table() const { return *m_table; }

private:
    QLabel* m_picture;
    QLabel* m_title;
    QLabel* m_detail;
    QFormLayout* m_facts;
    TallyTable* m_table;
};

} // namespace vivarium
