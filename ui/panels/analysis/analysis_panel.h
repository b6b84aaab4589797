#pragma once

#include "ui/panels/analysis/finding.h"

#include <QScrollArea>

class QFormLayout;
class QLabel;
class QPushButton;

namespace vivarium {

class Canvas;
class PeriodMapView;
class TallyTable;

/// Shows a Finding, under a button for each of `commands`.
class AnalysisPanel : public QScrollArea {
    Q_OBJECT

public:
    AnalysisPanel(const QList<QAction*>& commands, Canvas& canvas);

    void setFinding(const Finding& finding, bool isLight);
    [[nodiscard]] TallyTable& table() const { return *m_table; }

    [[nodiscard]] PeriodMapView& periodMap() const { return *m_periodMap; }

signals:
    /// The user wants a search that has met its limit to go on.
    void goingOn();

private:
    QLabel* m_picture;
    QLabel* m_title;
    QLabel* m_detail;
    QPushButton* m_goOn;
    QFormLayout* m_facts;
    PeriodMapView* m_periodMap;
    TallyTable* m_table;
};

} // namespace vivarium
