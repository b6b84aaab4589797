#pragma once

#include "ui/shell/context.h"

#include <QWidget>

namespace vivarium {

/// What Life is, its four rules in pictures, and three things to try.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(Context& context);

signals:
    void lessonsWanted();
    void patternWanted(const QString& builtInId);
    void closeWanted();
};

} // namespace vivarium
