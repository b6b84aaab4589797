#include "ui/files/import/photograph_dialog.h"

#include "ui/shell/form_parts.h"
#include "ui/shell/number_box.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace vivarium {

PhotographDialog::PhotographDialog(QImage photograph, QWidget* parent)
    : QDialog(parent)
    , m_photograph(std::move(photograph))
    , m_side(makeNumberBox(tr("Longer side"), 2, Halftone::maxSide))
    , m_threshold(new QSlider(Qt::Horizontal))
    , m_dithers(new QCheckBox(tr("&Dither the greys")))
    , m_darkLives(new QCheckBox(tr("Dark parts are &alive")))
    , m_preview(new QLabel)
    , m_size(makeHint())
{
    setWindowTitle(tr("Picture to Cells"));
    const Halftone usual;
    m_side->setValue(std::min(usual.side, std::max(m_photograph.width(), m_photograph.height())));
    m_threshold->setAccessibleName(tr("Threshold"));
    m_threshold->setRange(1, 99);
    m_threshold->setValue(usual.threshold);
    m_dithers->setChecked(usual.dithers);
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setFixedSize(QSize(512, 512).boundedTo(parent->size() * 0.7));
    m_preview->setAlignment(Qt::AlignCenter);

    auto* form = new QFormLayout;
    form->setVerticalSpacing(10);
    form->addRow(tr("&Longer side:"), m_side);
    form->addRow(m_size);
    form->addRow(tr("&Threshold:"), m_threshold);
    form->addRow(m_dithers);
    form->addRow(m_darkLives);
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_preview);
    columns->addSpacing(14);
    columns->addLayout(form);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(16, 16, 16, 12);
    page->addLayout(columns);
    page->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_side, &QSpinBox::valueChanged, this, &PhotographDialog::updatePreview);
    connect(m_threshold, &QSlider::valueChanged, this, &PhotographDialog::updatePreview);
    for (const QCheckBox* box : {m_dithers, m_darkLives})
        connect(box, &QCheckBox::toggled, this, &PhotographDialog::updatePreview);
    updatePreview();
}

Halftone PhotographDialog::halftone() const
{
    return {m_side->value(), m_threshold->value(), m_dithers->isChecked(), m_darkLives->isChecked()};
}

void PhotographDialog::updatePreview()
{
    const auto make = [photograph = m_photograph, halftone = halftone(),
                       room = m_preview->size() * devicePixelRatioF()](const Job&) {
        const QImage dots = halftone.applyTo(photograph);
        // A whole number of pixels a cell keeps the dots even.
        const int zoom = std::min(room.width() / dots.width(), room.height() / dots.height());
        return std::pair(dots.size(), zoom > 0 ? dots.scaled(dots.size() * zoom)
                                               : dots.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    };
    m_previewer.run(make, [this](std::pair<QSize, QImage> made) {
        made.second.setDevicePixelRatio(devicePixelRatioF());
        m_preview->setPixmap(QPixmap::fromImage(made.second));
        m_size->setText(tr("%1 × %2 cells. White ones are alive.").arg(made.first.width()).arg(made.first.height()));
    });
}

} // namespace vivarium
