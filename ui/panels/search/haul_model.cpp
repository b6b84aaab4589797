#include "ui/panels/search/haul_model.h"

#include "core/session/wording.h"
#include "ui/shell/plain_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr std::int64_t soupsPerRareObject = 10'000;

} // namespace

HaulModel::HaulModel(Portraitist portraitist, QObject* parent)
    : QAbstractTableModel(parent)
    , m_portraitist(std::move(portraitist))
{
}

void HaulModel::setCatalogue(const Catalogue& catalogue)
{
    m_catalogue = &catalogue;
    forgetPictures();
}

void HaulModel::forgetPictures()
{
    m_looks.clear();
    if (!m_rows.empty())
        emit dataChanged(index(0, Object), index(rowCount() - 1, Object));
}

void HaulModel::clear()
{
    beginResetModel();
    m_rows.clear();
    m_haul.reset();
    m_foundAfter.clear();
    m_namer.reset();
    m_looks.clear();
    endResetModel();
}

void HaulModel::setRarestFirst(bool isRarestFirst)
{
    m_isRarestFirst = isRarestFirst;
    if (m_haul)
        sortRows();
}

void HaulModel::setHaul(const std::shared_ptr<const search::Haul>& haul)
{
    if (!haul)
        return;
    // The old rows point into it.
    const std::shared_ptr<const search::Haul> old = m_haul;
    m_haul = haul;
    const std::int64_t oldSoups = old ? old->soupCount() : 0;
    if (haul->finds.size() > m_rows.size()) {
        beginInsertRows({}, rowCount(), static_cast<int>(haul->finds.size()) - 1);
        for (const search::Haul::Entry& entry : haul->finds) {
            if (old && old->finds.contains(entry.first))
                continue;
            m_rows.push_back(&entry);
            if (oldSoups > 0)
                m_foundAfter.emplace(entry.first, oldSoups);
        }
        endInsertRows();
    }

    sortRows();
}

void HaulModel::sortRows()
{
    emit layoutAboutToBeChanged();
    const auto oldRows = std::exchange(m_rows, m_haul->commonestFirst());
    if (m_isRarestFirst)
        std::ranges::reverse(m_rows);
    for (const QModelIndex& held : persistentIndexList()) {
        const auto row = std::ranges::find(m_rows, oldRows[held.row()]->first, &search::Haul::Entry::first);
        changePersistentIndex(held, index(static_cast<int>(row - m_rows.begin()), held.column()));
    }
    emit layoutChanged();
}

QString HaulModel::kindOf(const QString& code)
{
    static const QRegularExpression form(
        u"^(xs|xp|xq|yl|ov_s|ov_p|ov_q|methuselah_|messless_|megasized_)([0-9]{1,9})"_s);
    const QRegularExpressionMatch match = form.match(code);
    const QString kind = match.captured(1);
    const int number = match.captured(2).toInt();
    if (kind == "xs"_L1 || kind == "ov_s"_L1)
        return tr("Still life, population %1").arg(number);
    if (kind == "xp"_L1 || kind == "ov_p"_L1)
        return tr("Oscillator, period %1").arg(number);
    if (kind == "xq"_L1 || kind == "ov_q"_L1)
        return tr("Spaceship, period %1").arg(number);
    if (kind == "yl"_L1)
        return tr("Puffer or gun, period %1").arg(number);
    if (kind == "methuselah_"_L1)
        return tr("Long-lived soup");
    if (kind == "messless_"_L1)
        return tr("Soup that dies late");
    if (kind == "megasized_"_L1)
        return tr("Soup that leaves much");
    return code.startsWith("zz_"_L1) ? tr("Endless growth") : tr("Unidentified");
}

const HaulModel::Looks& HaulModel::looksAt(int row) const
{
    constexpr std::size_t mostKept = 2000;
    const auto& [code, find] = entryAt(row);
    if (const auto known = m_looks.find(code); known != m_looks.end())
        return known->second;
    if (m_looks.size() >= mostKept)
        m_looks.clear();
    if (m_catalogue && !m_namer)
        m_namer.emplace(m_haul->rule, *m_catalogue);
    const QString name = m_namer ? QString::fromStdString(m_namer->nameOf(code)) : QString();
    Pattern cells = search::cellsOfCode(code);
    if (cells.isEmpty() && !find.samples.empty())
        cells = Pattern::fromCells(search::soupCells(find.samples.front().seed(), m_haul->symmetry));
    return m_looks[code] = {name.isEmpty() ? kindOf(QString::fromStdString(code)) : name,
                            m_portraitist(cells, m_haul->rule)};
}

QString HaulModel::titleAt(int row) const
{
    return looksAt(row).title;
}

QString HaulModel::markAt(int row) const
{
    const auto& [code, find] = entryAt(row);
    const std::int64_t soups = m_haul->soupCount();
    if (const auto found = m_foundAfter.find(code); found != m_foundAfter.end() && found->second >= soups - (soups / 4))
        return tr("new");
    return find.count <= soups / soupsPerRareObject ? tr("rare") : QString();
}

int HaulModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int HaulModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 2;
}

QVariant HaulModel::data(const QModelIndex& index, int role) const
{
    const auto& [code, find] = entryAt(index.row());
    const bool isCount = index.column() == Count;
    switch (role) {
    case Qt::DisplayRole:
        return isCount ? formatNumber(toBig(find.count)) : titleAt(index.row());
    case Qt::DecorationRole:
        return isCount ? QVariant() : looksAt(index.row()).portrait;
    case CodeRole:
        return QString::fromStdString(code);
    case MarkRole:
        return markAt(index.row());
    case Qt::AccessibleDescriptionRole:
        return isCount ? markAt(index.row()) : QString::fromStdString(code);
    case Qt::ToolTipRole: {
        const double soupsEach = static_cast<double>(m_haul->soupCount()) / static_cast<double>(find.count);
        const QString frequency =
            soupsEach >= 2 ? tr("Once in %1 soups").arg(formatNumber(toBig(std::llround(soupsEach)))) : QString();
        return asToolTip(
            (titleAt(index.row()) + u'\n' + QString::fromStdString(code).left(80) + u'\n' + frequency).trimmed());
    }
    default:
        return {};
    }
}

QVariant HaulModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::TextAlignmentRole && section == Count)
        return QVariant::fromValue(Qt::AlignTrailing | Qt::AlignVCenter);
    if (role != Qt::DisplayRole)
        return {};
    return section == Count ? tr("Count") : tr("Object");
}

} // namespace vivarium
