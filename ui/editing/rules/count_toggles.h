#pragma once

#include "core/rules/families.h"

#include <QWidget>

#include <vector>

class QCheckBox;

namespace vivarium {

/// A button for each number of live neighbours, for birth or for survival. One is half lit where only some
/// arrangements of that many neighbours count.
class CountToggles : public QWidget {
    Q_OBJECT

public:
    enum class List { Birth, Survival };

    explicit CountToggles(List list, QWidget* parent = nullptr);

    void setRule(const NeighbourRule& rule);

signals:
    /// `entries` are those of the rule's table that the button stands for.
    void toggled(const vivarium::NeighbourTable& entries, bool isOn);

private:
    [[nodiscard]] NeighbourTable entriesFor(int count) const;

    List m_list;
    Neighbourhood m_neighbourhood = Neighbourhood::Moore;
    std::vector<QCheckBox*> m_toggles;
};

} // namespace vivarium
