#include "core/formats/creatures/creature_cells.h"

#include "core/base/geometry.h"
#include "core/base/text.h"

#include <cmath>

namespace vivarium {

namespace {

constexpr int topLevel = 255;
constexpr int levelsPerPrefix = 24;

/// Calls `take` with the start, the length and the level of each run.
template <typename Take>
Result<void> forEachLevelRun(const std::string& text, const Take& take)
{
    Point at;
    std::int64_t count = 0;
    int prefix = 0;
    for (const char c : std::string_view(text).substr(0, text.find('!'))) {
        if (isBlankCharacter(c))
            continue;
        const bool isLetter = c >= 'A' && c <= 'X';
        const int level = isLetter ? (prefix * levelsPerPrefix) + (c - 'A') + 1 : c == 'o' ? topLevel : 0;
        if (c == '%' || c == '#')
            return fail(ErrorCode::Unsupported,
                        translatable("Fields", "This creature has three or four dimensions. Vivarium runs two."));
        const bool isPrefix = c >= 'p' && c <= 'y';
        if (level > topLevel ||
            (!isLetter && (prefix > 0 || !(isPrefix || isDecimalDigit(c) || std::string_view(".bo$").contains(c)))))
            return fail(ErrorCode::BadInput,
                        translatable("Fields", "\"cells\" has something that is no level in row %1.").arg(at.y + 1));
        if (isDecimalDigit(c)) {
            count = std::min((10 * count) + (c - '0'), Field::mostCells + 1);
        } else if (isPrefix) {
            prefix = c - 'p' + 1;
        } else {
            const std::int64_t length = std::max<std::int64_t>(std::exchange(count, 0), 1);
            if (c != '$')
                take(at, length, level);
            at = c == '$' ? Point{0, at.y + length} : Point{at.x + length, at.y};
            prefix = 0;
        }
    }
    take(at, 0, 0);
    return {};
}

int levelOf(float cell)
{
    return static_cast<int>(std::lround(cell * topLevel));
}

QString levelCode(int level)
{
    if (level == 0)
        return QStringLiteral(".");
    const QChar letter(u'A' + ((level - 1) % levelsPerPrefix));
    return level <= levelsPerPrefix ? QString(letter)
                                    : QString(QChar(u'p' + ((level - 1) / levelsPerPrefix) - 1)) + letter;
}

} // namespace

Result<Field> readCreatureCells(const QStringList& channels)
{
    Point size{1, 1};
    for (const QString& text : channels) {
        const Result<void> measured = forEachLevelRun(text.toStdString(), [&size](Point at, std::int64_t length, int) {
            size = {std::max(size.x, at.x + length), std::max(size.y, at.y + 1)};
        });
        if (!measured)
            return std::unexpected(measured.error());
    }
    Result<Field> field = Field::blank(size.x, size.y, static_cast<int>(channels.size()));
    for (int channel = 0; field && channel < channels.size(); ++channel) {
        std::ignore = forEachLevelRun(channels[channel].toStdString(), [&](Point at, std::int64_t length, int level) {
            const auto start =
                static_cast<std::ptrdiff_t>(field->indexOf(static_cast<int>(at.x), static_cast<int>(at.y), channel));
            std::fill_n(field->cells.begin() + start, length, static_cast<float>(level) / topLevel);
        });
    }
    return field;
}

QStringList creatureCellsOf(const Field& field)
{
    Rect box;
    for (std::size_t index = 0; index < field.cells.size(); ++index) {
        const Rect cell{static_cast<std::int64_t>(index % field.width),
                        static_cast<std::int64_t>(index / field.width % field.height), 1, 1};
        if (levelOf(field.cells[index]) > 0)
            box = box.isEmpty() ? cell : box.united(cell);
    }
    QStringList channels;
    for (int channel = 0; channel < field.channels; ++channel) {
        // Each row is written whole, so that every channel has one size.
        QStringList rows;
        for (auto y = static_cast<int>(box.y); y < box.bottom(); ++y) {
            const float* cells = &field.cells[field.indexOf(static_cast<int>(box.x), y, channel)];
            QString& row = rows.emplace_back();
            for (int x = 0, end = 0; x < box.width; x = end) {
                while (end < box.width && levelOf(cells[end]) == levelOf(cells[x]))
                    ++end;
                row += (end - x > 1 ? QString::number(end - x) : QString()) + levelCode(levelOf(cells[x]));
            }
        }
        channels << (rows.isEmpty() ? levelCode(0) : rows.join(u'$')) + u'!';
    }
    return channels;
}

} // namespace vivarium
