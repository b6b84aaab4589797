#pragma once

#include "core/rules/rule.h"

#include <QWidget>

class QButtonGroup;

namespace vivarium {

/// A button with a picture for each way in which cells can see one another.
class NeighbourhoodPicker : public QWidget {
    Q_OBJECT

public:
    /// The first three are in the order of Neighbourhood.
    enum class Choice { Eight, Four, Hexagon, Triangles, Range, Blocks };

    explicit NeighbourhoodPicker(QWidget* parent = nullptr);

    void setRule(const Rule& rule);

signals:
    void picked(vivarium::NeighbourhoodPicker::Choice choice);

private:
    QButtonGroup* m_buttons;
};

} // namespace vivarium
