#include "core/session/population/population_csv.h"

#include <QRegularExpression>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

std::string textField(const QString& text)
{
    static const QRegularExpression controls(uR"([\p{Cc}\p{Zl}\p{Zp}])"_s);
    // Where the list separator is a semicolon, a spreadsheet starts a cell after each one, whatever the quotes.
    static const QRegularExpression formulaStart(uR"((^|;)(?=[\s"]*[-=+@]))"_s);
    const QString plain = text.left(200).replace(controls, u" "_s).replace(formulaStart, u"\\1'"_s);
    return '"' + QString(plain).replace(u'"', u"\"\""_s).toStdString() + '"';
}

} // namespace

std::string populationCsv(std::span<const PopulationSample> samples, const QString& name)
{
    const std::string ending = ',' + textField(name) + "\r\n";
    std::string text = "generation,population,pattern\r\n";
    for (const auto& [generation, population] : samples)
        text += generation.get_str() + ',' + population.get_str() + ending;
    return text;
}

} // namespace vivarium
