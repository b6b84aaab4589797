#pragma once

#include "core/render/look.h"

#include <QScrollArea>

#include <functional>
#include <vector>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QPushButton;
class QSlider;
class QSpinBox;

namespace vivarium {

class ColourRamp;
class LookChooser;

/// Every setting of a Look.
class LookPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit LookPanel(QWidget* parent = nullptr);

    void setLook(const Look& look);

signals:
    void edited(const vivarium::Look& look);
    /// After a click on a control, or Enter in a field, so that the canvas can have the keys back.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QWidget* makeCosineEditor();
    [[nodiscard]] QLayout* makeTrailEditor();
    [[nodiscard]] QLayout* makeColourButtons();
    [[nodiscard]] QLayout* makeCellEditor();
    void askForColour(Colour shown, const std::function<void(Look&, Colour)>& change);
    void edit(const std::function<void(Look&)>& change);

    Look m_look;
    bool m_isShowingLook = false;
    LookChooser* m_chooser;
    QComboBox* m_scheme;
    ColourRamp* m_ramp;
    QWidget* m_cosineEditor = nullptr;
    QComboBox* m_preset = nullptr;
    QList<QDoubleSpinBox*> m_coefficients; ///< Term by term.
    QSlider* m_trailSlider = nullptr;
    QSpinBox* m_trail = nullptr;
    std::vector<std::function<void()>> m_refreshes; ///< Each shows `m_look` in one colour button.
    QComboBox* m_shape = nullptr;
    QSlider* m_glow = nullptr;
    QCheckBox* m_gridLines = nullptr;
    QCheckBox* m_light = nullptr;
};

} // namespace vivarium
