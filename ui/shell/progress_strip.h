#pragma once

#include <QWidget>

#include <optional>

class QLabel;
class QProgressBar;

namespace vivarium {

/// A line for the status bar: what is going on, how far it is, and Cancel. It starts hidden.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    explicit ProgressStrip(QWidget* parent = nullptr);

    /// `work` is plain text. With no fraction the bar only shows activity.
    void showProgress(const QString& work, std::optional<double> fraction);

signals:
    void cancelled();

private:
    QLabel* m_label;
    QProgressBar* m_bar;
};

} // namespace vivarium
