#include "ui/learning/lesson_page.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/learning/stager.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/form_parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QHideEvent>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

#include <algorithm>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto lessonSetting = "lessons/lesson"_L1;
constexpr auto stepSetting = "lessons/step"_L1;

/// A lesson writes {run.play} for that command's key, which the user may have changed.
QString withKeys(QString text, const ActionRegistry& actions)
{
    static const QRegularExpression command(uR"(\{([a-z]+\.[A-Za-z.]+)\})"_s);
    for (const QRegularExpressionMatch& match : command.globalMatch(QString(text))) {
        const QString id = match.captured(1);
        if (const QAction* action = actions.action(id))
            text.replace(match.captured(), actions.keysText(id).isEmpty() ? action->iconText() : actions.keysText(id));
    }
    return text;
}

} // namespace

LessonPage::LessonPage(Context& context, Stager& stager)
    : m_context(context)
    , m_stager(stager)
    , m_titles(new QComboBox)
    , m_progress(makeLabel({}, "muted"))
    , m_text(makeLabel({}))
    , m_outcome(makeLabel({}))
    , m_answer(makeButton(tr("Show Me"), [this] { showAnswer(); }))
    , m_back(makeButton(tr("Back"), [this] { goOn(-1); }))
    , m_next(makeButton(tr("Next"), [this] { goOn(1); }))
    , m_watch(context, 150)
{
    m_titles->setAccessibleName(tr("Lesson"));
    m_titles->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_text->setObjectName("lessonText");
    m_outcome->setObjectName("lessonOutcome");
    for (QLabel* label : {m_text, m_outcome})
        label->setWordWrap(true);

    auto* buttons = new QGridLayout;
    buttons->addWidget(makeButton(tr("Start Again"), [this] { setUp(); }), 0, 0);
    buttons->addWidget(m_answer, 0, 1);
    buttons->addWidget(m_back, 1, 0);
    buttons->addWidget(m_next, 1, 1);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_titles, m_progress, m_text, m_outcome})
        column->addWidget(widget);
    column->addStretch();
    column->addLayout(buttons);

    connect(m_titles, &QComboBox::activated, this, [this](int lesson) { goTo(lesson, 0); });
    connect(&m_watch, &WorldWatch::seen, this, &LessonPage::check);
    connect(&context.workspace, &Workspace::currentChanged, this, &LessonPage::refresh);
}

QString LessonPage::language()
{
    //: The code of this translation's language, under which lessons have their texts.
    return tr("en");
}

QPushButton* LessonPage::makeButton(const QString& text, const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    button->setAccessibleName(text);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

void LessonPage::listBuiltIn()
{
    if (!m_lessons.isEmpty())
        return;
    for (const QString& file : builtInLessonFiles()) {
        if (const Result<Lesson> lesson = readLessonFile(file, language())) {
            m_lessons << *lesson;
            m_titles->addItem(u"%1. %2"_s.arg(m_lessons.size()).arg(lesson->title));
        }
    }
    m_builtInCount = static_cast<int>(m_lessons.size());
    m_lesson = std::clamp(m_context.settings.value(lessonSetting).toInt(), 0, m_builtInCount - 1);
    m_step = std::clamp(m_context.settings.value(stepSetting).toInt(), 0,
                        static_cast<int>(m_lessons[m_lesson].steps.size()) - 1);
}

void LessonPage::resume()
{
    listBuiltIn();
    if (m_document && m_context.workspace.cellDocuments().contains(m_document))
        m_context.workspace.setCurrent(*m_document);
    else
        setUp();
}

void LessonPage::startFirst()
{
    listBuiltIn();
    goTo(0, 0);
}

void LessonPage::start(const Lesson& lesson)
{
    listBuiltIn();
    m_lessons << lesson;
    m_titles->addItem(lesson.title);
    goTo(static_cast<int>(m_lessons.size()) - 1, 0);
}

const LessonStep& LessonPage::step() const
{
    return m_lessons[m_lesson].steps[m_step];
}

void LessonPage::goTo(int lesson, int step)
{
    m_lesson = lesson;
    m_step = step;
    if (lesson < m_builtInCount) {
        m_context.settings.setValue(lessonSetting, lesson);
        m_context.settings.setValue(stepSetting, step);
    }
    setUp();
}

void LessonPage::goOn(int steps)
{
    if (m_step + steps < 0)
        goTo(m_lesson - 1, static_cast<int>(m_lessons[m_lesson - 1].steps.size()) - 1);
    else if (m_step + steps == m_lessons[m_lesson].steps.size())
        goTo(m_lesson + 1, 0);
    else
        goTo(m_lesson, m_step + steps);
}

/// What was drawn in earlier steps stays in the tab's history.
void LessonPage::setUp()
{
    Workspace& workspace = m_context.workspace;
    const LoadedFile& start = step().start;
    if (m_document && workspace.cellDocuments().contains(m_document) && m_document->fileName().isEmpty() &&
        !m_document->isLent()) {
        workspace.setCurrent(*m_document);
        m_document->revert(start);
    } else {
        m_document = &workspace.add(start.file, tr("Lesson"));
    }
    Staging staging = step().view ? Staging{toBigRect(*step().view)} : Staging::of(start.file);
    staging.generationsPerSecond = step().speed.value_or(staging.generationsPerSecond.value_or(30));
    // After the new cells, which may bring a grid that the canvas would fit itself to.
    m_document->inspectAfterSteps([this, staging, document = m_document](const DocumentState& state) {
        QTimer::singleShot(0, this, [this, staging, document, world = state.world] {
            if (document == &m_context.cells.document())
                m_stager.stage(world, staging);
        });
    });
    m_context.actions.action(u"view.why"_s)->setChecked(step().showsWhy);
    m_hasTurnedWhyOn = step().showsWhy;
    m_isTried = false;
    m_context.actions.action(u"tool.pencil"_s)->trigger();
    m_context.canvas.setFocus();
    m_checking.cancel();
    m_checkedDrawing.reset();
    m_isMet = false;
    refresh();
}

void LessonPage::showAnswer()
{
    setUp();
    m_document->edit(tr("Show Me"), [step = step()](DocumentState state, const Job& job) -> Result<DocumentState> {
        const Result<World> world = step.answered(job);
        if (!world)
            return std::unexpected(world.error());
        state.world = *world;
        return state;
    });
    if (step().generationsOfAnswer() > 0)
        m_document->advance(step().generationsOfAnswer());
}

void LessonPage::check(const World& world)
{
    if (m_document != &m_context.cells.document())
        return;
    // A check of what was drawn may take a second, so the frames of a run must not keep cancelling it.
    const World drawn = m_document->history().current().lastEdit.world;
    if (std::exchange(m_checkedDrawing, drawn) == drawn && !m_checking.isIdle()) {
        m_watch.lookSoon();
        return;
    }
    m_checking.run([step = step(), drawn, world](const Job& job) { return step.isMet(drawn, world, job); },
                   [this, isTried = world != step().start.file.world](bool isMet) {
                       m_isMet = isMet;
                       if (std::exchange(m_isTried, isTried) != isTried || isMet)
                           refresh();
                   });
}

void LessonPage::refresh()
{
    if (m_lessons.isEmpty())
        return;
    const Lesson& lesson = m_lessons[m_lesson];
    const bool isInFront = m_document == &m_context.cells.document();
    const bool isDone = m_isMet || step().goal.isEmpty();
    m_titles->setCurrentIndex(m_lesson);
    m_progress->setText(tr("Step %1 of %2").arg(m_step + 1).arg(lesson.steps.size()));
    m_text->setText(withKeys(step().text, m_context.actions));
    const QString praise = step().praise.isEmpty() ? tr("That is it.") : withKeys(step().praise, m_context.actions);
    m_outcome->setText(m_isMet     ? u"✓ "_s + praise
                       : isInFront ? tr("Not there yet. Start Again sets this step up anew.")
                                   : tr("This lesson's pattern is not in front. Start Again brings it back."));
    m_outcome->setVisible(m_isMet || !isInFront || m_isTried);
    showWhy(isVisible() && isInFront && step().showsWhy);
    m_answer->setEnabled(!step().answer.isEmpty());
    m_back->setEnabled(m_lesson > 0 || m_step > 0);
    m_next->setEnabled(m_lesson + 1 < m_lessons.size() || m_step + 1 < lesson.steps.size());
    const bool leadsToLesson = m_step + 1 == lesson.steps.size() && m_next->isEnabled();
    m_next->setText(!isDone ? tr("Skip") : leadsToLesson ? tr("Next Lesson") : tr("Next"));
    m_next->setDefault(isDone);
    m_watch.setActive(isVisible() && isInFront && !isDone);
}

/// Only a change counts, so that the user's own switch holds in between.
void LessonPage::showWhy(bool isOn)
{
    if (std::exchange(m_hasTurnedWhyOn, isOn) != isOn)
        m_context.actions.action(u"view.why"_s)->setChecked(isOn);
}

void LessonPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void LessonPage::hideEvent(QHideEvent* event)
{
    m_watch.setActive(false);
    if (!event->spontaneous())
        showWhy(false);
}

} // namespace vivarium
