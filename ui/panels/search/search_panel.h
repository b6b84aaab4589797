#pragma once

#include "core/search/soups.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace vivarium {

class HaulKeeper;
class HaulModel;
class HaulTable;

/// The controls of the soup search, and the table of what it has found.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        QAction* search = nullptr;
        QAction* openObject = nullptr;
        QAction* openSoup = nullptr;
        QAction* copyCode = nullptr;
        QAction* openHaul = nullptr;
        QAction* saveHaul = nullptr;
    };

    SearchPanel(const Actions& actions, HaulModel& model);

    [[nodiscard]] search::SoupSymmetry symmetry() const;
    void setSymmetry(const search::SoupSymmetry& symmetry);
    /// -1 if none is selected.
    [[nodiscard]] int row() const;

    /// `rule` is the one that a new search would take, or why there can be none.
    void showState(const HaulKeeper& keeper, const Result<Rule>& rule);

signals:
    void symmetryChanged();

private:
    void enableRowActions();

    Actions m_actions;
    QLabel* m_rule;
    QComboBox* m_symmetry;
    QPushButton* m_start;
    QLabel* m_status;
    QLabel* m_warning;
    QCheckBox* m_rarestFirst;
    HaulTable* m_table;
};

} // namespace vivarium
