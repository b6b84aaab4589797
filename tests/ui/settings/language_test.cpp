#include "core/session/language.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/window_driver.h"

#include <QComboBox>
#include <QDialog>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class LanguageTest : public QObject {
    Q_OBJECT

    /// The pairs of entries with the same mnemonic, in this menu and in those below it.
    static QStringList clashesIn(const QWidget& menu)
    {
        QStringList clashes;
        QHash<QKeySequence, QString> owners;
        for (const QAction* action : menu.actions()) {
            if (const QKeySequence key = QKeySequence::mnemonic(action->text()); !key.isEmpty()) {
                if (owners.contains(key))
                    clashes << owners[key] + u" / "_s + action->text();
                owners[key] = action->text();
            }
            if (const QMenu* submenu = QMenu::menuInAction(action))
                clashes << clashesIn(*submenu);
        }
        return clashes;
    }

    static QString fading(int generations)
    {
        return QCoreApplication::translate("vivarium::RuleControls", "Fading takes %n generation(s).", nullptr,
                                           generations);
    }

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void theChosenLanguageHoldsFromTheNextStart()
    {
        WindowDriver user;
        user.press("Ctrl+,");
        auto* choice = user.dialog<QDialog>()->findChild<QComboBox*>(u"language"_s);
        choice->setFocus();
        user.press("Down, Down");
        QCOMPARE(choice->currentText(), u"Deutsch (model-translated)"_s);
        user.answer(u"Close"_s);

        const Translation translation(savedLanguage(user.context().settings));
        user.restart({});
        QCOMPARE(user.window().menuBar()->actions().front()->text(), u"&Datei"_s);
        user.press("2");
        user.press("Ctrl+G");
        user.type(u"12.000"_s);
        user.press("Return");
        QCOMPARE(user.status("generation"), u"12.000"_s);
    }

    void pluralsHaveTheirForms()
    {
        for (const auto& [code, one, many] : {std::tuple(u"en"_s, u" 1 generation."_s, u" 2 generations."_s),
                                              std::tuple(u"de"_s, u" 1 Generation."_s, u" 2 Generationen."_s),
                                              std::tuple(u"es"_s, u" 1 generación."_s, u" 2 generaciones."_s)}) {
            const Translation translation(code);
            QVERIFY2(fading(1).endsWith(one), qPrintable(fading(1)));
            QVERIFY2(fading(2).endsWith(many), qPrintable(fading(2)));
        }
    }

    void theShortcutSheetFitsTheScreenInEveryLanguage()
    {
        for (const Language& language : allLanguages) {
            const Translation translation(language.code.toString());
            WindowDriver user;
            user.press("Ctrl+/");
            QCOMPARE(user.dialog<QDialog>()->findChild<QScrollArea*>()->horizontalScrollBar()->maximum(), 0);
        }
    }

    void noMenuUsesAMnemonicTwice()
    {
        QStringList clashes;
        for (const Language& language : allLanguages) {
            const Translation translation(language.code.toString());
            const WindowDriver user;
            clashes << clashesIn(*user.window().menuBar());
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join(u'\n')));
    }
};

VIVARIUM_TEST(LanguageTest)

} // namespace vivarium::test

#include "language_test.moc"
