#include "core/analysis/identify.h"
#include "core/formats/builtin/builtin_patterns.h"
#include "core/pattern/combine.h"
#include "core/rules/parity.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/suite.h"
#include "ui/library/library_entry.h"

#include <QFileInfo>

namespace vivarium {

using namespace Qt::StringLiterals;

class BuiltInPatternsTest : public QObject {
    Q_OBJECT

    static World builtIn(const char* id) { return builtInPattern(QString::fromUtf8(id)).value().world; }

    static void addPeriodicPatterns()
    {
        QTest::addColumn<QString>("fileName");
        for (const QString& fileName : builtInFileNames()) {
            if (describedEntry({fileName}, readLibraryFile(fileName)).facts.period > 0)
                QTest::newRow(qPrintable(QFileInfo(fileName).baseName())) << fileName;
        }
    }

    /// Deletes the eater at each of these corners, and tells whether gliders then leave below `row`.
    static bool gateFires(World gate, const std::vector<Point>& eaters, std::int64_t row)
    {
        const Point corner = boundsOf(gate.pattern).topLeft();
        for (const Point eater : eaters)
            gate.pattern = erased(gate.pattern, Rect{eater.x, eater.y, 4, 4}.translated(corner));
        gate = test::naiveAdvance(gate, 480);
        return !cropped(gate.pattern, {-1000, corner.y + row, 2000, 1000}).isEmpty();
    }

private slots:
    void eachIsCleanAndDescribed()
    {
        QSet<QString> ids;
        for (const QString& fileName : builtInFileNames()) {
            const auto contents = readLibraryFile(fileName);
            QVERIFY2(contents && contents->warnings.empty(), qPrintable(fileName));
            const LibraryEntry entry = describedEntry({fileName}, contents);
            QVERIFY2(!contents->file.metadata.name.empty() && entry.description.endsWith(u'.'), qPrintable(fileName));
            // The build copies these into a string literal for translators.
            QVERIFY2(!(entry.name + entry.description).contains(QRegularExpression(u"[\"\\\\;@]"_s)),
                     qPrintable(fileName));
            QVERIFY2(!ids.contains(QFileInfo(fileName).baseName()), qPrintable(fileName));
            ids.insert(QFileInfo(fileName).baseName());
        }
        QVERIFY(ids.size() > 155);
    }

    void findsPatternsById()
    {
        QCOMPARE(builtIn("glider").pattern.population(), 5);
        QCOMPARE(builtIn("gosper-glider-gun").pattern.population(), 36);
        QCOMPARE(builtIn("lightweight-spaceship").pattern.population(), 9);
        QCOMPARE(builtIn("pulsar").pattern.population(), 48);
        QVERIFY(!builtInPattern(u"no-such-pattern"_s));
    }

    void eachHasItsListedPeriod_data() { addPeriodicPatterns(); }

    void eachHasItsListedPeriod()
    {
        QFETCH(QString, fileName);
        const auto contents = readLibraryFile(fileName);
        const PatternFacts facts = describedEntry({fileName}, contents).facts;
        const int period = static_cast<int>(facts.period);
        // Of a gun or a puffer, only what lies within its first bounds repeats, and only once that has filled.
        const bool isPuffer = facts.kind == "puffer"_L1;
        const bool grows = isPuffer || facts.kind == "gun"_L1;
        const int warmUps = grows ? (200 / period) + 1 : 0;
        const Point flown{warmUps * facts.displacement.x, warmUps * facts.displacement.y};
        const Rect body = grows ? boundsOf(contents->file.world.pattern).translated(flown) : Rect::everything();
        const World start = test::naiveAdvance(contents->file.world, warmUps * period);
        const Pattern shape = cropped(start.pattern, body);

        // A puffer's front may repeat sooner than its trail does.
        World world = isPuffer ? test::naiveAdvance(start, period - 1) : start;
        for (int generation = 1; generation < period && !isPuffer; ++generation) {
            world = test::naiveAdvance(world, 1);
            QVERIFY(!shiftBetween(shape, cropped(world.pattern, body)));
        }
        world = test::naiveAdvance(world, 1);
        const Pattern later = grows ? cropped(world.pattern, body.translated(facts.displacement)) : world.pattern;
        QVERIFY(later == translated(shape, facts.displacement));
        QCOMPARE(world.pattern.population() > start.pattern.population(), grows);
    }

    void identifyAgreesInAnotherPhaseAndOrientation_data() { addPeriodicPatterns(); }

    void identifyAgreesInAnotherPhaseAndOrientation()
    {
        QFETCH(QString, fileName);
        static const Catalogue catalogue = builtInCatalogue();
        const auto contents = readLibraryFile(fileName);
        const LibraryEntry entry = describedEntry({fileName}, contents);
        World world = test::naiveAdvance(contents->file.world, 7);
        const Orientation turn{.swapAxes = !mindsPosition(world.rule)};
        world.pattern = oriented(world.pattern, turn);

        const Identity identity = identify(world, catalogue).value();
        QCOMPARE(std::string(kindId(identity.kind)), entry.facts.kind.toStdString());
        QCOMPARE(identity.velocity->period, entry.facts.period);
        QVERIFY((identity.velocity->displacement == turn.map(entry.facts.displacement)));
        QCOMPARE(QString::fromStdString(identity.name), entry.name);
    }

    void notGateInverts()
    {
        constexpr Point input{31, 19};
        QVERIFY(gateFires(builtIn("not-gate"), {}, 50));
        QVERIFY(!gateFires(builtIn("not-gate"), {input}, 50));
    }

    void andGateNeedsBothInputs()
    {
        constexpr Point left{31, 19};
        constexpr Point middle{91, 19};
        QVERIFY(!gateFires(builtIn("and-gate"), {}, 90));
        QVERIFY(!gateFires(builtIn("and-gate"), {left}, 90));
        QVERIFY(!gateFires(builtIn("and-gate"), {middle}, 90));
        QVERIFY(gateFires(builtIn("and-gate"), {left, middle}, 90));
    }

    void replicatorDoublesInTwelveGenerations()
    {
        const World start = builtIn("highlife-replicator");
        const Pattern twins =
            combined(translated(start.pattern, Point{-2, -2}), translated(start.pattern, Point{2, 2}), Blend::Over);
        QVERIFY(test::naiveAdvance(start, 12).pattern == twins);
    }

    void dayAndNightHalvesStayNegatives()
    {
        const World later = test::naiveAdvance(builtIn("day-and-night-negatives"), 50);
        const Rect left{-48, -24, 48, 48};
        const Pattern right = cropped(translated(later.pattern, Point{-48, 0}), left);
        QVERIFY(!right.isEmpty());
        QVERIFY(combined(cropped(later.pattern, left), right, Blend::Xor) == Pattern::filled(left));
    }

    void onlyTheUpperDiodeConducts()
    {
        World world = test::naiveAdvance(builtIn("wireworld-diodes"), 50);
        constexpr State electronHead = 1;
        std::array<int, 2> electrons{};
        for (int generation = 0; generation < 20; ++generation) {
            world = test::naiveAdvance(world, 1);
            electrons[0] += world.pattern.at({22, 1}) == electronHead ? 1 : 0;
            electrons[1] += world.pattern.at({22, 7}) == electronHead ? 1 : 0;
        }
        QVERIFY((electrons == std::array{2, 0}));
    }
};

VIVARIUM_TEST(BuiltInPatternsTest)

} // namespace vivarium

#include "builtin_patterns_test.moc"
