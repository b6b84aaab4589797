#include "tests/support/suite.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/window/help/manual_browser.h"
#include "ui/window/help/manual_window.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void opensWithF1AndFollowsLinks()
    {
        WindowDriver user;
        user.press("F1");
        const auto* manual = user.window().findChild<ManualWindow*>();
        QVERIFY(manual != nullptr && manual->isVisible());
        auto* browser = manual->findChild<ManualBrowser*>();
        const auto* pages = manual->findChild<QListWidget*>();
        QVERIFY(browser->toPlainText().startsWith(u"First steps\n"));
        QCOMPARE(pages->count(), QDir(QStringLiteral(VIVARIUM_SOURCE_DIR "/docs")).entryList({u"*.md"_s}).size());

        browser->setSource(QUrl(u"rules.md#rule-files"_s));
        QCOMPARE(pages->currentItem()->text(), u"Rules"_s);
        const QTextCursor heading = browser->document()->find(QRegularExpression(u"^Rule files$"_s));
        QTRY_VERIFY(browser->viewport()->rect().intersects(browser->cursorRect(heading)));
        QVERIFY(browser->verticalScrollBar()->value() > 0);

        QTest::mouseClick(manual->findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(pages->currentItem()->text(), u"First steps"_s);

        auto* search = manual->findChild<QLineEdit*>();
        QTest::keyClicks(search, u"TORUS"_s);
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(browser->textCursor().selectedText(), u"Torus"_s);

        const auto find = [search](const QString& text) {
            search->setText(text);
            QTest::keyClick(search, Qt::Key_Return);
        };
        find(u"lintian"_s);
        QCOMPARE(pages->currentItem()->text(), u"Installing"_s);
        QCOMPARE(browser->textCursor().selectedText(), u"lintian"_s);
        const auto* miss = manual->findChild<QLabel*>();
        QVERIFY(!miss->isVisible());
        find(u"xylophone"_s);
        QVERIFY(miss->isVisible());
        QCOMPARE(pages->currentItem()->text(), u"Installing"_s);
    }

    void everyLinkAndPictureIsThere()
    {
        int links = 0;
        for (const QString& name : QDir(u":/docs"_s).entryList({u"*.md"_s})) {
            ManualBrowser browser;
            const QUrl page(u"qrc:/docs/"_s + name);
            browser.setSource(page);
            for (const QTextFormat& format : browser.document()->allFormats()) {
                if (const QString picture = format.stringProperty(QTextFormat::ImageName); !picture.isEmpty()) {
                    const QVariant image = browser.loadResource(QTextDocument::ImageResource, QUrl(picture));
                    QVERIFY2(!image.value<QImage>().isNull(), qPrintable(name + u": "_s + picture));
                }
                if (const QUrl link(format.stringProperty(QTextFormat::AnchorHref));
                    !link.isEmpty() && link.isRelative()) {
                    QVERIFY2(exists(page.resolved(link)), qPrintable(name + u": "_s + link.toString()));
                    ++links;
                }
            }
        }
        QVERIFY(links > 10);
        QVERIFY(!exists(QUrl(u"qrc:/docs/rules.md#no-such-heading"_s)));
        QVERIFY(!exists(QUrl(u"qrc:/docs/no-such-page.md"_s)));
    }

private:
    static bool exists(const QUrl& target)
    {
        ManualBrowser browser;
        browser.setSource(target);
        const auto isTarget = [&target](const QTextFormat& format) {
            return format.toCharFormat().anchorNames().contains(target.fragment());
        };
        return target.hasFragment() ? std::ranges::any_of(browser.document()->allFormats(), isTarget)
                                    : !browser.document()->isEmpty();
    }
};

VIVARIUM_TEST(ManualTest)

} // namespace vivarium::test

#include "manual_test.moc"
