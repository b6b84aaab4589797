#include "ui/learning/learning_dock.h"

#include "core/formats/builtin/builtin_patterns.h"
#include "core/session/wording.h"
#include "ui/canvas/canvas.h"
#include "ui/files/opener.h"
#include "ui/learning/lesson_page.h"
#include "ui/learning/stager.h"
#include "ui/learning/welcome_page.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/notices.h"
#include "ui/shell/tasks.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QMainWindow>
#include <QScrollArea>
#include <QStackedWidget>

namespace vivarium {

using namespace Qt::StringLiterals;

LearningDock::LearningDock(Context& context, Opener& opener, Stager& stager)
    : m_context(context)
    , m_pages(new QStackedWidget)
    , m_lessons(new LessonPage(context, stager))
{
    auto* welcome = new WelcomePage(context);
    for (QWidget* page : std::initializer_list<QWidget*>{welcome, m_lessons}) {
        auto* area = new QScrollArea;
        area->setWidget(page);
        area->setWidgetResizable(true);
        area->setFrameShape(QFrame::NoFrame);
        area->setFocusPolicy(Qt::NoFocus);
        m_pages->addWidget(area);
    }
    m_pages->setMinimumWidth(welcome->minimumSizeHint().width() + 12);
    m_dock = context.bars.addSpareDock("view.learn", tr("Learn"), {}, Qt::RightDockWidgetArea, m_pages);

    connect(welcome, &WelcomePage::lessonsWanted, this, [this] {
        showPage(1);
        m_lessons->startFirst();
    });
    connect(welcome, &WelcomePage::patternWanted, this, [this, &opener, &stager](const QString& id) {
        if (const Result<PatternFile> file = builtInPattern(id)) {
            opener.open(*file);
            stager.stage(file->world, Staging::of(*file));
            m_context.cells.document().play();
            m_context.notices.post(Notices::Level::Info,
                                   builtInText(QString::fromStdString(file->metadata.comments.front())) + u' ' +
                                       tr("Click an input to switch it."));
        }
    });
    connect(welcome, &WelcomePage::closeWanted, this, [this] {
        m_dock->hide();
        if (QAction* library = m_context.actions.action(u"view.library"_s); !library->isChecked())
            library->trigger();
        m_context.canvas.setFocus();
    });
    context.bars.add(
        MenuSection::HelpGuides,
        {context.actions.add({"help.welcome", tr("Welcome")}, [this] { showWelcome(); }),
         context.actions.add({.id = "help.lessons", .text = tr("Lessons"), .keywords = tr("learn tutorial course")},
                             [this] { showLessons(); }),
         context.actions.add({"help.openLesson", tr("Open a Lesson File…")}, [this] { chooseLessonFile(); })});
}

/// The pages call on other features, so they must not outlive them.
LearningDock::~LearningDock()
{
    delete m_pages;
}

void LearningDock::showWelcome()
{
    showPage(0);
}

void LearningDock::showPage(int index)
{
    m_pages->setCurrentIndex(index);
    m_dock->show();
    m_dock->raise();
}

void LearningDock::showLessons()
{
    showPage(1);
    m_lessons->resume();
}

void LearningDock::chooseLessonFile()
{
    auto* dialog = new QFileDialog(&m_context.window, tr("Open a Lesson"), {}, tr("Lessons (*.json)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& fileName) {
        const auto done = [this, name = QFileInfo(fileName).fileName()](const Result<Lesson>& lesson) {
            if (!lesson) {
                m_context.notices.post(Notices::Level::Error,
                                       tr("Could not read the lesson “%1”. %2").arg(name, toText(lesson.error())));
                return;
            }
            showPage(1);
            m_lessons->start(*lesson);
        };
        m_context.tasks.run(
            Tasks::Lane::Files, tr("Reading the lesson"),
            [fileName, language = LessonPage::language()](const Job&) { return readLessonFile(fileName, language); },
            done);
    });
    dialog->open();
}

} // namespace vivarium
