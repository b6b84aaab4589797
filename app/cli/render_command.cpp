#include "app/cli/console.h"
#include "app/cli/creature_io.h"
#include "app/cli/ctrl_c.h"
#include "app/cli/pattern_io.h"
#include "core/session/wording.h"
#include "ui/graphics/export/field_export.h"
#include "ui/graphics/export/picture_export.h"

#include <QColor>
#include <cmath>

namespace vivarium::cli {
namespace {

using namespace Qt::StringLiterals;

QString colourIds()
{
    QStringList ids;
    for (const NamedScheme& scheme : namedSchemes())
        ids << QString::fromUtf8(scheme.id);
    for (const CosinePreset& preset : cosinePresets())
        ids << QString::fromUtf8(preset.id);
    return ids.join(u", "_s);
}

/// Reads 8, 0.25 or 1/4. Nothing unless it is a zoom that keeps cells even.
std::optional<Zoom> zoomFrom(const QString& text)
{
    const double wanted = text.startsWith(u"1/") ? 1 / text.mid(2).toDouble() : text.toDouble();
    if (!std::isfinite(wanted) || wanted <= 0 || wanted > Camera::maxCellSize)
        return std::nullopt;
    const Zoom zoom = Zoom::nearest(wanted);
    return zoom.pixelsPerCell() == wanted ? std::optional(zoom) : std::nullopt;
}

QString lookIds()
{
    QStringList ids;
    for (const NamedLook& named : namedLooks())
        ids << QString::fromUtf8(named.id);
    return ids.join(u", "_s);
}

/// The error is a sentence about wrong usage.
std::expected<Look, QString> lookFrom(const QCommandLineParser& arguments)
{
    const auto named = std::ranges::find(namedLooks(), arguments.value(u"look"_s).toStdString(), &NamedLook::id);
    if (named == namedLooks().end())
        return std::unexpected(Cli::tr("--%1 takes one of: %2.").arg(u"look"_s, lookIds()));
    Look look = named->look;
    look.isLight = arguments.isSet(u"light"_s);
    look.trail = arguments.isSet(u"trails"_s) && look.trail == 0 ? Look::usualTrail : look.trail;
    look.hasGridLines = look.hasGridLines || arguments.isSet(u"grid"_s);
    look.hasIcons = !arguments.isSet(u"no-icons"_s);

    if (const QString colours = arguments.value(u"colours"_s); arguments.isSet(u"colours"_s)) {
        const QStringList ends = colours.split(u',');
        if (const std::optional<Look> coloured = withColours(look, colours.toStdString())) {
            look = *coloured;
        } else if (ends.size() <= 2 && std::ranges::all_of(ends, [](const QString& end) {
                       return end.startsWith(u'#') && QColor::isValidColorName(end);
                   })) {
            look.scheme = Scheme::Own;
            look.young = QColor::fromString(ends.first()).rgb();
            look.old = QColor::fromString(ends.last()).rgb();
        } else {
            return std::unexpected(Cli::tr("There are no colours “%1”. Use one of: %2.")
                                       .arg(colours, colourIds() + u", #RRGGBB, #RRGGBB,#RRGGBB"_s));
        }
    }
    for (const auto& [option, target] :
         {std::pair(u"background"_s, &look.background), std::pair(u"trail-colour"_s, &look.trailColour)}) {
        if (const QColor colour = QColor::fromString(arguments.value(option)); colour.isValid())
            *target = colour.rgb();
        else if (arguments.isSet(option))
            return std::unexpected(Cli::tr("--%1 takes a colour, such as navy or #102030.").arg(option));
    }
    if (arguments.isSet(u"trail-colour"_s) && look.trail == 0)
        look.trail = Look::usualTrail;
    if (arguments.isSet(u"shape"_s)) {
        const auto* shape = std::ranges::find(cellShapeIds, arguments.value(u"shape"_s).toStdString());
        if (shape == cellShapeIds.end())
            return std::unexpected(Cli::tr("--%1 takes one of: %2.").arg(u"shape"_s, u"square, round, gapless"_s));
        look.shape = static_cast<CellShape>(shape - cellShapeIds.begin());
    }
    if (bool isNumber = false; arguments.isSet(u"glow"_s)) {
        look.glow = arguments.value(u"glow"_s).toInt(&isNumber);
        if (!isNumber || look.glow < 0 || look.glow > Look::maxGlow)
            return std::unexpected(Cli::tr("--glow takes a whole number from 0 to %1.").arg(Look::maxGlow));
    }
    return look;
}

std::expected<Shot, QString> shotFrom(const QCommandLineParser& arguments, bool isContinuous)
{
    const std::expected<Look, QString> look = isContinuous ? Look() : lookFrom(arguments);
    if (!look)
        return std::unexpected(look.error());
    Shot shot{.look = *look, .size = sizeFrom(arguments.value(u"size"_s))};
    if (arguments.isSet(u"size"_s) && !shot.size)
        return std::unexpected(Cli::tr("--size takes a width and a height in pixels, such as 1920x1080."));

    for (const auto& [option, target] :
         {std::pair(u"generations"_s, &shot.lead), std::pair(u"step"_s, &shot.generationsPerFrame)}) {
        const std::optional<BigInt> count = parseCount(arguments.value(option).toStdString());
        if (!count)
            return std::unexpected(Cli::tr("--%1 takes a number of generations, such as 1000 or 1e9.").arg(option));
        *target = *count;
    }
    for (const auto& [option, target, highest] :
         {std::tuple(u"frames"_s, &shot.frames, Shot::maxFrames),
          std::tuple(u"fps"_s, &shot.framesPerSecond, Shot::maxFramesPerSecond)}) {
        if (!arguments.isSet(option))
            continue;
        *target = arguments.value(option).toInt();
        if (*target < 1 || *target > highest)
            return std::unexpected(Cli::tr("--%1 takes a whole number from 1 to %2.").arg(option).arg(highest));
    }
    if (arguments.isSet(u"zoom"_s)) {
        shot.zoom = zoomFrom(arguments.value(u"zoom"_s));
        if (!shot.zoom) {
            return std::unexpected(Cli::tr("--zoom takes a whole number from 1 to %1, or 1/2, 1/4, 1/8 and so on.")
                                       .arg(Camera::maxCellSize));
        }
    }
    if (arguments.isSet(u"loop"_s) && (arguments.isSet(u"frames"_s) || arguments.isSet(u"step"_s)))
        return std::unexpected(Cli::tr("--loop sets the frames and the step itself."));
    return shot;
}

ExitCode renderCreature(const QCommandLineParser& arguments, Shot shot)
{
    FieldLook look{.follows = arguments.isSet(u"follow"_s)};
    if (const QString colours = arguments.value(u"colours"_s); arguments.isSet(u"colours"_s)) {
        const auto map = std::ranges::find(colourMaps(), colours.toStdString(), &ColourMap::id);
        if (map == colourMaps().end())
            return wrongUsage(
                Cli::tr("There are no colours “%1”. Use one of: %2.").arg(colours, u"tide, ember, grey"_s));
        look.map = &*map;
    }
    const auto opened = openCreature(arguments, u"world"_s);
    if (!opened)
        return opened.error();
    shot.title = opened->creature.name().toStdString();
    const QString output = arguments.value(u"output"_s);
    const CtrlC ctrlC;
    const Result<void> exported = [&] {
        ProgressLine progress;
        return exportFieldPicture(opened->world, look, shot, toPath(output),
                                  {ctrlC.token(), progress.percentage(Cli::tr("Drawing: %1%"))});
    }();
    return exported ? ExitCode::Success : failure(output, exported.error());
}

ExitCode renderPattern(const QCommandLineParser& arguments)
{
    const bool isContinuous = namesCreatureFile(arguments.positionalArguments().front());
    const QString forOtherKind =
        isContinuous ? u"loop look background trail-colour shape glow trails light grid no-icons no-labels rule"_s
                     : u"entry world follow"_s;
    if (const ExitCode refused = refuseOptions(arguments, forOtherKind.split(u' ')); refused != ExitCode::Success)
        return refused;
    auto shot = shotFrom(arguments, isContinuous);
    if (!shot)
        return wrongUsage(shot.error());
    if (!arguments.isSet(u"output"_s))
        return wrongUsage(Cli::tr("Name the picture with -o."));
    const QString output = arguments.value(u"output"_s);
    if (const Result<PictureFormat> format = pictureFormatFor(toPath(output), *shot); !format)
        return wrongUsage(output + u": "_s + toText(format.error()));

    if (isContinuous)
        return renderCreature(arguments, *shot);

    QStringList warnings;
    const QString input = arguments.positionalArguments().front();
    const auto rule = arguments.isSet(u"rule"_s) ? std::optional(arguments.value(u"rule"_s)) : std::nullopt;
    const std::optional<LoadedFile> loaded = loadPattern(input, warnings, rule);
    if (!loaded)
        return ExitCode::Failure;
    shot->title = loaded->file.metadata.name;
    if (!arguments.isSet(u"no-labels"_s))
        shot->marks = loaded->file.metadata.annotations.marks;

    const CtrlC ctrlC;
    const Result<Shot> plan = arguments.isSet(u"loop"_s) ? looped(loaded->file.world, *shot, {ctrlC.token()}) : *shot;
    if (!plan)
        return failure(inputName(input), plan.error());
    if (plan->lead != shot->lead)
        printAside(Cli::tr("The loop starts at generation %1, where the pattern begins to repeat.")
                       .arg(formatNumber(loaded->file.world.generation + plan->lead)));
    else if (plan->loop && plan->loop->gun)
        printAside(Cli::tr("The loop starts later, when the gun's stream has crossed the picture."));
    const Result<void> exported = [&] {
        ProgressLine progress;
        return exportPicture(loaded->file.world, nullptr, *plan, toPath(output),
                             {ctrlC.token(), progress.percentage(Cli::tr("Drawing: %1%"))});
    }();
    return exported ? ExitCode::Success : failure(output, exported.error());
}

} // namespace

Command renderCommand()
{
    return {.name = u"render"_s,
            .summary = Cli::tr("Draws a pattern as PNG, SVG, animated GIF or MP4."),
            .operands = {Cli::tr("FILE")},
            .options = {{{u"o"_s, u"output"_s}, Cli::tr("The picture: .png, .svg, .gif or .mp4."), Cli::tr("OUT")},
                        {{u"g"_s, u"generations"_s}, Cli::tr("Generations before the first frame."), u"N"_s, u"0"_s},
                        {u"frames"_s, Cli::tr("How many frames."), u"N"_s, u"1"_s},
                        {u"step"_s, Cli::tr("Generations from one frame to the next."), u"N"_s, u"1"_s},
                        {u"fps"_s, Cli::tr("Frames a second: 20, or fewer for a short loop."), u"N"_s},
                        {u"loop"_s, Cli::tr("One seamless period of an oscillator, a spaceship or a gun.")},
                        {u"size"_s, Cli::tr("The picture's exact size in pixels."), u"WxH"_s},
                        {u"zoom"_s, Cli::tr("Pixels a cell: 1 to 64, or 1/2, 1/4 and so on."), Cli::tr("PIXELS")},
                        {u"look"_s, Cli::tr("One of: %1.").arg(lookIds()), Cli::tr("NAME"), u"standard"_s},
                        {u"colours"_s, Cli::tr("One of: %1.").arg(colourIds()), Cli::tr("NAME")},
                        {u"background"_s, Cli::tr("The colour of empty space."), Cli::tr("COLOUR")},
                        {u"trail-colour"_s, Cli::tr("The colour of trails."), Cli::tr("COLOUR")},
                        {u"shape"_s, Cli::tr("One of: %1.").arg(u"square, round, gapless"_s), Cli::tr("NAME")},
                        {u"glow"_s, Cli::tr("Light around the cells, from 0 to 100."), u"N"_s},
                        {u"trails"_s, Cli::tr("Dead cells fade.")},
                        {u"light"_s, Cli::tr("A light background.")},
                        {u"grid"_s, Cli::tr("Grid lines.")},
                        {u"no-icons"_s, Cli::tr("Plain cells in place of the rule's icons.")},
                        {u"no-labels"_s, Cli::tr("Leave out labels, arrows and boxes.")},
                        entryOption(),
                        {u"world"_s, Cli::tr("For Lenia and SmoothLife, the size of the torus."), u"N|WxH"_s},
                        {u"follow"_s, Cli::tr("Keep a creature in the middle.")},
                        {u"rule"_s, Cli::tr("Use this rule and grid instead of the file's."), Cli::tr("RULE")}},
            .examples = {u"acorn.rle -g 5206 -o ash.png"_s, u"glider.rle --loop --trails -o glider.gif"_s,
                         u"soup.rle --frames 600 --zoom 4 --colours lagoon -o soup.mp4"_s},
            .run = renderPattern,
            .needsFonts = true};
}

} // namespace vivarium::cli
