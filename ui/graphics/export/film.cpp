#include "ui/graphics/export/film.h"

#include "core/pattern/combine.h"
#include "core/pattern/transform.h"
#include "ui/graphics/export/picture_export.h"
#include "ui/graphics/pictures.h"

#include <QPainter>
#include <cmath>

namespace vivarium {
namespace {

constexpr int usualSide = 800;
constexpr int usualCell = 16;
constexpr int usualLoopCell = 48;
constexpr int borderCells = 2;

BigRect hullOf(const std::optional<BigRect>& a, const BigRect& b)
{
    if (!a)
        return b;
    const BigInt x = std::min(a->x, b.x);
    const BigInt y = std::min(a->y, b.y);
    return {x, y, std::max<BigInt>(a->x + a->width, b.x + b.width) - x,
            std::max<BigInt>(a->y + a->height, b.y + b.height) - y};
}

/// Where `area` was that many generations earlier, had it moved steadily with the loop.
BigRect movedBack(const BigRect& area, const std::optional<Loop>& loop, int generations)
{
    if (!loop)
        return area;
    return {area.x - (toBig(loop->displacement.x) * generations / loop->period),
            area.y - (toBig(loop->displacement.y) * generations / loop->period), area.width, area.height};
}

/// A camera of the shot's size.
Result<Camera> sizedCamera(Camera camera, const BigRect& area, const Shot& shot, const Topology& grid)
{
    const auto [width, height] = std::pair(shot.size->width(), shot.size->height());
    if (const Result<void> fits = checkPictureSize({width, height}); !fits)
        return std::unexpected(fits.error());
    constexpr int roomForLargeCells = 4;
    camera.resize(width, height, roomForLargeCells);
    const bool isGrid = grid.isFinite() && area == toBigRect(grid.area());
    camera.fit(area, isGrid ? 0 : std::min(width, height) / 24, std::max(std::min(width, height) / 12, 1));
    const auto coversPicture = [&] {
        const std::array<Pixel, 4> corners = camera.cornersOf(area);
        return corners[1].x - corners[3].x >= width && corners[3].y - corners[0].y >= height;
    };
    for (Zoom zoom = camera.zoom(); isGrid && !coversPicture() && zoom == camera.zoom(); camera.setZoom(zoom))
        zoom = zoom.shift > 0 ? Zoom{1, zoom.shift - 1} : Zoom{zoom.pixels + 1, 0};
    if (shot.zoom)
        camera.setZoom({shot.zoom->pixels, shot.zoom->shift});
    return camera;
}

/// Unless the shot has a size, a camera that is just large enough for `area`.
Result<Camera> cameraOn(const BigRect& area, const Shot& shot, const Rule& rule)
{
    Camera camera;
    const Tiling tiling = rule.tiling();
    camera.setTiling(rule);
    if (shot.size)
        return sizedCamera(camera, area, shot, rule.topology());
    camera.resize(usualSide, usualSide);
    camera.fit(area, 0, shot.loop ? usualLoopCell : usualCell);
    if (shot.zoom)
        camera.setZoom({shot.zoom->pixels, shot.zoom->shift});

    const std::array<Pixel, 4> corners = camera.cornersOf(area);
    const auto width = static_cast<int>(std::ceil(corners[1].x) - std::floor(corners[3].x)) +
                       (tiling == Tiling::Triangular ? camera.zoom().pixels : 0);
    const int tips = tiling == Tiling::Hexagonal ? camera.zoom().pixels / 3 : 0;
    const auto height = static_cast<int>(std::ceil(corners[3].y) - std::floor(corners[0].y)) + tips;
    if (const Result<void> fits = checkPictureSize({width, height}); !fits)
        return std::unexpected(fits.error());
    camera.resize(std::max(width, 1), std::max(height, 1));
    if (tiling == Tiling::Square) {
        const Pixel corner = camera.cornersOf(area)[0];
        camera.pan(-std::floor(corner.x), -std::floor(corner.y));
    }
    return camera;
}

/// Runs through the frames once, to see what they cover.
Result<BigRect> areaCovered(const World& first, const Shot& shot, const Job& job)
{
    Result<AgedRun> run = AgedRun::start(first, nullptr, false);
    if (!run)
        return std::unexpected(run.error());
    std::optional<BigRect> covered;
    for (int frame = 0; frame < shot.frameCount(); ++frame) {
        if (const Result<void> stepped = run->advance(frame > 0 ? shot.generationsPerFrame : BigInt(0), job); !stepped)
            return std::unexpected(stepped.error());
        const std::optional<BigRect> bounds = run->engine().bounds();
        if (!bounds)
            continue;
        const BigRect grown = hullOf(covered, movedBack(*bounds, shot.loop, frame));
        if (shot.zoom && grown != covered) {
            if (const Result<Camera> fits = cameraOn(grown, shot, first.rule); !fits)
                return std::unexpected(fits.error());
        }
        covered = grown;
    }
    for (const Mark& mark : shot.marks) {
        for (const Spot& spot : mark.spots)
            covered = hullOf(covered, toBigRect({spot.cell().x, spot.cell().y, 1, 1}));
    }
    BigRect area = covered.value_or(BigRect{0, 0, 1, 1});
    area = hullOf(area, movedBack(area, shot.loop, shot.look.trail));
    return BigRect{area.x - borderCells, area.y - borderCells, area.width + (2 * borderCells),
                   area.height + (2 * borderCells)};
}

Result<World> worldOf(AgedRun& run, const Rule& rule)
{
    const Result<Pattern> pattern = run.engine().snapshot();
    if (!pattern)
        return std::unexpected(pattern.error());
    return World{*pattern, rule, run.engine().generation()};
}

/// Goes round the loop until every age is one that will come round again, and returns how far the pattern has moved.
Result<BigPoint> warmUp(AgedRun& run, const Loop& loop, const Job& job)
{
    const int laps = 1 + (maxAge / loop.period);
    BigPoint moved{toBig(loop.displacement.x) * laps, toBig(loop.displacement.y) * laps};
    const Result<Pattern> before = run.engine().snapshot();
    if (const Result<void> stepped = run.advance(laps * loop.period, job); !stepped)
        return std::unexpected(stepped.error());
    const Result<Pattern> after = run.engine().snapshot();
    if (!before || !after || translated(*before, moved) != *after) {
        return fail(ErrorCode::BadInput,
                    translatable("Export", "The pattern does not repeat with period %1, so it makes no loop.")
                        .arg(loop.period));
    }
    return moved;
}

/// Runs until the gun's streams have crossed `view`, and then until every age in it will come round again.
Result<void> warmUpGun(AgedRun& run, const Loop& loop, const BigRect& view, const Job& job)
{
    constexpr int mostGenerations = 1'000'000;
    const Rect area = toRect(view).value_or(Rect::everything());
    const auto advanceLaps = [&](int laps) -> Result<Pattern> {
        const Result<void> stepped = run.advance(laps * loop.period, job);
        const Result<Pattern> cells = stepped ? run.engine().snapshot() : std::unexpected(stepped.error());
        return cells ? Result<Pattern>(cropped(*cells, area)) : cells;
    };
    const int lapsToAge = 1 + (maxAge / loop.period);
    for (int laps = lapsToAge; laps * loop.period < mostGenerations; laps *= 2) {
        const Result<Pattern> before = advanceLaps(laps);
        const Result<Pattern> after = before ? advanceLaps(lapsToAge) : before;
        if (!after)
            return std::unexpected(after.error());
        if (*before == *after)
            return {};
    }
    return fail(ErrorCode::BadInput,
                translatable("Export", "The gun's streams take too long to cross this picture. Choose a larger zoom."));
}

/// The gun, and enough around it to see a few of its ships leave.
BigRect roomAroundGun(const Rect& gun)
{
    return toBigRect(gun.grown(std::max<std::int64_t>(std::max(gun.width, gun.height) / 3, 12)));
}

Result<void> checkLimits(const Shot& shot, const Rule& rule)
{
    if (shot.frameCount() < 1 || shot.frameCount() > Shot::maxFrames)
        return fail(ErrorCode::OverLimit,
                    translatable("Export", "A film has from 1 to %1 frames.").arg(Shot::maxFrames));
    if (shot.area) {
        if (const Result<Camera> camera = cameraOn(*shot.area, shot, rule); !camera)
            return std::unexpected(camera.error());
    }
    return {};
}

} // namespace

Result<Film> Film::open(const World& world, const Ages* ages, const Shot& shot, const Job& job)
{
    Shot plan = shot;
    plan.look.hasFrame = !shot.size;
    const std::optional<Rect> gun = shot.loop ? shot.loop->gun : std::nullopt;
    if (gun && !plan.area)
        plan.area = roomAroundGun(*gun);
    Rule rule = world.rule;
    if (shot.loop)
        plan.generationsPerFrame = 1;
    if (shot.loop && shot.loop->displacement != Point()) {
        // A grid's edge would stop the ship, and heavier lines would show where the loop starts again.
        rule = rule.withoutEdges();
        plan.look.hasMajorLines = false;
    }
    if (gun)
        rule = rule.withoutEdges();
    if (!plan.area && rule.topology().isFinite())
        plan.area = toBigRect(rule.topology().area());
    if (const Result<void> allowed = checkLimits(plan, rule); !allowed)
        return std::unexpected(allowed.error());

    Result<AgedRun> run = AgedRun::start({world.pattern, rule, world.generation}, ages, plan.look.usesAges());
    if (!run)
        return std::unexpected(run.error());
    if (const Result<void> stepped = run->advance(plan.lead, job); !stepped)
        return std::unexpected(stepped.error());

    const Result<World> first = worldOf(*run, rule);
    if (!first)
        return std::unexpected(first.error());
    Result<BigRect> area = plan.area ? *plan.area : areaCovered(*first, plan, job);
    if (!area)
        return std::unexpected(area.error());
    const Result<BigPoint> moved = plan.loop && !gun ? warmUp(*run, *plan.loop, job) : BigPoint();
    if (!moved)
        return std::unexpected(moved.error());
    area->x += moved->x;
    area->y += moved->y;
    plan.marks = Annotations{plan.marks}.shifted(*moved).marks;

    const Result<Camera> camera = cameraOn(*area, plan, rule);
    if (!camera)
        return std::unexpected(camera.error());
    if (gun) {
        if (const Result<void> warmed = warmUpGun(*run, *plan.loop, camera->visibleCells(), job); !warmed)
            return std::unexpected(warmed.error());
    }
    return Film(std::move(plan), rule, std::move(*run), *camera);
}

Film::Film(Shot shot, const Rule& rule, AgedRun run, Camera camera)
    : m_shot(std::move(shot))
    , m_topology(rule.topology())
    , m_palette(m_shot.look, rule)
    , m_run(std::move(run))
    , m_camera(std::move(camera))
{
    m_marks.setMarks(m_shot.marks);
}

Camera Film::camera() const
{
    Camera camera = m_camera;
    if (const std::optional<Loop>& loop = m_shot.loop) {
        const BigPoint centre = camera.centre();
        const Pixel from = camera.middleOf(centre);
        const Pixel to =
            camera.middleOf({centre.x + toBig(loop->displacement.x), centre.y + toBig(loop->displacement.y)});
        const double part = static_cast<double>(m_frame) / loop->period;
        camera.pan(std::round((from.x - to.x) * part), std::round((from.y - to.y) * part));
    }
    return camera;
}

Raster Film::raster()
{
    Raster raster = m_run.engine().render(camera().viewport());
    raster.isOddGeneration = m_run.engine().generation() % 2 != 0;
    return raster;
}

QImage Film::cellsImage()
{
    return paintedImage(raster(), camera(), m_topology, m_palette);
}

QImage Film::image()
{
    QImage image = cellsImage();
    if (!m_shot.marks.empty() && !image.isNull()) {
        QPainter painter(&image);
        m_marks.paint(painter, marks(), m_shot.look.isOnLight());
    }
    return image;
}

Result<void> Film::play(const std::function<Result<void>()>& take, const Job& job)
{
    for (m_frame = 0; m_frame < m_shot.frameCount(); ++m_frame) {
        if (Result<void> stepped = m_run.advance(m_frame > 0 ? m_shot.generationsPerFrame : BigInt(0), job); !stepped)
            return stepped;
        if (Result<void> taken = take(); !taken)
            return taken;
        job.report((m_frame + 1.0) / m_shot.frameCount());
    }
    return {};
}

} // namespace vivarium
