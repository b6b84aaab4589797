#include "core/rules/presets.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"
#include "ui/editing/rules/grid_editor.h"
#include "ui/editing/rules/rule_dialog.h"
#include "ui/editing/rules/rule_field.h"
#include "ui/editing/rules/rule_preview.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

#include <set>

namespace vivarium::test {

class RuleWidgetsTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    static Widget* named(const QWidget& parent, const char* name)
    {
        for (Widget* child : parent.findChildren<Widget*>()) {
            if (child->accessibleName() == QLatin1String(name))
                return child;
        }
        qFatal("Nothing is called %s", name);
    }

    static void click(const QWidget& parent, const char* name)
    {
        QTest::mouseClick(named<QAbstractButton>(parent, name), Qt::LeftButton);
    }

    static void retype(QWidget* field, const char* text)
    {
        field->setFocus();
        QTest::keySequence(field, QKeySequence::SelectAll);
        QTest::keyClicks(field, QLatin1String(text));
    }

    static std::string textOf(const RuleDialog& dialog)
    {
        return named<QLineEdit>(dialog, "Rule")->text().toStdString();
    }

    static bool canAccept(const RuleDialog& dialog)
    {
        return dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled();
    }

    /// A field on a torus, wired as a window would wire it.
    struct WiredField : RuleField {
        std::vector<std::string> chosen;

        WiredField()
        {
            setRule(parseRule("Life:T40,30").value());
            connect(this, &RuleField::ruleChosen, this, [this](const Rule& rule) {
                chosen.push_back(rule.text());
                setRule(rule);
            });
            show();
        }
    };

private slots:
    void aHalfTypedRangeDoesNotUndoTheChoiceOfAnotherNeighbourhood()
    {
        RuleDialog dialog(Rule(), findShippedRule);
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        click(dialog, "Range");
        retype(named<QSpinBox>(dialog, "Range"), "7");
        click(dialog, "Eight");
        QVERIFY2(textOf(dialog).starts_with('B'), textOf(dialog).c_str());
    }

    void fieldExplainsAsYouTypeAndChoosesOnEnter()
    {
        WiredField field;
        retype(&field, "B39");
        QTRY_VERIFY(field.mistake().contains(QLatin1String("cannot count 9")));
        const auto* note = field.findChild<QLabel*>();
        QVERIFY(note->isVisible());
        QCOMPARE(note->textFormat(), Qt::PlainText);
        QTest::keyClick(&field, Qt::Key_Return);

        retype(&field, "23/36");
        QTRY_VERIFY(!note->isVisible());
        QVERIFY(field.chosen.empty());
        QTest::keyClick(&field, Qt::Key_Return);
        QTRY_COMPARE(field.chosen, std::vector<std::string>{"B36/S23:T40,30"});
        QCOMPARE(field.currentText().toStdString(), "B36/S23");

        retype(&field, "wireworld:P9");
        QTest::keyClick(&field, Qt::Key_Return);
        QTRY_COMPARE(field.chosen.back(), "WireWorld:P9,9");
    }

    void fieldGoesBackOnEscapeOrLeaving()
    {
        WiredField field;
        retype(&field, "B2/S9");
        QTRY_VERIFY(!field.mistake().isEmpty());
        QTest::keyClick(&field, Qt::Key_Escape);
        QCOMPARE(field.currentText().toStdString(), "B3/S23");
        QVERIFY(field.mistake().isEmpty());

        retype(&field, "Seeds");
        QFocusEvent leaving(QEvent::FocusOut, Qt::MouseFocusReason);
        QApplication::sendEvent(&field, &leaving);
        QCOMPARE(field.currentText().toStdString(), "B3/S23");
        QVERIFY(field.chosen.empty());
    }

    void fieldOffersPresets()
    {
        WiredField field;
        QTest::keyClick(&field, Qt::Key_Down);
        QVERIFY(field.view()->isVisible());
        QTest::keyClick(field.view(), Qt::Key_Down);
        QTest::keyClick(field.view(), Qt::Key_Return);
        QTRY_COMPARE(field.chosen, std::vector<std::string>{"B36/S23:T40,30"});
    }

    void gridEditorHoldsEveryGrid()
    {
        GridEditor editor;
        connect(&editor, &GridEditor::edited, [] { QFAIL("Only the user edits"); });
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const Topology grid = randomTopology(random, random.oneOf(allGridKinds));
            editor.setTopology(grid);
            QVERIFY2(editor.topology() == grid, Rule().withTopology(grid).text().c_str());
        }
    }

    void textFollowsControls()
    {
        RuleDialog dialog(Rule(), findShippedRule);
        dialog.show();
        click(dialog, "Birth at 6");
        click(dialog, "Survival at 2");
        QCOMPARE(textOf(dialog), "B36/S3");
        click(dialog, "Four");
        QCOMPARE(textOf(dialog), "B3/S3V");
        QVERIFY(!named<QCheckBox>(dialog, "Birth at 5")->isEnabled());
        named<QSpinBox>(dialog, "States")->stepUp();
        named<QComboBox>(dialog, "Shape")->setCurrentText(QLatin1String("Torus"));
        named<QSpinBox>(dialog, "Width")->setValue(30);
        named<QSpinBox>(dialog, "Shift")->setValue(-2);
        QCOMPARE(textOf(dialog), "3/3/3V:T30-2,256");

        click(dialog, "Range");
        QVERIFY(dialog.mistake().contains(QLatin1String("no shift")) && !canAccept(dialog));
        named<QSpinBox>(dialog, "Shift")->setValue(0);
        named<QSpinBox>(dialog, "Birth from")->setValue(50);
        QCOMPARE(textOf(dialog), "R5,C3,M1,S34..58,B50..50,NM:T30,256");
        QVERIFY(canAccept(dialog));
        QCOMPARE(dialog.rule().text(), textOf(dialog));
    }

    void theControlsReachEveryFamily()
    {
        RuleDialog dialog(Rule(), findShippedRule);
        dialog.show();
        const auto choose = [&](const char* box, int index) {
            named<QComboBox>(dialog, box)->setCurrentIndex(index);
            emit named<QComboBox>(dialog, box)->activated(index);
        };
        choose("Variant", 2);
        click(dialog, "Birth at 6");
        QCOMPARE(textOf(dialog), "B36/S23Super");
        choose("Variant", 4);
        choose("Which of the two rules", 1);
        click(dialog, "Birth at 6");
        QCOMPARE(textOf(dialog), "B36/S23|B3/S23");
        choose("Variant", 0);

        click(dialog, "Triangles");
        QCOMPARE(textOf(dialog), "B456/S34L");
        click(dialog, "Blocks");
        QTest::keyClick(named<QWidget>(dialog, "What each block becomes"), Qt::Key_Down);
        QTest::keyClick(named<QWidget>(dialog, "What each block becomes"), Qt::Key_Space);
        QCOMPARE(textOf(dialog), "M0,8,4,3,2,5,9,7,0,6,10,11,12,13,14,15");

        retype(named<QLineEdit>(dialog, "Rule"), "R1,C2,S1,3,B2,NN");
        QTRY_COMPARE(dialog.rule().text(), "R1,C2,S1,3,B2,NN");
        auto* picture = named<QWidget>(dialog, "Picture of the neighbourhood");
        QTest::mouseClick(picture, Qt::LeftButton, {}, {20, 20});
        QCOMPARE(textOf(dialog), "R1,C2,S1,3,B2,N@DA");
        choose("Shape of the neighbourhood", static_cast<int>(RangeRule::Shape::Weighted));
        QTest::mouseClick(picture, Qt::RightButton);
        QCOMPARE(textOf(dialog), "R1,C2,S1,3,B2,NW110191010");
    }

    void namesAreSearched()
    {
        WiredField field;
        retype(&field, "gliders keep");
        QAbstractItemView* matches = named<QListView>(field, "Matching rules");
        QTRY_VERIFY(matches->isVisible());
        QCOMPARE(matches->model()->rowCount(), 1);
        QTest::keyClick(&field, Qt::Key_Down);
        QTest::keyClick(&field, Qt::Key_Return);
        QTRY_COMPARE(field.chosen, std::vector{parseRule("Critters:T40,30")->text()});

        const RuleDialog dialog(Rule(), findShippedRule);
        named<QLineEdit>(dialog, "Search the named rules")->setText(QStringLiteral("high"));
        const auto* list = named<QListView>(dialog, "Named rules");
        QVERIFY(list->isRowHidden(0) && !list->isRowHidden(1));
    }

    void controlsFollowText()
    {
        RuleDialog dialog(Rule(), findShippedRule);
        dialog.show();
        auto* text = named<QLineEdit>(dialog, "Rule");
        retype(text, "b2-a/s12/5:K20*,9");
        QTRY_COMPARE(dialog.rule().text(), "12/2-a/5:K20*,9");
        QCOMPARE(text->text().toStdString(), "b2-a/s12/5:K20*,9");
        QCOMPARE(named<QCheckBox>(dialog, "Birth at 2")->checkState(), Qt::PartiallyChecked);
        QCOMPARE(named<QCheckBox>(dialog, "Birth at 3")->checkState(), Qt::Unchecked);
        QCOMPARE(named<QCheckBox>(dialog, "Survival at 1")->checkState(), Qt::Checked);
        QCOMPARE(named<QSpinBox>(dialog, "States")->value(), 5);
        QCOMPARE(named<QComboBox>(dialog, "Shape")->currentText().toStdString(), "Klein bottle");

        click(dialog, "Birth at 3");
        QCOMPARE(text->text().toStdString(), "12/2-a3/5:K20*,9");
        click(dialog, "Birth at 2");
        QCOMPARE(text->text().toStdString(), "12/23/5:K20*,9");
    }

    void acceptsOnlyWhatHasBeenRead()
    {
        RuleDialog dialog(Rule(), findShippedRule);
        dialog.show();
        auto* text = named<QLineEdit>(dialog, "Rule");
        retype(text, "Marmalade");
        QTest::keyClick(text, Qt::Key_Return);
        QTRY_VERIFY(dialog.mistake().contains(QLatin1String("Marmalade")));
        QVERIFY(dialog.isVisible() && !canAccept(dialog));

        retype(text, "WireWorld");
        QTest::keyClick(text, Qt::Key_Return);
        QTRY_COMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(dialog.rule().text(), "WireWorld");
    }

    void presetsAndRandomRulesKeepTheGrid()
    {
        RuleDialog dialog(parseRule("Seeds:P50,40").value(), findShippedRule);
        dialog.show();
        auto* list = named<QListView>(dialog, "Named rules");
        QCOMPARE(list->currentIndex().data().toString().toStdString(), "Seeds");
        for (int row = 0; const RulePreset& preset : rulePresets().first(36)) {
            list->setCurrentIndex(list->model()->index(row++, 0));
            QVERIFY(QTest::qWaitFor([&] { return dialog.rule().text() == std::string(preset.rule) + ":P50,40"; }));
        }
        std::set<std::string> rules;
        for (int round = 0; round < 10; ++round) {
            click(dialog, "Random rule");
            QVERIFY(canAccept(dialog) && textOf(dialog).ends_with(":P50,40"));
            rules.insert(textOf(dialog));
        }
        QVERIFY(rules.size() > 1);
    }

    void presetOutlivesAGridThatCannotRunIt()
    {
        RuleDialog dialog(parseRule("Life:K40,30").value(), findShippedRule);
        dialog.show();
        named<QListView>(dialog, "Named rules")->keyboardSearch(QStringLiteral("Bosco"));
        QTRY_VERIFY(!canAccept(dialog));
        named<QComboBox>(dialog, "Shape")->setCurrentText(QLatin1String("Torus"));
        QVERIFY(canAccept(dialog));
        QCOMPARE(dialog.rule().text(), "R5,C0,M1,S34..58,B34..45,NM:T40,30");
    }

    void dialogIsNoWiderThanItMustBeOnASmallScreen()
    {
        const RuleDialog dialog(Rule(), findShippedRule);
        QVERIFY(dialog.width() <= std::max(dialog.screen()->availableSize().width(), dialog.minimumSizeHint().width()));
    }

    void previewRunsTheRule()
    {
        const auto litShare = [](RulePreview& preview) {
            const QImage image = preview.grab().toImage().copy(preview.rect().adjusted(8, 8, -8, -8));
            const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.width() * image.height());
            return 100 * std::ranges::count_if(pixels, [](QRgb pixel) { return qGreen(pixel) > 100; }) /
                   std::ssize(pixels);
        };
        RulePreview preview;
        preview.setRule(parseRule("B12345678/S012345678").value());
        preview.show();
        QTRY_VERIFY_WITH_TIMEOUT(litShare(preview) > 30, 20'000);
        preview.setRule(parseRule("B/S").value());
        QTRY_COMPARE_WITH_TIMEOUT(litShare(preview), 0, 20'000);
    }
};

VIVARIUM_TEST(RuleWidgetsTest)

} // namespace vivarium::test

#include "rule_widgets_test.moc"
