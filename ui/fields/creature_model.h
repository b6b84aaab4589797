#pragma once

#include "core/formats/creatures/creature_file.h"
#include "core/session/task_runner.h"

#include <QSet>
#include <QStandardItemModel>

namespace vivarium {

/// Catalogues as family trees. A creature's thumbnail is made in the background when it is first shown, and a drag
/// carries its JSON as text.
class CreatureModel : public QStandardItemModel {
public:
    static constexpr int thumbnailSide = 44;
    static constexpr int searchRole = Qt::UserRole + 1;

    using QStandardItemModel::QStandardItemModel;

    /// At the top, in place of any of the same name.
    QModelIndex addCatalogue(const QList<Creature>& creatures, const QString& name);
    /// Nothing for a heading.
    [[nodiscard]] static std::optional<Creature> creatureAt(const QModelIndex& index);

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    static constexpr int fieldsRole = Qt::UserRole + 2;

    mutable QSet<QPersistentModelIndex> m_askedFor;
    mutable TaskRunner m_painter{TaskRunner::Order::InOrder};
};

} // namespace vivarium
