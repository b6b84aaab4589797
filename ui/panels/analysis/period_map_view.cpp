#include "ui/panels/analysis/period_map_view.h"

#include "core/pattern/combine.h"
#include "core/pattern/transform.h"
#include "core/session/wording.h"
#include "ui/canvas/canvas.h"
#include "ui/graphics/pictures.h"
#include "ui/shell/form_parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

#include <algorithm>

namespace vivarium {

namespace {

constexpr int periodPictureSide = 124;

/// Grey for state 1, and for each other state a hue far from its neighbours'.
Palette paletteOfPeriods(bool isLight)
{
    const auto tree =
        std::make_shared<const RuleTree>(RuleTree{.states = 256, .stateColours = {std::nullopt, 0x8A9099}});
    return {{.scheme = Scheme::State, .isLight = isLight}, Rule({}, TreeRule{tree})};
}

QPixmap pictureOfPeriods(const Pattern& cells, const Rule& rule, const Palette& palette, qreal pixelRatio)
{
    const int side = qRound(periodPictureSide * pixelRatio);
    Camera camera;
    camera.resize(side, side);
    camera.setTiling(rule);
    camera.fit(cells.bounds().value_or(BigRect{}), side / 40, side / 6);
    QPixmap picture =
        QPixmap::fromImage(paintedImage(rasterise(cells, nullptr, camera.viewport()), camera, {}, palette));
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace

PeriodMapView::PeriodMapView(Canvas& canvas)
    : m_canvas(canvas)
    , m_picture(new QLabel)
    , m_row(new QHBoxLayout)
    , m_key(new QWidget)
    , m_showsOnCanvas(new QCheckBox(tr("Show on the canvas")))
{
    setObjectName("periodMap");
    m_picture->setAccessibleName(tr("Cells by period"));
    m_showsOnCanvas->setAccessibleName(m_showsOnCanvas->text());
    m_showsOnCanvas->setFocusPolicy(Qt::TabFocus);
    connect(m_showsOnCanvas, &QCheckBox::toggled, &canvas, &Canvas::updateOverlay);
    m_row->setSpacing(12);
    m_row->addWidget(m_picture, 0, Qt::AlignTop);
    m_row->addWidget(m_key);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeHeading(tr("Cells by period")));
    column->addLayout(m_row);
    column->addWidget(m_showsOnCanvas);
}

void PeriodMapView::setMap(const std::vector<PeriodCells>& map, const Rule& rule)
{
    m_layers.clear();
    setVisible(!map.empty());
    if (map.empty())
        return;
    delete m_key;
    m_key = new QWidget;
    m_row->addWidget(m_key, 1, Qt::AlignTop);
    auto* key = new QGridLayout(m_key);
    key->setContentsMargins({});
    key->setVerticalSpacing(2);
    key->setColumnStretch(1, 1);

    const Palette palette = paletteOfPeriods(m_canvas.look().isOnLight());
    Pattern coloured;
    int row = 0;
    for (const auto& [period, cells] : map) {
        const auto state = static_cast<State>(std::min(row + (map.front().period == 1 ? 1 : 2), 255));
        coloured = combined(coloured, recoloured(cells, state), Blend::Over);
        m_layers.emplace_back(Stencil(m_canvas), QColor(palette.colour(state)));
        m_layers.back().cells.setPattern(cells);

        QPixmap patch(10, 10);
        patch.fill(m_layers.back().colour);
        auto* swatch = new QLabel;
        swatch->setPixmap(patch);
        key->addWidget(swatch, row, 0);
        key->addWidget(makeLabel(tr("Period %1").arg(formatNumber(toBig(period)))), row, 1);
        key->addWidget(makeLabel(formatNumber(cells.population()), "muted"), row++, 2, Qt::AlignTrailing);
    }
    m_picture->setPixmap(pictureOfPeriods(coloured, rule, palette, devicePixelRatioF()));
}

void PeriodMapView::paintOnCanvas(QPainter& painter)
{
    if (!isVisible() || !m_showsOnCanvas->isChecked())
        return;
    for (auto& [cells, colour] : m_layers) {
        // The cells as they are now show through.
        colour.setAlpha(170);
        cells.paintFill(painter, colour);
    }
}

} // namespace vivarium
