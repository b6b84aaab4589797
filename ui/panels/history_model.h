#pragma once

#include "core/session/document.h"

#include <QAbstractListModel>
#include <QPointer>

namespace vivarium {

/// A document's history, oldest first. It copies nothing, so its cost does not grow with the number of entries.
class HistoryModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    /// Call it whenever the document may have changed.
    void follow(const Document& document);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    QPointer<const Document> m_document;
    int m_rows = 0;
    std::uint64_t m_newestSerial = 0;
    std::size_t m_index = 0;
};

} // namespace vivarium
