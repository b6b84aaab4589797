#pragma once

#include "core/render/look.h"

#include <QImage>
#include <QWidget>

namespace vivarium {

/// A strip that shows a cell's life in a look: from newborn to old, and then its trail. Captions say which is which.
class ColourRamp : public QWidget {
    Q_OBJECT

public:
    explicit ColourRamp(QWidget* parent = nullptr);

    void setLook(const Look& look);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_strip;
    QStringList m_captions;
};

} // namespace vivarium
