#include "ui/window/help/manual_window.h"

#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/form_parts.h"
#include "ui/window/help/manual_browser.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMainWindow>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>

#include <algorithm>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

/// In reading order. A page that is not named here comes last.
QFileInfoList pageFiles()
{
    const QStringList order{u"first-steps"_s, u"manual"_s,      u"editing"_s,      u"constructions"_s, u"finding"_s,
                            u"documents"_s,   u"library"_s,     u"analysis"_s,     u"pictures"_s,      u"rules"_s,
                            u"continuous"_s,  u"formats"_s,     u"command-line"_s, u"scripting"_s,     u"lessons"_s,
                            u"limits"_s,      u"performance"_s, u"install"_s};
    QFileInfoList pages = QDir(u":/docs"_s).entryInfoList({u"*.md"_s});
    std::ranges::sort(pages, {}, [&order](const QFileInfo& page) { return std::ranges::find(order, page.baseName()); });
    return pages;
}

/// Each page under its first heading.
QListWidget* pageList(ManualBrowser* browser)
{
    auto* list = new QListWidget;
    for (const QFileInfo& page : pageFiles()) {
        if (QFile file(page.filePath()); file.open(QIODevice::ReadOnly)) {
            auto* item = new QListWidgetItem(QString::fromUtf8(file.readLine().mid(1).trimmed()));
            item->setData(Qt::UserRole, QUrl(u"qrc"_s + page.filePath()));
            list->addItem(item);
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

/// Goes on through the following pages, and round to where it began.
bool findNext(ManualBrowser& browser, QListWidget& pages, const QString& text)
{
    if (browser.find(text))
        return true;
    for (int ahead = 1; ahead <= pages.count(); ++ahead) {
        const int row = (pages.currentRow() + ahead) % pages.count();
        ManualBrowser unseen;
        unseen.setSource(pages.item(row)->data(Qt::UserRole).toUrl());
        if (unseen.find(text)) {
            pages.setCurrentRow(row);
            browser.moveCursor(QTextCursor::Start);
            return browser.find(text);
        }
    }
    return false;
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
    search->setPlaceholderText(tr("Find in the manual"));
    search->setAccessibleName(search->placeholderText());
    QLabel* miss = makeLabel(tr("Not found"), "mistake");
    miss->hide();
    connect(search, &QLineEdit::returnPressed, browser, [browser, pages, search, miss] {
        miss->setVisible(!search->text().isEmpty() && !findNext(*browser, *pages, search->text()));
    });
    connect(search, &QLineEdit::textChanged, miss, &QWidget::hide);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search, [search] {
        search->setFocus();
        search->selectAll();
    });

    auto* grid = new QGridLayout(this);
    grid->addWidget(back, 0, 0, Qt::AlignLeft);
    grid->addWidget(search, 0, 1);
    grid->addWidget(miss, 0, 2);
    grid->addWidget(pages, 1, 0);
    grid->addWidget(browser, 1, 1, 1, 2);
    grid->setColumnStretch(1, 1);
    resize(QSize(1040, 760).boundedTo(screen()->availableSize() * 0.92));

    pages->setCurrentRow(0);
    browser->setFocus();
}

} // namespace vivarium
