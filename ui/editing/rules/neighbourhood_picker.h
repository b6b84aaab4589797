#pragma once

#include "core/rules/rule.h"

#include <QWidget>

class QButtonGroup;

namespace vivarium {

/// A button with a picture for each neighbourhood: three that touch the cell, and three with a range.
class NeighbourhoodPicker : public QWidget {
    Q_OBJECT

public:
    explicit NeighbourhoodPicker(QWidget* parent = nullptr);

    void setRule(const Rule& rule);

signals:
    void neighbourhoodPicked(vivarium::Neighbourhood neighbourhood);
    void shapePicked(vivarium::RangeRule::Shape shape);

private:
    QButtonGroup* m_buttons;
};

} // namespace vivarium
