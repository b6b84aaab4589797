#include "tests/support/suite.h"
#include "ui/graphics/shader/gl_support.h"

#include <QApplication>

int main(int argc, char** argv)
{
    vivarium::prepareGl();
    const QApplication application(argc, argv);
    return vivarium::test::runSuite(argc, argv);
}
