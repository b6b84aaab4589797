#pragma once

#include "core/rules/rule.h"

#include <QFutureWatcher>
#include <QImage>
#include <QTimer>
#include <QWidget>

#include <memory>
#include <stop_token>

namespace vivarium {

/// Runs a rule on a small random world while it is visible, off the UI thread. It starts again when the world has
/// settled or run for a while, and on a click.
class RulePreview : public QWidget {
    Q_OBJECT

public:
    explicit RulePreview(QWidget* parent = nullptr);
    ~RulePreview() override;

    /// The rule's grid is ignored.
    void setRule(const Rule& rule);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    class Run;

    void restart();
    void requestFrame();

    Rule m_rule;
    std::shared_ptr<Run> m_run;
    std::stop_source m_stop;
    QTimer m_pace;
    QFutureWatcher<QImage> m_frames;
    QImage m_image;
    bool m_isWorking = false;
};

} // namespace vivarium
