#pragma once

#include "core/search/finds.h"

#include <QAbstractTableModel>
#include <QPixmap>

#include <functional>
#include <memory>

namespace vivarium {

/// The objects of a haul, by their count. Names and pictures are made when they are first seen.
class HaulModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Object, Count };
    /// A word that marks it as new or rare, if it is.
    enum Role { CodeRole = Qt::UserRole, MarkRole };
    using Portraitist = std::function<QPixmap(const Pattern&, const Rule&)>;

    explicit HaulModel(Portraitist portraitist, QObject* parent);

    /// It must outlive the model. Until it is set, nothing has a name.
    void setCatalogue(const Catalogue& catalogue);
    /// The same haul as before, with more in it, unless the model was cleared.
    void setHaul(const std::shared_ptr<const search::Haul>& haul);
    void clear();
    void setRarestFirst(bool isRarestFirst);
    void forgetPictures();

    [[nodiscard]] const search::Haul::Entry& entryAt(int row) const { return *m_rows[row]; }
    /// Its name, or else what kind of thing it is.
    [[nodiscard]] QString titleAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Looks {
        QString title;
        QPixmap portrait;
    };

    void sortRows();
    [[nodiscard]] const Looks& looksAt(int row) const;
    [[nodiscard]] QString markAt(int row) const;
    [[nodiscard]] static QString kindOf(const QString& code);

    Portraitist m_portraitist;
    const Catalogue* m_catalogue = nullptr;
    std::shared_ptr<const search::Haul> m_haul;
    std::vector<const search::Haul::Entry*> m_rows;
    bool m_isRarestFirst = false;
    std::map<std::string, std::int64_t> m_foundAfter; ///< How many soups came before, if it was found while we watched.
    mutable std::optional<search::CodeNamer> m_namer;
    mutable std::map<std::string, Looks> m_looks;
};

} // namespace vivarium
