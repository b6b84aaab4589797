#include "core/formats/formats.h"
#include "core/session/wording.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

using namespace vivarium;
using namespace vivarium::test;

class ShaderCasesTest : public QObject {
    Q_OBJECT

private slots:
    void matchGolly_data()
    {
        QTest::addColumn<Case>("row");
        for (const Case& row : allCases()) {
            const Result<LoadedFile> loaded = readPatternFile(toPath(row.path));
            const Topology grid = loaded ? loaded->file.world.rule.topology() : Topology();
            const bool isPlain = grid.shape == Topology::Shape::Plane || grid.shape == Topology::Shape::Torus;
            if (grid.isFinite() && isPlain && grid.shiftX == 0 && grid.shiftY == 0)
                QTest::newRow(qPrintable(row.name)) << row;
        }
    }

    void matchGolly()
    {
        QFETCH(Case, row);
        QCOMPARE(faultIn(row, QStringLiteral("shader")), QString());
    }
};

VIVARIUM_TEST(ShaderCasesTest)
#include "shader_cases_test.moc"
