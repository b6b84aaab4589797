#pragma once

#include <QString>
#include <QTranslator>

#include <array>

class QSettings;

namespace vivarium {

struct Language {
    QStringView code; ///< As in translations/vivarium_de.ts.
    QStringView nativeName;
    bool isModelTranslated = false;
};

/// The first is the language of the source code.
inline constexpr std::array allLanguages{Language{u"en", u"English", false}, Language{u"de", u"Deutsch", true},
                                         Language{u"es", u"Español", true}};

/// A language's code, or empty to follow the system.
[[nodiscard]] QString savedLanguage(const QSettings& settings);
void saveLanguage(QSettings& settings, const QString& code);

/// While this lives, the present application object speaks the language with that code, or else the first of the
/// system's languages that we have. Numbers keep the system's format, unless `code` names another language than its.
class Translation {
public:
    explicit Translation(const QString& code = {});

private:
    QTranslator m_qtStrings;
    QTranslator m_ownStrings;
};

} // namespace vivarium
