#include "core/analysis/identity.h"

namespace vivarium {

std::string_view kindId(Kind kind)
{
    switch (kind) {
    case Kind::StillLife:
        return "still life";
    case Kind::Oscillator:
        return "oscillator";
    case Kind::Spaceship:
        return "spaceship";
    case Kind::Gun:
        return "gun";
    case Kind::Puffer:
        return "puffer";
    case Kind::Dies:
        return "dies";
    case Kind::Unknown:
        break;
    }
    return "unknown";
}

Message Identity::summary() const
{
    switch (kind) {
    case Kind::StillLife:
        return translatable("Analysis", "Still life");
    case Kind::Oscillator:
        return translatable("Analysis", "Oscillator of period %1").arg(velocity->period);
    case Kind::Spaceship:
        return translatable("Analysis", "Spaceship of period %1").arg(velocity->period);
    case Kind::Gun:
        return translatable("Analysis", "Gun of period %1").arg(velocity->period);
    case Kind::Puffer:
        return translatable("Analysis", "Puffer of period %1").arg(velocity->period);
    case Kind::Dies:
        return translatable("Analysis", "Dies at generation %1").arg(onset.value_or(0));
    case Kind::Unknown:
        break;
    }
    return translatable("Analysis", "Unknown");
}

} // namespace vivarium
