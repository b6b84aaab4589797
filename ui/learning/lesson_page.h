#pragma once

#include "core/session/document.h"
#include "core/session/lesson.h"
#include "core/session/task_runner.h"
#include "ui/learning/world_watch.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace vivarium {

class Stager;

/// Leads through lessons. Each step sets up a tab, and is done when the pattern there meets its goal.
class LessonPage : public QWidget {
    Q_OBJECT

public:
    LessonPage(Context& context, Stager& stager);

    /// Goes on where the user was, also before a restart, or else starts the first lesson.
    void resume();
    void startFirst();
    /// Adds it to the list, and starts it.
    void start(const Lesson& lesson);

    [[nodiscard]] static QString language();

protected:
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QPushButton* makeButton(const QString& text, const std::function<void()>& act);
    void listBuiltIn();
    [[nodiscard]] const LessonStep& step() const;
    void goTo(int lesson, int step);
    void goOn(int steps);
    void setUp();
    void showAnswer();
    void check(const World& world);
    void refresh();
    void showWhy(bool isOn);

    Context& m_context;
    Stager& m_stager;
    QComboBox* m_titles;
    QLabel* m_progress;
    QLabel* m_text;
    QLabel* m_outcome;
    QPushButton* m_answer;
    QPushButton* m_back;
    QPushButton* m_next;
    QList<Lesson> m_lessons;
    int m_builtInCount = 0; ///< They come first. Only they are still listed after a restart.
    int m_lesson = 0;
    int m_step = 0;
    bool m_isMet = false;
    bool m_isTried = false;
    bool m_hasTurnedWhyOn = false;
    QPointer<Document> m_document;
    WorldWatch m_watch;
    TaskRunner m_checking{TaskRunner::Order::NewestOnly};
    std::optional<World> m_checkedDrawing;
};

} // namespace vivarium
