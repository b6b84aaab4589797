#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

class QDockWidget;
class QStackedWidget;

namespace vivarium {

class LessonPage;
class Opener;
class Stager;

/// The dock that holds the welcome and the lessons, and their commands in the Help menu.
class LearningDock : public QObject {
    Q_DECLARE_TR_FUNCTIONS(LearningDock)

public:
    LearningDock(Context& context, Opener& opener, Stager& stager);
    ~LearningDock() override;

    void showWelcome();

private:
    void showPage(int index);
    void showLessons();
    void chooseLessonFile();

    Context& m_context;
    QStackedWidget* m_pages;
    LessonPage* m_lessons;
    QDockWidget* m_dock = nullptr;
};

} // namespace vivarium
