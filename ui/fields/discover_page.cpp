#include "ui/fields/discover_page.h"

#include "ui/fields/slider_row.h"
#include "ui/graphics/export/field_export.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/number_box.h"
#include "ui/shell/plain_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>
#include <cmath>

namespace vivarium {

namespace {

constexpr int gallerySide = 72;
constexpr int galleryFrames = 60;
constexpr int gallerySize = 24;
constexpr std::uint64_t mostTrials = 2000;

/// The camera lags a little, so that the creature's speed and its turns show.
QList<QImage> galleryFilmOf(const FieldWorld& world)
{
    FieldEngine engine = FieldEngine::start(world, 1).value();
    const FieldArea area = occupiedArea(world.field);
    const double cells = 1.6 * std::max({area.width, area.height, 8});
    const auto trailing = [slack = cells / 6](double now, double start, int side) {
        return now - (slack * std::tanh(std::remainder(now - start, side) / (2 * slack)));
    };
    const auto* lenia = std::get_if<LeniaRule>(&world.rule);
    QList<QImage> film;
    while (film.size() < galleryFrames) {
        const Field& field = engine.world().field;
        const FieldMeasures centre = measuresRoundTorus(field);
        const FieldPoint middle{trailing(centre.x, area.middle().x, field.width),
                                trailing(centre.y, area.middle().y, field.height)};
        film << fieldImage(field, {}, {gallerySide, gallerySide}, {middle, gallerySide / cells});
        engine.advance(lenia != nullptr ? std::clamp(qRound(lenia->stepsPerUnit / 10), 1, 10) : 1);
    }
    return film;
}

} // namespace

DiscoverPage::DiscoverPage()
    : m_method(new QComboBox)
    , m_boldness(new SliderRow(tr("Boldness"), {0, 1, 2}))
    , m_seed(makeNumberBox(tr("Seed"), 0, 999'999'999))
    , m_start(new QPushButton)
    , m_breed(new QPushButton(tr("Breed from It")))
    , m_status(makeHint(tr("Tries many small changes to this creature's rule, and shows those that live.")))
    , m_gallery(new QListWidget)
{
    m_method->setAccessibleName(tr("Start from"));
    m_method->addItems({tr("This creature"), tr("Noise")});
    m_boldness->setValue(m_boldnessValue);
    m_boldness->setToolTip(tr("How far the parameters may change"));
    m_seed->setValue(1);
    m_seed->setToolTip(tr("The same creature and seed give the same survivors"));
    m_breed->setToolTip(tr("Search again, from the survivor that is chosen"));
    m_breed->setEnabled(false);
    m_gallery->setAccessibleName(tr("Survivors"));
    m_gallery->setViewMode(QListView::IconMode);
    m_gallery->setMovement(QListView::Static);
    m_gallery->setResizeMode(QListView::Adjust);
    m_gallery->setIconSize({gallerySide, gallerySide});
    m_gallery->setSpacing(2);
    setFocusProxy(m_start);
    setSearching(false);

    auto* form = new QFormLayout;
    form->addRow(tr("Start from"), m_method);
    form->addRow(tr("Boldness"), m_boldness);
    form->addRow(tr("Seed"), m_seed);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addLayout(makeRow({m_start, m_breed}));
    column->addWidget(m_status);
    column->addWidget(m_gallery, 1);

    connect(m_boldness, &SliderRow::edited, this, [this](double boldness) { m_boldnessValue = boldness; });
    connect(m_start, &QPushButton::clicked, this,
            [this] { m_isSearching ? setSearching(false) : emit parentWanted(); });
    connect(m_gallery, &QListWidget::currentRowChanged, this, [this](int row) { m_breed->setEnabled(row >= 0); });
    const auto choose = [this](const QListWidgetItem* item) {
        emit chosen(m_exhibits[m_gallery->row(item)].world(), item->data(Qt::AccessibleTextRole).toString());
    };
    connect(m_gallery, &QListWidget::itemClicked, this, choose);
    connect(m_gallery, &QListWidget::itemActivated, this, choose);
    connect(m_breed, &QPushButton::clicked, this, [this] {
        m_method->setCurrentIndex(std::to_underlying(Discovery::Method::Vary));
        m_seed->setValue(m_seed->value() + 1);
        search(m_exhibits[m_gallery->currentRow()].world());
    });
    m_projector.setInterval(60);
    connect(&m_projector, &QTimer::timeout, this, &DiscoverPage::showNextFrame);
}

void DiscoverPage::search(const SharedFieldWorld& parent)
{
    m_gallery->clear();
    m_exhibits.clear();
    emit galleryCleared();
    m_projector.stop();
    m_trials = 0;
    m_searchSeed = m_seed->value();
    setSearching(true);
    const Discovery settings{{},
                             static_cast<Discovery::Method>(m_method->currentIndex()),
                             static_cast<std::uint64_t>(m_searchSeed),
                             m_boldnessValue};
    startTrial([parent, settings] {
        auto discovery = std::make_shared<Discovery>(settings);
        discovery->parent = aloneOnTorus(*parent);
        return discovery;
    });
}

void DiscoverPage::setHasParent(bool hasParent)
{
    m_hasParent = hasParent;
    m_start->setEnabled(m_isSearching || m_hasParent);
}

void DiscoverPage::startTrial(const std::function<std::shared_ptr<const Discovery>()>& discovery)
{
    m_searcher.run(
        [discovery, number = m_trials, known = m_exhibits](const Job& job) {
            Outcome outcome{discovery()};
            const std::optional<Survivor> found = outcome.discovery->trial(number, job);
            if (found &&
                std::ranges::none_of(known, [&](const Exhibit& other) { return found->resembles(*other.survivor); }))
                outcome.exhibit = {std::make_shared<Survivor>(*found), galleryFilmOf(found->world)};
            return outcome;
        },
        [this](const Outcome& outcome) {
            ++m_trials;
            if (outcome.exhibit)
                addExhibit(*outcome.exhibit);
            m_status->setText(
                tr("Tried: %L1. Kinds that live: %L2. Click one to open it.").arg(m_trials).arg(m_exhibits.size()));
            if (m_exhibits.size() == gallerySize || m_trials == mostTrials)
                setSearching(false);
            else
                startTrial([same = outcome.discovery] { return same; });
        });
}

void DiscoverPage::addExhibit(const Exhibit& exhibit)
{
    m_exhibits << exhibit;
    QString name = tr("Find %1-%2").arg(m_searchSeed).arg(m_trials);
    auto* item = new QListWidgetItem(QPixmap::fromImage(exhibit.film.first()), QString::number(m_trials), m_gallery);
    item->setData(Qt::AccessibleTextRole, name);
    item->setSizeHint({gallerySide + 6, gallerySide + fontMetrics().height() + 8});
    if (const auto* lenia = std::get_if<LeniaRule>(&exhibit.survivor->world.rule))
        name += QStringLiteral("\nm = %L1, s = %L2").arg(lenia->kernels.front().mean).arg(lenia->kernels.front().width);
    item->setToolTip(asToolTip(name));
    if (isVisible() && !m_projector.isActive())
        m_projector.start();
}

void DiscoverPage::setSearching(bool isSearching)
{
    m_isSearching = isSearching;
    m_start->setText(isSearching ? tr("Stop") : tr("Discover"));
    m_start->setEnabled(isSearching || m_hasParent);
    if (!isSearching)
        m_searcher.cancel();
}

void DiscoverPage::showNextFrame()
{
    ++m_frame;
    for (int row = 0; row < m_gallery->count(); ++row)
        m_gallery->item(row)->setIcon(QPixmap::fromImage(m_exhibits[row].film[m_frame % galleryFrames]));
}

void DiscoverPage::showEvent(QShowEvent* /*event*/)
{
    if (!m_exhibits.isEmpty())
        m_projector.start();
}

void DiscoverPage::hideEvent(QHideEvent* /*event*/)
{
    m_projector.stop();
}

} // namespace vivarium
