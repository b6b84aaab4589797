#include "ui/shell/theme/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <utility>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name)
        : m_name(std::move(name))
    {
    }

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QString colour = colourFor(mode, state).name();
        const QString key = u"icon %1 %2 %3 %4"_s.arg(m_name, colour).arg(size.width()).arg(size.height());
        QPixmap pixmap;
        if (size.isEmpty() || QPixmapCache::find(key, &pixmap))
            return pixmap;

        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        if (QFile file(u":/icons/%1.svg"_s.arg(m_name)); file.open(QIODevice::ReadOnly)) {
            QSvgRenderer renderer(file.readAll().replace("currentColor", colour.toLatin1()));
            renderer.setAspectRatioMode(Qt::KeepAspectRatio);
            QPainter painter(&pixmap);
            renderer.render(&painter, pixmap.rect());
        }
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    static QColor colourFor(QIcon::Mode mode, QIcon::State state)
    {
        const QPalette palette = QGuiApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::ButtonText);
        return palette.color(QPalette::Active, state == QIcon::On ? QPalette::Link : QPalette::ButtonText);
    }

    QString m_name;
};

} // namespace

QIcon themedIcon(const char* name)
{
    return QIcon(new ThemedIconEngine(QString::fromLatin1(name)));
}

} // namespace vivarium
