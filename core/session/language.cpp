#include "core/session/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>

#include <algorithm>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto languageSetting = "window/language"_L1;

bool isOurLanguage(QStringView code)
{
    return std::ranges::find(allLanguages, code, &Language::code) != allLanguages.end();
}

QString systemLanguage()
{
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (const QString code = tag.section(u'-', 0, 0); isOurLanguage(code))
            return code;
    }
    return allLanguages.front().code.toString();
}

} // namespace

QString savedLanguage(const QSettings& settings)
{
    return settings.value(languageSetting).toString();
}

void saveLanguage(QSettings& settings, const QString& code)
{
    settings.setValue(languageSetting, code);
}

Translation::Translation(const QString& code)
{
    const bool isChosen = isOurLanguage(code);
    if (isChosen && QLocale(code).language() != QLocale().language())
        QLocale::setDefault(QLocale(code));

    const QString language = isChosen ? code : systemLanguage();
    if (language != allLanguages.front().code &&
        m_qtStrings.load(u"qtbase_"_s + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qtStrings);
    // English has a file too, for its plurals.
    if (m_ownStrings.load(u":/i18n/vivarium_%1.qm"_s.arg(language)))
        QCoreApplication::installTranslator(&m_ownStrings);
}

} // namespace vivarium
