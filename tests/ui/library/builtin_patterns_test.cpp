#include "core/analysis/identify.h"
#include "core/engines/engines.h"
#include "core/formats/builtin/builtin_patterns.h"
#include "core/formats/builtin/circuit.h"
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

    /// Sets the inputs, at an awkward generation, and gives the outputs once they are steady. All are in the file's
    /// order.
    static QString outputsAfter(World& world, const Circuit& circuit, const QString& inputs, int generations)
    {
        for (int index = 0; index < inputs.size(); ++index) {
            if (circuit.inputs.at(index).isOn(world) != (inputs[index] == u'1'))
                world = circuit.inputs[index].switched(world).value();
        }
        world = advanced(world, generations).value();
        QStringList readings;
        for (int generation = 0; generation < 31; ++generation, world = test::naiveAdvance(world, 1)) {
            readings << QString();
            for (const Circuit::Input& input : circuit.inputs)
                readings.last() += input.isOn(world) ? u'1' : u'0';
            for (const Circuit::Output& output : circuit.outputs)
                readings.last() += output.isOn(world) ? u'1' : u'0';
        }
        readings.removeDuplicates();
        return readings.size() == 1 && readings.first().startsWith(inputs) ? readings.first().mid(inputs.size())
                                                                           : readings.join(u'/');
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

    void eachCircuitHasItsTruthTable_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::newRow("not-gate") << u"0:1 1:0 0:1"_s;
        QTest::newRow("and-gate") << u"00:0 01:0 11:1 10:0 01:0 00:0"_s;
        QTest::newRow("or-gate") << u"00:0 01:1 11:1 10:1 01:1 00:0"_s;
        QTest::newRow("xor-gate") << u"00:0 01:1 11:0 10:1 01:1 00:0"_s;
        QTest::newRow("half-adder") << u"00:00 01:10 11:01 10:10 01:10 00:00"_s;
        QTest::newRow("latch") << u"00:0 10:1 00:1 00:1 01:0 00:0"_s;
    }

    void eachCircuitHasItsTruthTable()
    {
        QFETCH(QString, rows);
        const PatternFile file = builtInPattern(QString::fromLatin1(QTest::currentDataTag())).value();
        const Circuit circuit = Circuit::of(file.metadata);
        World world = file.world;
        for (const QString& row : rows.split(u' '))
            QCOMPARE(row.section(u':', 0, 0) + u':' + outputsAfter(world, circuit, row.section(u':', 0, 0), 1207), row);
        // No switching has left anything behind.
        QVERIFY(advanced(world, 30 - (world.generation % 30))->pattern == file.world.pattern);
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
