#pragma once

#include <QLabel>

namespace vivarium {

/// Lies over a panel while that is disabled, and says why it is.
class PanelCover : public QLabel {
public:
    PanelCover(const QString& reason, QWidget* panel);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace vivarium
