#include "core/base/result.h"

#include <utility>

namespace vivarium {

Message Message::arg(std::string_view value) const
{
    Message longer = *this;
    longer.arguments.emplace_back(value);
    return longer;
}

Message Message::arg(long long value) const
{
    return arg(std::to_string(value));
}

std::string Message::fill(std::string_view wording) const
{
    std::string filled;
    for (std::size_t i = 0; i < wording.size(); ++i) {
        const int number = wording[i] == '%' && i + 1 < wording.size() ? wording[i + 1] - '0' : 0;
        if (number >= 1 && number <= 9 && std::cmp_less_equal(number, arguments.size())) {
            filled += arguments[number - 1];
            ++i;
        } else {
            filled += wording[i];
        }
    }
    return filled;
}

std::unexpected<Error> fail(ErrorCode code, Message message, std::size_t line)
{
    return std::unexpected(Error{code, std::move(message), line});
}

std::unexpected<Error> cancelled()
{
    return fail(ErrorCode::Cancelled, translatable("Core", "Cancelled."));
}

} // namespace vivarium
