#include "ui/panels/history_model.h"

#include "ui/shell/plain_text.h"

#include <QGuiApplication>
#include <QPalette>

#include <utility>

namespace vivarium {

void HistoryModel::follow(const Document& document)
{
    const History& history = document.history();
    const int rows = static_cast<int>(history.size());
    const std::uint64_t newestSerial = history.at(history.size() - 1).serial;
    if (m_document == &document && m_newestSerial == newestSerial && m_index == history.index())
        return;
    m_document = &document;
    m_newestSerial = newestSerial;
    m_index = history.index();

    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    emit dataChanged(index(0), index(rows - 1));
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    if (!m_document || !index.isValid() || std::cmp_greater_equal(index.row(), m_document->history().size()))
        return {};
    const QString label = QString::fromStdString(m_document->history().at(index.row()).label);
    if (role == Qt::DisplayRole)
        return label;
    if (role == Qt::ToolTipRole)
        return asToolTip(label);
    if (role == Qt::ForegroundRole && std::cmp_greater(index.row(), m_index))
        return QGuiApplication::palette().placeholderText();
    return {};
}

} // namespace vivarium
