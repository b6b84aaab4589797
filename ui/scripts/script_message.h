#pragma once

#include <QLabel>
#include <QTimer>

namespace vivarium {

/// What a script shows, as plain text over the top left of the canvas. Clicks go through it.
class ScriptMessage : public QLabel {
public:
    explicit ScriptMessage(QWidget* canvas);

    /// An empty text takes it away.
    void showText(const QString& text, bool isError);
    /// For when the script has ended.
    void fadeLater();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QTimer m_fadeTimer;
};

} // namespace vivarium
