#include "core/continuous/field.h"

#include <algorithm>

namespace vivarium {

Result<Field> Field::blank(std::int64_t width, std::int64_t height, int channels)
{
    if (width < 1 || height < 1 || width > mostCells / height / channels) {
        return fail(ErrorCode::OverLimit,
                    translatable("Fields", "A world has from 1 to %1 cells, counting each channel.").arg(mostCells));
    }
    return Field{static_cast<int>(width), static_cast<int>(height), channels,
                 std::vector<float>(width * height * channels)};
}

Result<Field> Field::centredIn(std::int64_t newWidth, std::int64_t newHeight) const
{
    if (newWidth < width || newHeight < height) {
        return fail(ErrorCode::BadInput,
                    translatable("Fields", "The cells need a world of at least %1 × %2.").arg(width).arg(height));
    }
    Result<Field> larger = blank(newWidth, newHeight, channels);
    for (int channel = 0; larger && channel < channels; ++channel) {
        for (int y = 0; y < height; ++y) {
            const std::size_t to =
                larger->indexOf((larger->width - width) / 2, y + ((larger->height - height) / 2), channel);
            std::copy_n(&cells[indexOf(0, y, channel)], width, &larger->cells[to]);
        }
    }
    return larger;
}

FieldMeasures measuresOf(const Field& field)
{
    FieldMeasures sums;
    auto cell = field.cells.begin();
    for (int row = 0; row < field.height * field.channels; ++row) {
        for (int x = 0; x < field.width; ++x, ++cell) {
            sums.mass += *cell;
            sums.x += static_cast<double>(*cell) * x;
            sums.y += static_cast<double>(*cell) * (row % field.height);
        }
    }
    return sums.mass > 0 ? FieldMeasures{sums.mass, sums.x / sums.mass, sums.y / sums.mass} : sums;
}

} // namespace vivarium
