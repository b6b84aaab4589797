#pragma once

#include "core/session/task_runner.h"
#include "ui/files/export/take.h"

#include <QImage>
#include <QWidget>

namespace vivarium {

/// Plays a take over and over, from frames that the exporter's own code draws on another thread.
class FilmPreview : public QWidget {
    Q_OBJECT

public:
    explicit FilmPreview(QWidget* parent = nullptr);

    /// Gives up the take before it. `opened` or `refused` follows.
    void play(const Take& take);
    void stop() { m_task.cancel(); }
    /// The frame that is showing, scaled down if need be.
    [[nodiscard]] const QImage& image() const { return m_image; }

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void opened(QSize size, const vivarium::Shot& shot);
    /// Plain text.
    void refused(const QString& reason);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// These two run on the task's thread.
    [[nodiscard]] Result<void> project(const Take& take, QSize room, const std::stop_token& stop);
    void post(const std::stop_token& stop, std::function<void()> news);

    QImage m_image;
    TaskRunner m_task{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
