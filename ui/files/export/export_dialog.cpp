#include "ui/files/export/export_dialog.h"

#include "core/editing/selection.h"
#include "core/session/wording.h"
#include "ui/files/export/film_preview.h"
#include "ui/settings/looks/look_panel.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/number_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>

#include <algorithm>
#include <utility>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto formatSetting = "export/format"_L1;
constexpr auto framesSetting = "export/frames"_L1;
constexpr auto rateSetting = "export/framesPerSecond"_L1;
constexpr int usualFrames = 100;

} // namespace

ExportDialog::ExportDialog(ExportSubject subject, QSettings& settings, QWidget* parent)
    : QDialog(parent)
    , m_subject(std::move(subject))
    , m_settings(settings)
    , m_preview(new FilmPreview)
    , m_form(new QFormLayout)
    , m_format(new QComboBox)
    , m_area(new QComboBox)
    , m_zoom(new QComboBox)
    , m_size(new QComboBox)
    , m_width(makeNumberBox(tr("Width"), 1, Shot::maxSide))
    , m_height(makeNumberBox(tr("Height"), 1, Shot::maxSide))
    , m_looks(new LookPanel)
    , m_labels(new QCheckBox(tr("La&bels, arrows and boxes"), this))
    , m_loop(new QCheckBox(tr("Seamless &loop of one period")))
    , m_frames(makeNumberBox(tr("Frames"), 1, Shot::maxFrames))
    , m_step(makeNumberBox(tr("Generations a frame"), 1, 1'000'000'000))
    , m_rate(makeNumberBox(tr("Frames a second"), 0, Shot::maxFramesPerSecond))
    , m_summary(new QLabel)
{
    setWindowTitle(tr("Export Picture"));
    fillChoices();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    m_export->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::exportRequested);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_summary->setObjectName("exportSummary");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignLeading | Qt::AlignBottom);
    auto* side = new QVBoxLayout;
    side->setSpacing(12);
    auto* picturePage = new QWidget;
    picturePage->setLayout(makeForm());
    auto* pages = new QTabWidget;
    pages->setAccessibleName(tr("Settings"));
    pages->addTab(picturePage, tr("Picture"));
    pages->addTab(m_looks, tr("Look"));
    m_looks->setLook(m_subject.look);
    m_looks->setMinimumWidth(m_looks->widget()->minimumSizeHint().width() + 12);
    connect(m_looks, &LookPanel::edited, this, &ExportDialog::lookEdited);
    m_summary->setMinimumHeight(4 * fontMetrics().lineSpacing());
    side->addWidget(pages, 1);
    side->addWidget(m_summary);
    side->addWidget(buttons);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(16);
    row->addWidget(m_preview, 1);
    row->addLayout(side);

    for (const QComboBox* box : {m_format, m_area, m_zoom})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_size, &QComboBox::currentIndexChanged, this, &ExportDialog::chooseSize);
    for (const QSpinBox* box : {m_width, m_height, m_frames, m_step, m_rate})
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(m_loop, &QCheckBox::toggled, this, [this](bool isOn) { isOn ? chooseLoop() : refresh(); });
    connect(m_labels, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(m_preview, &FilmPreview::opened, this, &ExportDialog::describe);
    connect(m_preview, &FilmPreview::refused, this, [this](const QString& reason) {
        showMistake(reason);
        m_export->setEnabled(false);
    });
    m_format->setFocus();
    refresh();
}

void ExportDialog::fillChoices()
{
    for (const PictureFormat& format : pictureFormats())
        m_format->addItem(toText(format.name), QString::fromUtf8(format.extension));
    m_format->setCurrentIndex(std::max(m_format->findData(m_settings.value(formatSetting)), 0));

    m_area->addItem(m_subject.state.world.rule.topology().isFinite() ? tr("Whole grid") : tr("Whole pattern"));
    m_area->addItem(tr("View"));
    if (!m_subject.state.selection.isEmpty()) {
        m_area->addItem(tr("Selection"));
        m_area->setCurrentIndex(std::to_underlying(Area::Selection));
    }

    addSizes();
    m_zoom->addItem(tr("Automatic"));
    for (const int pixels : {64, 48, 32, 24, 16, 12, 8, 6, 4, 3, 2})
        m_zoom->addItem(tr("%1 pixels a cell").arg(pixels), static_cast<double>(pixels));
    m_zoom->addItem(tr("1 pixel a cell"), 1.0);
    for (int cells = 2; cells <= 1024; cells *= 2)
        m_zoom->addItem(tr("%1 cells a pixel").arg(formatNumber(cells)), 1.0 / cells);

    m_loop->setAccessibleName(tr("Seamless loop"));
    m_loop->setToolTip(tr("For an oscillator, a gun, or a spaceship, which the picture follows."));
    m_frames->setValue(m_settings.value(framesSetting, usualFrames).toInt());
    m_rate->setSpecialValueText(tr("Automatic"));
    m_rate->setValue(m_settings.value(rateSetting).toInt());
}

void ExportDialog::addSizes()
{
    m_size->addItem(tr("As the area needs"));
    const QList<std::pair<QString, QSize>> sizes{{tr("This screen"), screen()->size() * screen()->devicePixelRatio()},
                                                 {u"HD"_s, {1280, 720}},
                                                 {u"Full HD"_s, {1920, 1080}},
                                                 {u"QHD"_s, {2560, 1440}},
                                                 {u"4K"_s, {3840, 2160}},
                                                 {tr("Phone"), {1080, 2340}},
                                                 {tr("Square"), {1080, 1080}}};
    for (const auto& [name, size] : sizes)
        m_size->addItem(u"%1, %2 × %3"_s.arg(name).arg(size.width()).arg(size.height()), size);
    m_size->addItem(tr("Another size"));
    m_width->setValue(1920);
    m_height->setValue(1080);
}

void ExportDialog::chooseSize()
{
    if (const QSize size = m_size->currentData().toSize(); size.isValid()) {
        const QSignalBlocker quietWidth(m_width);
        const QSignalBlocker quietHeight(m_height);
        m_width->setValue(size.width());
        m_height->setValue(size.height());
    }
    refresh();
}

void ExportDialog::chooseWallpaper(QSize size)
{
    m_format->setCurrentIndex(m_format->findData(u".png"_s));
    m_size->setCurrentIndex(m_size->findData(size));
}

void ExportDialog::setLook(const Look& look)
{
    m_subject.look = look;
    m_looks->setLook(look);
    refresh();
}

QLayout* ExportDialog::makeForm()
{
    m_form->setVerticalSpacing(8);
    m_format->setAccessibleName(tr("Format"));
    m_area->setAccessibleName(tr("Area"));
    m_zoom->setAccessibleName(tr("Zoom"));
    m_form->addRow(tr("&Format"), m_format);
    m_form->addRow(tr("&Area"), m_area);
    m_size->setAccessibleName(tr("Size"));
    m_form->addRow(tr("S&ize"), m_size);
    m_form->addRow(tr("Width"), m_width);
    m_form->addRow(tr("Height"), m_height);
    m_form->addRow(tr("&Zoom"), m_zoom);
    m_labels->setAccessibleName(tr("Labels"));
    m_labels->setChecked(true);
    if (m_subject.state.metadata.annotations.marks.empty())
        m_labels->hide();
    else
        m_form->addRow(m_labels);
    m_form->addRow(m_loop);
    m_form->addRow(tr("F&rames"), m_frames);
    m_form->addRow(tr("&Generations a frame"), m_step);
    m_form->addRow(tr("Frames a &second"), m_rate);
    return m_form;
}

void ExportDialog::chooseLoop()
{
    {
        const QSignalBlocker quietLoop(m_loop);
        const QSignalBlocker quietFormat(m_format);
        m_loop->setChecked(true);
        if (!format().isAnimated)
            m_format->setCurrentIndex(m_format->findData(u".gif"_s));
    }
    refresh();
}

const PictureFormat& ExportDialog::format() const
{
    return pictureFormats()[m_format->currentIndex()];
}

Take ExportDialog::take() const
{
    const DocumentState& state = m_subject.state;
    Take take{state.world,
              m_subject.ages,
              {.look = m_subject.look,
               .frames = format().isAnimated ? m_frames->value() : 1,
               .generationsPerFrame = m_step->value(),
               .framesPerSecond = m_rate->value(),
               .title = m_subject.name.toStdString()},
              m_loop->isChecked()};

    if (m_size->currentIndex() > 0)
        take.shot.size = QSize(m_width->value(), m_height->value());
    if (m_labels->isChecked())
        take.shot.marks = state.metadata.annotations.marks;

    const auto area = static_cast<Area>(m_area->currentIndex());
    if (area == Area::View) {
        take.shot.area = m_subject.camera.visibleCells();
        if (!take.shot.size)
            take.shot.zoom = m_subject.camera.zoom();
    } else if (area == Area::Selection && take.isLoop) {
        // Only what is selected has to repeat, so it is filmed alone.
        take.world = {selectedPiece(state).cells, state.world.rule.withTopology({}), state.world.generation};
        take.ages.reset();
        take.shot.marks.clear();
    } else if (area == Area::Selection) {
        take.shot.area = state.selection.bounds();
    }
    if (m_zoom->currentIndex() > 0)
        take.shot.zoom = Zoom::nearest(m_zoom->currentData().toDouble());
    return take;
}

void ExportDialog::refresh()
{
    const bool isAnimated = format().isAnimated;
    if (!isAnimated) {
        const QSignalBlocker quiet(m_loop);
        m_loop->setChecked(false);
    }
    for (QWidget* field : {m_frames, m_step, m_rate}) {
        field->setEnabled(isAnimated && (field == m_rate || !m_loop->isChecked()));
        m_form->labelForField(field)->setEnabled(field->isEnabled());
    }

    for (QWidget* field : {m_width, m_height})
        m_form->setRowVisible(field, m_size->currentIndex() == m_size->count() - 1);

    const Result<QString> ffmpeg = format().encode == encodeMp4 ? findFfmpeg() : QString();
    m_export->setEnabled(ffmpeg.has_value());
    if (!ffmpeg) {
        m_preview->stop();
        showMistake(toText(ffmpeg.error()));
        return;
    }
    showSummary(m_loop->isChecked() ? tr("Looking for the period…") : tr("Drawing…"), false);
    m_preview->play(take());
}

void ExportDialog::describe(QSize size, const Shot& shot)
{
    const int frameCount = shot.frameCount();
    QStringList lines{tr("%L1 × %L2 pixels").arg(size.width()).arg(size.height())};
    if (format().isAnimated) {
        const double seconds = static_cast<double>(frameCount) / shot.rate();
        lines << (m_loop->isChecked() ? tr("A loop of period %L1, lasting %L2 s").arg(frameCount) : tr("Lasting %L1 s"))
                     .arg(seconds, 0, 'f', 1);
    }
    if (shot.loop && shot.loop->gun)
        lines << tr("The gun is run first, until what it fires reaches the edge, so that the loop has no jump.");
    else if (shot.lead > 0)
        lines << tr("It starts at generation %1, where the pattern begins to repeat.")
                     .arg(formatNumber(m_subject.state.world.generation + shot.lead));
    showSummary(lines.join(u'\n'), false);
}

void ExportDialog::showMistake(const QString& reason)
{
    showSummary(reason, true);
}

void ExportDialog::showSummary(const QString& text, bool isMistake)
{
    m_summary->setText(text);
    markAsMistake(*m_summary, isMistake);
}

void ExportDialog::done(int result)
{
    m_preview->stop();
    if (result == Accepted) {
        m_settings.setValue(formatSetting, m_format->currentData());
        m_settings.setValue(framesSetting, m_frames->value());
        m_settings.setValue(rateSetting, m_rate->value());
    }
    QDialog::done(result);
}

} // namespace vivarium
