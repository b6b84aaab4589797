#include "ui/help/manual_window.h"

#include "ui/actions/action_registry.h"
#include "ui/actions/bars.h"
#include "ui/help/manual_browser.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMainWindow>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

/// Each page under its first heading, with the front page on top.
QListWidget* pageList(ManualBrowser* browser)
{
    auto* list = new QListWidget;
    for (const QFileInfo& page : QDir(u":/docs"_s).entryInfoList({u"*.md"_s})) {
        if (QFile file(page.filePath()); file.open(QIODevice::ReadOnly)) {
            auto* item = new QListWidgetItem(QString::fromUtf8(file.readLine().mid(1).trimmed()));
            item->setData(Qt::UserRole, QUrl(u"qrc"_s + page.filePath()));
            list->insertItem(page.baseName() == u"manual" ? 0 : list->count(), item);
        }
    }
    list->setSpacing(2);
    list->setFixedWidth(list->sizeHintForColumn(0) + 24);
    QObject::connect(list, &QListWidget::currentItemChanged, browser,
                     [browser](const QListWidgetItem* item) { browser->setSource(item->data(Qt::UserRole).toUrl()); });
    QObject::connect(browser, &QTextBrowser::sourceChanged, list, [list](const QUrl& source) {
        const QSignalBlocker blocker(list);
        for (int row = 0; row < list->count(); ++row) {
            if (source.matches(list->item(row)->data(Qt::UserRole).toUrl(), QUrl::RemoveFragment))
                list->setCurrentRow(row);
        }
    });
    return list;
}

void findOnPage(ManualBrowser& browser, const QString& text)
{
    QTextCursor found = browser.document()->find(text, browser.textCursor());
    if (found.isNull())
        found = browser.document()->find(text);
    if (!found.isNull())
        browser.setTextCursor(found);
}

} // namespace

void ManualWindow::addCommand(Context& context)
{
    const auto show = [&window = context.window] {
        auto* manual = window.findChild<ManualWindow*>();
        if (manual == nullptr)
            manual = new ManualWindow(&window);
        manual->show();
        manual->raise();
        manual->activateWindow();
    };
    context.bars.add(MenuSection::HelpGuides,
                     {context.actions.add({"help.manual", tr("&Manual"), {Qt::Key_F1}}, show)});
}

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Manual"));
    auto* browser = new ManualBrowser;
    browser->setAccessibleName(tr("Manual"));
    QListWidget* pages = pageList(browser);
    pages->setAccessibleName(tr("Pages"));

    auto* back = new QPushButton(tr("&Back"));
    back->setAutoDefault(false);
    back->setEnabled(false);
    connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);

    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find on this page"));
    search->setAccessibleName(search->placeholderText());
    connect(search, &QLineEdit::returnPressed, browser, [browser, search] { findOnPage(*browser, search->text()); });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search, [search] {
        search->setFocus();
        search->selectAll();
    });

    auto* grid = new QGridLayout(this);
    grid->addWidget(back, 0, 0, Qt::AlignLeft);
    grid->addWidget(search, 0, 1);
    grid->addWidget(pages, 1, 0);
    grid->addWidget(browser, 1, 1);
    resize(QSize(1040, 760).boundedTo(screen()->availableSize() * 0.92));

    pages->setCurrentRow(0);
    browser->setFocus();
}

} // namespace vivarium
