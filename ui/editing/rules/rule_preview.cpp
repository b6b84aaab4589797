#include "ui/editing/rules/rule_preview.h"

#include "core/engines/engines.h"
#include "core/rules/parse_rule.h"
#include "ui/graphics/pictures.h"

#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>
#include <QtConcurrentRun>

#include <algorithm>
#include <cmath>
#include <utility>

namespace vivarium {

namespace {

constexpr int previewSide = 288;
constexpr int previewFrames = 400;
constexpr int framesOnceSettled = 20;

/// Elementary rules start from one cell at the top, rules with a range from a full soup, and the others from a patch
/// of soup with room to grow.
World previewWorld(const Rule& rule, int side)
{
    const bool isElementary = rule.growsDownwards();
    const Topology grid{isElementary ? Topology::Shape::Plane : Topology::Shape::Torus, side, side};
    World world{.rule = ruleOnGrid(rule, grid).value_or(rule.withTopology(grid))};
    Rect area = world.rule.topology().area();
    std::vector<Cell> cells;
    if (isElementary) {
        cells.push_back({{0, area.y}});
    } else {
        const int highestState = rule.decays() || rule.base() ? 1 : rule.stateCount() - 1;
        area = rule.range() > 1 ? area : area.grown(-side / 4);
        QRandomGenerator random(QRandomGenerator::global()->generate());
        for (std::int64_t y = area.y; y < area.bottom(); ++y) {
            for (std::int64_t x = area.x; x < area.right(); ++x) {
                if (random.bounded(2) == 0)
                    cells.push_back({{x, y}, static_cast<State>(1 + random.bounded(highestState))});
            }
        }
    }
    world.pattern = Pattern::fromCells(cells);
    return world;
}

} // namespace

/// One rule's preview. It works on pool threads, one frame at a time.
class RulePreview::Run {
public:
    Run(const Rule& rule, double pixelRatio)
        : m_rule(rule)
        , m_palette({.scheme = rule.stateCount() == 2 ? Scheme::Age : Scheme::State}, rule)
    {
        const auto pixels = static_cast<int>(std::lround(previewSide * pixelRatio));
        m_camera.resize(pixels, pixels, pixelRatio);
        m_camera.setTiling(rule);
        m_camera.setZoom(Zoom::nearest(pixelRatio * (rule.range() == 1 ? 4 : rule.range() <= 7 ? 2 : 1)));
    }

    /// Null if the engine fails.
    QImage nextFrame(const std::stop_token& stop)
    {
        if (!(m_framesLeft-- > 0 ? step(stop) : start())) {
            m_framesLeft = 0;
            return {};
        }
        Raster raster = m_engine->render(m_camera.viewport());
        raster.isOddGeneration = m_engine->generation() % 2 != 0;
        return paintedImage(raster, m_camera, {}, m_palette);
    }

private:
    bool start()
    {
        auto engine = makeEngine(EngineKind::Tiles, {.threads = 1, .tracksAges = true});
        if (!engine)
            return false;
        m_engine = std::move(*engine);
        // A hexagonal grid is drawn slanted, so it must be wider to fill the picture.
        const int side = m_camera.width() / m_camera.zoom().pixels * (m_rule.tiling() == Tiling::Hexagonal ? 3 : 2) / 2;
        const World world = previewWorld(m_rule, side + (side % 2));
        m_camera.centreOn(toBigRect(world.rule.topology().area()));
        m_framesLeft = previewFrames;
        return m_engine->load(world, nullptr).has_value();
    }

    bool step(const std::stop_token& stop)
    {
        const auto before = m_engine->snapshot();
        if (!before || !m_engine->advance(1, {.stop = stop}))
            return false;
        if (m_engine->snapshot().value_or(Pattern()) == *before)
            m_framesLeft = std::min(m_framesLeft, framesOnceSettled);
        return true;
    }

    Rule m_rule;
    Palette m_palette;
    Camera m_camera;
    std::unique_ptr<Engine> m_engine;
    int m_framesLeft = 0;
};

RulePreview::RulePreview(QWidget* parent)
    : QWidget(parent)
{
    setFixedSize(previewSide, previewSide);
    setAccessibleName(tr("Preview"));
    setCursor(Qt::PointingHandCursor);
    m_pace.setInterval(60);
    connect(&m_pace, &QTimer::timeout, this, &RulePreview::requestFrame);
    connect(&m_frames, &QFutureWatcherBase::finished, this, [this] {
        m_isWorking = false;
        m_image = m_frames.result();
        update();
    });
}

RulePreview::~RulePreview()
{
    m_stop.request_stop();
}

void RulePreview::setRule(const Rule& rule)
{
    const Rule unbounded = rule.withTopology({});
    if (unbounded == m_rule)
        return;
    m_rule = unbounded;
    restart();
}

void RulePreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath frame;
    frame.addRoundedRect(rect(), 6, 6);
    painter.fillPath(frame, Qt::black);
    painter.setClipPath(frame);
    painter.drawImage(rect(), m_image);
}

void RulePreview::mousePressEvent(QMouseEvent* /*event*/)
{
    restart();
}

void RulePreview::showEvent(QShowEvent* /*event*/)
{
    m_pace.start();
}

void RulePreview::hideEvent(QHideEvent* /*event*/)
{
    m_pace.stop();
}

void RulePreview::restart()
{
    std::exchange(m_stop, {}).request_stop();
    m_run.reset();
}

void RulePreview::requestFrame()
{
    if (std::exchange(m_isWorking, true))
        return;
    if (!m_run)
        m_run = std::make_shared<Run>(m_rule, devicePixelRatio());
    m_frames.setFuture(QtConcurrent::run([run = m_run, stop = m_stop.get_token()] { return run->nextFrame(stop); }));
}

} // namespace vivarium
