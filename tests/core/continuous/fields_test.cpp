#include "core/continuous/field_engine.h"
#include "core/formats/creatures/creature_file.h"
#include "core/formats/formats.h"
#include "tests/support/naive_field.h"
#include "tests/support/random_fields.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <hwy/targets.h>

#include <algorithm>
#include <cmath>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class FieldsTest : public QObject {
    Q_OBJECT

    static constexpr auto lifeParameters =
        R"("params": {"R": 2, "T": 1, "b": "1", "m": 0.35, "s": 0.07, "kn": 4, "gn": 3})";

    static FieldWorld after(const FieldWorld& world, int steps, int threads = 0)
    {
        FieldEngine engine = FieldEngine::start(world, threads).value();
        engine.advance(steps);
        return engine.world();
    }

    static Result<FieldWorld> opened(const QByteArray& json)
    {
        const Result<QList<Creature>> creatures = readCreatures(json);
        Result<FieldWorld> world = creatures ? creatures->last().open() : std::unexpected(creatures.error());
        const Result<FieldEngine> engine = world ? FieldEngine::start(*world) : std::unexpected(world.error());
        return engine ? world : std::unexpected(engine.error());
    }

private slots:
    void eachStepIsTheNaiveOneOnEveryInstructionSet()
    {
        Random random(16);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (int trial = 0; trial < 8; ++trial) {
                FieldEngine engine = FieldEngine::start(randomFieldWorld(random)).value();
                for (int step = 0; step < 3; ++step) {
                    const std::vector<double> expected = naiveFieldStep(engine.world());
                    engine.advance(1);
                    QVERIFY2(std::ranges::equal(engine.world().field.cells, expected,
                                                [](double a, double b) { return std::abs(a - b) < 5e-5; }),
                             hwy::TargetName(target));
                }
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void aSavedWorldGoesOnExactlyAsItWouldHave()
    {
        Random random(3);
        for (int trial = 0; trial < 12; ++trial) {
            const FieldWorld start = randomFieldWorld(random);
            const FieldWorld halfway = after(start, 6, 1);
            const FieldWorld reopened = opened(Creature().fileOf(halfway)).value();
            QVERIFY(reopened == halfway);
            QVERIFY(after(reopened, 6, 2) == after(start, 12, 1));
        }
    }

    /// The masses are from a separate rendering of the formulas in double precision.
    void smoothLifesSeedBecomesAGlider()
    {
        Field seed = Field::blank(128, 128, 1).value();
        for (int y = -10; y <= 10; ++y) {
            for (int x = -10; x <= 10; ++x)
                seed.cells[seed.indexOf(64 + x, 64 + y, 0)] =
                    (x * x) + (y * y) <= 100 && ((x - 3) * (x - 3)) + ((y - 1) * (y - 1)) > 9 ? 1 : 0;
        }
        const auto massAfter = [&seed](const SmoothLifeRule& rule, int steps) {
            return measuresOf(after({seed, rule}, steps).field).mass;
        };
        QVERIFY(std::abs(massAfter({}, 10) - 262.55839) < 0.003);
        QVERIFY(std::abs(massAfter({}, 30) - 260.77481) < 0.01);
        // By then a float's rounding, added to that rendering, moves the mass by some 0.03.
        QVERIFY(std::abs(massAfter({}, 100) - 260.60146) < 0.2);
        QVERIFY(std::abs(massAfter({true, 10, {0.257, 0.336}, {0.365, 0.549}}, 10) - 278.52917) < 0.003);
        QVERIFY(std::abs(massAfter({true, 10, {0.257, 0.336}, {0.365, 0.549}}, 100) - 220.77183) < 0.03);
    }

    void aFileHoldsOnlyTheRuleThatItWasLastSavedWith()
    {
        const FieldWorld lenia = opened("{"_ba + lifeParameters + R"(, "cells": "3o!"})").value();
        const FieldWorld smooth{lenia.field, SmoothLifeRule{}};
        const Creature wasSmooth = readCreatures(Creature().fileOf(smooth))->first();
        QVERIFY(opened(wasSmooth.fileOf(lenia)) == lenia);
        const QByteArray wasLenia = readCreatures(Creature().fileOf(lenia))->first().fileOf(smooth);
        QVERIFY(opened(wasLenia) == smooth && !wasLenia.contains("params"));
    }

    void lifeIsALeniaRule()
    {
        const FieldWorld glider = opened("{"_ba + lifeParameters + R"(, "cells": "bo$2.yO$3o!"})").value();
        const FieldMeasures before = measuresOf(glider.field);
        const FieldMeasures later = measuresOf(after(glider, 40).field);
        QCOMPARE(before.x, 63.2);
        QCOMPARE(later.mass, 5.0);
        QCOMPARE(later.x, before.x + 10);
        QCOMPARE(later.y, before.y + 10);
    }

    void aFileIsReadWithOrWithoutBracketsAndHeadings()
    {
        const QByteArray creature =
            R"({"name": "A", "cname": "丸", )"_ba + lifeParameters + R"(, "cells": "A2pA$\n3.!"})";
        const FieldWorld plain = opened(creature).value();
        QCOMPARE(qRound(255 * measuresOf(plain.field).mass), 51);
        for (const QByteArray& text :
             {QByteArray("\xEF\xBB\xBF" + creature + "\r\n"), QByteArray(R"([{"code": ">1"}, )" + creature + ']'),
              QByteArray("\"heading\",\n" + creature + ",\n" + creature + ",\n")}) {
            QVERIFY(looksLikeCreatures(text) && opened(text) == plain);
            QCOMPARE(readPattern(text.toStdString()).error().code, ErrorCode::Unsupported);
        }
        QVERIFY(!looksLikeCreatures("[[1, 2], [3, 4]]"));
        QVERIFY(!looksLikeCreatures("[M2]\n#C Its \"params\"\n*$\n4 1 0 0 0\n"));
        QVERIFY(!looksLikeCreatures("[code]\n#C Its \"params\"\nx = 1, y = 1\no!\n[/code]"));

        QJsonObject saved = QJsonDocument::fromJson(readCreatures(creature)->first().fileOf(plain)).object();
        QCOMPARE(saved[u"cname"].toString() + saved[u"cells"].toString() + saved[u"params"].toObject()[u"b"].toString(),
                 u"丸A2pA!1"_s);
        saved[u"cells"] = u"2o!"_s;
        QCOMPARE(measuresOf(Creature{saved}.open()->field).mass, 2.0);
    }

    void aMistakeNamesItsField_data()
    {
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("named");
        const auto add = [](const char* sound, const char* wrong, const char* named) {
            QTest::newRow(sound) << QByteArray(wrong) << QString::fromUtf8(named);
        };
        add(R"("R": 2)", R"("R": 0)", "\"R\"");
        add(R"("R": 2,)", R"("R": 0.5, "kn": 1}, "other": {)", "\"T\"");
        add(R"("T": 1)", R"("T": "ten")", "\"T\"");
        add(R"("b": "1")", R"("b": "1/0")", "\"b\"");
        add(R"("b": "1",)", R"("b": "0",)", "\"b\"");
        add(R"("s": 0.07)", R"("s": 0)", "\"s\"");
        add(R"("kn": 4)", R"("kn": 0)", "\"kn\"");
        add(R"("gn": 3)", R"("gn": 3, "c": [0, 1])", "\"c\"");
        add(R"("params")", R"("model": {}, "params")", "LeniaF");
        add("o!", "o%o!", "three or four dimensions");
        add("2o", "yP", "\"cells\"");
        add("2o!", "99999o99999$o!", "cells, counting");
        add(R"("cells")", R"("vivarium": {"width": 9, "height": 9, "cells": "AAAA"}, "cells")", "damaged");
    }

    void aMistakeNamesItsField()
    {
        QFETCH(QByteArray, wrong);
        QFETCH(QString, named);
        const QByteArray text =
            QByteArray("{"_ba + lifeParameters + R"(, "cells": "2o!"})").replace(QTest::currentDataTag(), wrong);
        const QString message = QString::fromStdString(opened(text).error().message.english());
        QVERIFY2(message.contains(named), qPrintable(message));
    }

    void aKernelWiderThanTheWorldIsRefused()
    {
        QVERIFY(FieldEngine::start({Field::blank(25, 25, 1).value(), LeniaRule()}));
        QVERIFY(FieldEngine::start({Field::blank(200, 24, 1).value(), LeniaRule()})
                    .error()
                    .message.english()
                    .contains("\"R\""));
    }
};

VIVARIUM_TEST(FieldsTest)

} // namespace vivarium::test

#include "fields_test.moc"
