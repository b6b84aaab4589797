#pragma once

#include "core/rules/rule.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace vivarium {

class ShapePicture;

/// Makes one plain rule from another.
using RuleEdit = std::function<Rule(const Rule&)>;

/// The shape and the range of a rule that has them, beside a picture in which it can be drawn.
class ShapeControls : public QWidget {
    Q_OBJECT

public:
    explicit ShapeControls(QWidget* parent = nullptr);

    void setRule(const RangeRule& rule);

signals:
    void edited(const vivarium::RuleEdit& edit);

private:
    void reshape();

    QFormLayout* m_form;
    QComboBox* m_shape;
    QSpinBox* m_range;
    QComboBox* m_tiling;
    QCheckBox* m_countsCentre;
    QLabel* m_hint;
    ShapePicture* m_picture;
};

} // namespace vivarium
