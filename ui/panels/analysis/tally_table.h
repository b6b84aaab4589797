#pragma once

#include "ui/panels/analysis/finding.h"

#include <QTreeWidget>

namespace vivarium {

/// A thumbnail that is sharp on that widget's screen, with rounded corners.
[[nodiscard]] QPixmap portraitOf(const Pattern& pattern, const Rule& rule, int side, const QWidget& widget,
                                 bool isLight);

/// Objects by name and count, with thumbnails.
class TallyTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Name, Count };

    explicit TallyTable(QWidget* parent = nullptr);

    void setFinding(const Finding& finding, bool isLight);

signals:
    /// By click or by keyboard; -1 when no row is selected any more.
    void rowChosen(int row);

private:
    void announceRow();
};

} // namespace vivarium
