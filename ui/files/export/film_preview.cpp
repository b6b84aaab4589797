#include "ui/files/export/film_preview.h"

#include "core/session/wording.h"
#include "ui/graphics/export/film.h"

#include <QPainter>

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace vivarium {

namespace {

constexpr int previewMargin = 12;

/// Returns whether it was left to sleep until then.
bool sleepUntil(std::chrono::steady_clock::time_point time, const std::stop_token& stop)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(lock, stop, time, [] { return false; });
    return !stop.stop_requested();
}

} // namespace

FilmPreview::FilmPreview(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Preview"));
    setMinimumSize(280, 220);
}

void FilmPreview::play(const Take& take)
{
    const QSize room = size().expandedTo(sizeHint()) * devicePixelRatioF() * 2;
    m_task.run([this, take, room](const Job& job) { return project(take, room, job.stop); },
               [this](const Result<void>& result) {
                   if (result)
                       return;
                   m_image = {};
                   update();
                   emit refused(toText(result.error()));
               });
}

Result<void> FilmPreview::project(const Take& take, QSize room, const std::stop_token& stop)
{
    const Result<Shot> shot = take.plan({stop});
    if (!shot)
        return std::unexpected(shot.error());
    const auto frameTime = std::chrono::microseconds(1'000'000 / shot->rate());
    auto due = std::chrono::steady_clock::now();
    for (bool isFirstTime = true;; isFirstTime = false) {
        Result<Film> film = Film::open(take.world, take.agesOrNull(), *shot, {stop});
        if (!film)
            return std::unexpected(film.error());
        if (isFirstTime)
            post(stop, [this, size = film->size(), shot] { emit opened(size, *shot); });

        const auto showFrame = [&]() -> Result<void> {
            QImage image = film->image();
            if (image.width() > room.width() || image.height() > room.height())
                image = image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            if (!sleepUntil(due, stop))
                return cancelled();
            due = std::max(due + frameTime, std::chrono::steady_clock::now());
            post(stop, [this, image] {
                m_image = image;
                update();
            });
            return {};
        };
        if (Result<void> played = film->play(showFrame, {stop}); !played || shot->frameCount() == 1)
            return played;
    }
}

void FilmPreview::post(const std::stop_token& stop, std::function<void()> news)
{
    const auto deliver = [stop, news = std::move(news)] {
        if (!stop.stop_requested())
            news();
    };
    QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
}

QSize FilmPreview::sizeHint() const
{
    return {520, 400};
}

void FilmPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().midlight());
    painter.drawRoundedRect(rect(), 8, 8);
    if (m_image.isNull())
        return;

    const QSize room = size() - (2 * QSize(previewMargin, previewMargin));
    const QSize shown = m_image.size().scaled(room, Qt::KeepAspectRatio);
    QRect target({}, shown.expandedTo({1, 1}));
    target.moveCenter(rect().center());
    // Enlarging by a whole factor first keeps the edges of cells sharp.
    const QSize pixels = target.size() * devicePixelRatioF();
    const QImage large = m_image.scaled(m_image.size() * std::max(pixels.width() / m_image.width(), 1));
    painter.drawImage(target, large.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace vivarium
