#pragma once

#include "core/formats/creatures/creature_file.h"

#include <QWidget>

class QLineEdit;
class QSortFilterProxyModel;
class QTreeView;

namespace vivarium {

class CreatureModel;

/// The built-in creatures and each catalogue that has been opened, to search, open and drag.
class CreaturePage : public QWidget {
    Q_OBJECT

public:
    CreaturePage();

    void showCatalogue(const QList<Creature>& creatures, const QString& name);

signals:
    void activated(const vivarium::Creature& creature);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void loadBuiltIn();

    CreatureModel* m_model;
    QSortFilterProxyModel* m_matches;
    QLineEdit* m_search;
    QTreeView* m_tree;
};

} // namespace vivarium
