#include "ui/editing/tools/state_labels.h"

#include <QCoreApplication>
#include <QPainter>

namespace vivarium {

using namespace Qt::StringLiterals;

QString stateName(const Rule& rule, State state)
{
    if (rule.decays()) {
        return state == 0   ? QCoreApplication::translate("States", "dead")
               : state == 1 ? QCoreApplication::translate("States", "alive")
                            : QCoreApplication::translate("States", "dying");
    }
    const std::string name(rule.nameOf(state));
    return rule.table().empty() ? QCoreApplication::translate("States", name.c_str()) : QString::fromStdString(name);
}

QString stateLabel(const Rule& rule, State state)
{
    const QString name = stateName(rule, state);
    return name.isEmpty() ? QCoreApplication::translate("States", "State %1").arg(state)
                          : u"%1  %2"_s.arg(QString::number(state), name);
}

QIcon stateIcon(const Palette& palette, State state)
{
    constexpr int margin = 4;
    constexpr int side = 31;
    const std::shared_ptr<const IconSheet> icons = state != 0 ? palette.icons(side + 1) : nullptr;
    QImage image(side + (2 * margin), side + (2 * margin), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(128, 128, 128), 2));
    painter.setBrush(QColor(icons ? palette.background() : palette.colour(state)));
    painter.drawRoundedRect(QRectF(image.rect()).adjusted(1, 1, -1, -1), 5, 5);
    painter.end();
    for (int y = 0; icons && y < side; ++y) {
        for (int x = 0; x < side; ++x)
            image.setPixel(margin + x, margin + y, palette.iconColour(*icons, state, palette.colour(state), x, y));
    }
    const QPixmap pixmap = QPixmap::fromImage(image);
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected); // Untinted.
    return icon;
}

} // namespace vivarium
