#include "core/formats/creatures/creature_rule.h"

#include <QJsonArray>
#include <QLocale>

#include <cmath>
#include <optional>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr int largestRadius = 500;
constexpr int mostKernels = 256;
constexpr int mostShells = 64;
constexpr int largestParameter = 1'000'000;

/// Reads numbers from an object, and keeps the first mistake.
class ParameterReader {
public:
    enum class Range { Positive, FromZero, Whole };

    explicit ParameterReader(QJsonObject fields)
        : m_fields(std::move(fields))
    {
    }

    double number(QLatin1StringView name, Range range, int highest, std::optional<double> usual = {})
    {
        constexpr double tiniest = 1e-6;
        const double value = m_fields.value(name).toDouble(m_fields.contains(name) ? -1 : usual.value_or(-1));
        if (value <= highest && (range == Range::Whole ? value >= 1 && value == std::floor(value)
                                                       : value >= (range == Range::Positive ? tiniest : 0)))
            return value;
        const Message message =
            range == Range::Whole      ? translatable("Fields", "\"%1\" must be a whole number from 1 to %2.")
            : range == Range::Positive ? translatable("Fields", "\"%1\" must be a number above 0, and at most %2.")
                                       : translatable("Fields", "\"%1\" must be a number from 0 to %2.");
        refuse(message.arg(QString(name).toStdString()).arg(highest));
        return 1;
    }

    /// As in "1/2,1,2/3", or a list of numbers.
    std::vector<double> shells()
    {
        const QJsonValue given = m_fields.value("b"_L1);
        std::vector<double> heights;
        bool isSound = true;
        for (const QString& text : given.toVariant().toStringList().join(u',').split(u',').mid(0, mostShells + 1)) {
            const QStringList parts = text.split(u'/');
            bool isNumber = false;
            heights.push_back(parts.first().toDouble(&isNumber) / parts.value(1, u"1"_s).toDouble());
            isSound =
                isSound && isNumber && parts.size() <= 2 && heights.back() >= 0 && heights.back() <= largestParameter;
        }
        if (given.isDouble() && given.toDouble() > 0)
            return {1};
        if (!isSound || heights.size() > mostShells)
            refuse(translatable("Fields", R"("b" must be up to %1 heights, as in "1/2,1,2/3".)").arg(mostShells));
        return heights;
    }

    void refuse(const Message& message)
    {
        if (!mistake)
            mistake = {ErrorCode::BadInput, message};
    }

    std::optional<Error> mistake;

private:
    QJsonObject m_fields;
};

/// Without "c", each channel's own kernels come first, and then one for each ordered pair of channels.
std::vector<std::pair<int, int>> dealtChannels(int kernels, int channels)
{
    std::vector<std::pair<int, int>> pairs;
    const int own = (kernels - (channels * (channels - 1))) / channels;
    pairs.reserve(kernels);
    for (int index = 0; index < own * channels; ++index)
        pairs.emplace_back(index / own, index / own);
    for (int index = 0; index < channels * channels; ++index) {
        if (index / channels != index % channels)
            pairs.emplace_back(index / channels, index % channels);
    }
    return std::ssize(pairs) == kernels ? pairs : std::vector<std::pair<int, int>>(kernels, {-1, -1});
}

Result<FieldRule> readLenia(const QJsonArray& kernels, int channels)
{
    using enum ParameterReader::Range;
    if (kernels.isEmpty() || kernels.size() > mostKernels)
        return fail(ErrorCode::BadInput,
                    translatable("Fields", "\"params\" must hold from 1 to %1 kernels.").arg(mostKernels));
    LeniaRule rule{.channels = channels, .kernels = {}};
    const std::vector<std::pair<int, int>> dealt = dealtChannels(static_cast<int>(kernels.size()), channels);
    for (const auto value : kernels) {
        const QJsonObject fields = value.toObject();
        ParameterReader reader(fields);
        if (rule.kernels.empty()) {
            rule.radius = reader.number("R"_L1, Positive, largestRadius);
            rule.stepsPerUnit = reader.number("T"_L1, Positive, largestParameter);
            rule.growth = static_cast<LeniaRule::Growth>(reader.number("gn"_L1, Whole, 3, 1));
        }
        auto [source, destination] = dealt[rule.kernels.size()];
        if (const QJsonValue pair = fields.value("c"_L1); !pair.isUndefined())
            std::tie(source, destination) = std::pair(pair[0].toInt(-1), pair[1].toInt(-1));
        rule.kernels.push_back({reader.shells(), static_cast<LeniaRule::Core>(reader.number("kn"_L1, Whole, 4, 1)),
                                reader.number("m"_L1, FromZero, largestParameter),
                                reader.number("s"_L1, Positive, largestParameter),
                                reader.number("r"_L1, Positive, 4, 1),
                                reader.number("h"_L1, FromZero, largestParameter, 1), source, destination});
        if (std::min(source, destination) < 0 || std::max(source, destination) >= channels)
            reader.refuse(translatable("Fields", "\"c\" must be two channels from 0 to %1.").arg(channels - 1));
        if (reader.mistake)
            return std::unexpected(*reader.mistake);
    }
    return rule;
}

Result<FieldRule> readSmoothLife(const QJsonObject& fields, int channels)
{
    using enum ParameterReader::Range;
    ParameterReader reader(fields);
    const QString form = fields.value("time"_L1).toString();
    const SmoothLifeRule rule{form == "smooth"_L1,
                              reader.number("R"_L1, Positive, largestRadius),
                              {reader.number("b1"_L1, FromZero, 1), reader.number("b2"_L1, FromZero, 1)},
                              {reader.number("d1"_L1, FromZero, 1), reader.number("d2"_L1, FromZero, 1)}};
    if (!rule.isSmooth && form != "discrete"_L1)
        reader.refuse(translatable("Fields", R"("time" must be "discrete" or "smooth".)"));
    if (channels != 1)
        reader.refuse(translatable("Fields", "Under SmoothLife, \"cells\" has one channel."));
    return reader.mistake ? Result<FieldRule>(std::unexpected(*reader.mistake)) : rule;
}

/// The author's program shows heights as fractions, so the usual ones stay fractions.
QString heightText(double height)
{
    constexpr int finestFraction = 144;
    for (int parts = 1; parts <= finestFraction; ++parts) {
        if (const double whole = std::round(height * parts); whole / parts == height)
            return QString::number(whole, 'f', 0) + (parts > 1 ? u"/%1"_s.arg(parts) : QString());
    }
    return QString::number(height, 'f', QLocale::FloatingPointShortest);
}

} // namespace

Result<FieldRule> readCreatureRule(const QJsonObject& creature, int channels)
{
    const QJsonValue parameters = creature.value("params"_L1);
    if (creature.contains("model"_L1) || parameters[0].toObject().contains("rings"_L1))
        return fail(ErrorCode::Unsupported,
                    translatable("Fields", "This creature is in the dialect of LeniaF, with \"model\" and \"rings\", "
                                           "which Vivarium does not run."));
    if (creature.contains("smoothlife"_L1))
        return readSmoothLife(creature.value("smoothlife"_L1).toObject(), channels);
    return readLenia(parameters.isObject() ? QJsonArray{parameters} : parameters.toArray(), channels);
}

void writeCreatureRule(QJsonObject& creature, const FieldRule& rule)
{
    if (const auto* smooth = std::get_if<SmoothLifeRule>(&rule)) {
        creature.remove("params"_L1); // Other programs would go on running them.
        creature["smoothlife"_L1] = QJsonObject{{u"time"_s, smooth->isSmooth ? "smooth"_L1 : "discrete"_L1},
                                                {u"R"_s, smooth->radius},
                                                {u"b1"_s, smooth->birth.lowest},
                                                {u"b2"_s, smooth->birth.highest},
                                                {u"d1"_s, smooth->survival.lowest},
                                                {u"d2"_s, smooth->survival.highest}};
        return;
    }
    creature.remove("smoothlife"_L1); // It would be read in place of "params".
    const auto& lenia = std::get<LeniaRule>(rule);
    const bool isPlain = lenia.channels == 1 && lenia.kernels.size() == 1 && lenia.kernels.front().radius == 1 &&
                         lenia.kernels.front().weight == 1;
    QJsonArray kernels;
    for (const LeniaRule::Kernel& kernel : lenia.kernels) {
        QStringList heights;
        for (const double height : kernel.shells)
            heights << heightText(height);
        QJsonObject fields{{u"R"_s, lenia.radius},
                           {u"T"_s, lenia.stepsPerUnit},
                           {u"b"_s, heights.join(u',')},
                           {u"m"_s, kernel.mean},
                           {u"s"_s, kernel.width},
                           {u"kn"_s, std::to_underlying(kernel.core)},
                           {u"gn"_s, std::to_underlying(lenia.growth)}};
        if (!isPlain) {
            fields["r"_L1] = kernel.radius;
            fields["h"_L1] = kernel.weight;
            fields["c"_L1] = QJsonArray{kernel.source, kernel.destination};
        }
        kernels << fields;
    }
    creature["params"_L1] = isPlain ? kernels.first() : QJsonValue(kernels);
}

} // namespace vivarium
