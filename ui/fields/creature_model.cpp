#include "ui/fields/creature_model.h"

#include "core/session/wording.h"
#include "ui/graphics/export/field_export.h"
#include "ui/library/library_model.h"
#include "ui/shell/plain_text.h"

#include <QJsonDocument>
#include <QMimeData>

namespace vivarium {

using namespace Qt::StringLiterals;

QModelIndex CreatureModel::addCatalogue(const QList<Creature>& creatures, const QString& name)
{
    const auto makeItem = [](const QString& text, Qt::ItemFlags flags) {
        auto* item = new QStandardItem(text.simplified().left(200));
        item->setFlags(flags | Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setData(item->text(), searchRole);
        return item;
    };
    QStandardItem* root = makeItem(name, {});
    root->setData(QString(), searchRole);
    QList<QStandardItem*> line{root};
    QStringList family;
    for (const Creature& creature : creatures) {
        line.resize(1 + (std::ranges::mismatch(family, creature.family).in1 - family.begin()));
        family = creature.family;
        while (line.size() <= family.size()) {
            QStandardItem* heading = makeItem(family[line.size() - 1], {});
            line.last()->appendRow(heading);
            line << heading;
        }
        const QString code = creature.fields.value("code"_L1).toString();
        const QString number = QString::number(&creature - creatures.data() + 1);
        QStandardItem* item = makeItem(!creature.name().isEmpty() ? creature.name()
                                       : !code.isEmpty()          ? code
                                                                  : number,
                                       Qt::ItemIsDragEnabled);
        const QString names =
            QStringList{item->text(), code, creature.fields.value("cname"_L1).toString()}.join(u"  ").trimmed().left(
                300);
        item->setData(names, searchRole);
        item->setToolTip(asToolTip(names));
        item->setData(creature.fields, fieldsRole);
        line.last()->appendRow(item);
    }
    for (const QStandardItem* old : findItems(root->text()))
        removeRow(old->row());
    insertRow(0, root);
    return root->index();
}

std::optional<Creature> CreatureModel::creatureAt(const QModelIndex& index)
{
    const QVariant fields = index.data(fieldsRole);
    return fields.isValid() ? std::optional(Creature{fields.toJsonObject()}) : std::nullopt;
}

QVariant CreatureModel::data(const QModelIndex& index, int role) const
{
    QVariant stored = QStandardItemModel::data(index, role);
    const std::optional<Creature> creature =
        role == Qt::DecorationRole && !stored.isValid() ? creatureAt(index) : std::nullopt;
    if (!creature)
        return stored;
    if (const QPersistentModelIndex place(index); !m_askedFor.contains(place)) {
        m_askedFor << place;
        m_painter.run(
            [creature = *creature](const Job& job) -> Result<QImage> {
                const Result<FieldWorld> world = job.isCancelled() ? cancelled() : creature.open();
                return world ? Result<QImage>(fieldThumbnail(world->field, 2 * thumbnailSide))
                             : std::unexpected(world.error());
            },
            [this, place](const Result<QImage>& image) {
                if (QStandardItem* item = itemFromIndex(place))
                    image ? item->setIcon(QPixmap::fromImage(*image))
                          : item->setToolTip(asToolTip(toText(image.error())));
            });
    }
    QPixmap blank(thumbnailSide, thumbnailSide);
    blank.fill(Qt::transparent);
    return blank;
}

QMimeData* CreatureModel::mimeData(const QModelIndexList& indexes) const
{
    auto* data = new QMimeData;
    data->setText(QString::fromUtf8(
        QJsonDocument(indexes.value(0).data(fieldsRole).toJsonObject()).toJson(QJsonDocument::Compact)));
    data->setData(patternMimeType, {});
    return data;
}

} // namespace vivarium
