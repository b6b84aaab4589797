#include "app/cli/console.h"
#include "app/cli/ctrl_c.h"
#include "app/cli/pattern_io.h"
#include "core/session/wording.h"
#include "ui/graphics/export/picture_export.h"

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

/// The error is a sentence about wrong usage.
std::expected<Shot, QString> shotFrom(const QCommandLineParser& arguments)
{
    Shot shot;
    const Look look{.isLight = arguments.isSet(u"light"_s),
                    .trail = arguments.isSet(u"trails"_s) ? Look::usualTrail : 0,
                    .hasGridLines = arguments.isSet(u"grid"_s),
                    .hasIcons = !arguments.isSet(u"no-icons"_s)};
    const QString colours = arguments.value(u"colours"_s);
    const std::optional<Look> coloured = withColours(look, colours.toStdString());
    if (!coloured)
        return std::unexpected(Cli::tr("There are no colours “%1”. Use one of: %2.").arg(colours, colourIds()));
    shot.look = *coloured;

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

ExitCode renderPattern(const QCommandLineParser& arguments)
{
    auto shot = shotFrom(arguments);
    if (!shot)
        return wrongUsage(shot.error());
    if (!arguments.isSet(u"output"_s))
        return wrongUsage(Cli::tr("Name the picture with -o."));
    const QString output = arguments.value(u"output"_s);
    if (const Result<PictureFormat> format = pictureFormatFor(toPath(output), *shot); !format)
        return wrongUsage(output + u": "_s + toText(format.error()));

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
                        {u"fps"_s, Cli::tr("Frames a second."), u"N"_s, QString::number(Shot().framesPerSecond)},
                        {u"loop"_s, Cli::tr("One seamless period, following a spaceship.")},
                        {u"zoom"_s, Cli::tr("Pixels a cell: 1 to 64, or 1/2, 1/4 and so on."), Cli::tr("PIXELS")},
                        {u"colours"_s, Cli::tr("One of: %1.").arg(colourIds()), Cli::tr("NAME"), u"age"_s},
                        {u"trails"_s, Cli::tr("Dead cells fade.")},
                        {u"light"_s, Cli::tr("A light background.")},
                        {u"grid"_s, Cli::tr("Grid lines.")},
                        {u"no-icons"_s, Cli::tr("Plain cells in place of the rule's icons.")},
                        {u"no-labels"_s, Cli::tr("Leave out labels, arrows and boxes.")},
                        {u"rule"_s, Cli::tr("Use this rule and grid instead of the file's."), Cli::tr("RULE")}},
            .examples = {u"acorn.rle -g 5206 -o ash.png"_s, u"glider.rle --loop --trails -o glider.gif"_s,
                         u"soup.rle --frames 600 --zoom 4 --colours lagoon -o soup.mp4"_s},
            .run = renderPattern,
            .needsFonts = true};
}

} // namespace vivarium::cli
