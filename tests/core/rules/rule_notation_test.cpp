#include "core/rules/presets.h"
#include "core/rules/rule_parts.h"
#include "core/rules/variations.h"
#include "tests/core/rules/rule_checks.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <bit>

namespace vivarium::test {

class RuleNotationTest : public QObject {
    Q_OBJECT

    static std::string digitsOf(unsigned counts)
    {
        std::string digits;
        for (int count = 0; count <= 8; ++count)
            digits.append((counts >> count) & 1U, static_cast<char>('0' + count));
        return digits;
    }

    static std::string joined(std::initializer_list<std::string_view> parts)
    {
        std::string text;
        for (const std::string_view part : parts)
            text += part;
        return text;
    }

private slots:
    void readsEveryLifeLikeRuleInEachSpelling()
    {
        std::array<NeighbourTable, 512> births;
        std::array<NeighbourTable, 512> survivals;
        for (unsigned counts = 0; counts < 512; ++counts) {
            for (unsigned cells = 0; cells < 512; ++cells) {
                auto& tables = (cells & 16U) != 0 ? survivals : births;
                tables[counts][cells] = ((counts >> std::popcount(cells & ~16U)) & 1U) != 0;
            }
        }
        for (unsigned number = 0; number < 512 * 512; ++number) {
            const std::string b = digitsOf(number / 512);
            const std::string s = digitsOf(number % 512);
            const Rule expected(joined({"B", b, "/S", s}),
                                NeighbourRule{births[number / 512] | survivals[number % 512]});
            const std::string backwards =
                joined({"b", std::string(b.rbegin(), b.rend()), "s", std::string(s.rbegin(), s.rend())});
            for (const std::string& text : {expected.name(), backwards, joined({"S", s, "/B", b}),
                                            joined({"B", b, "/", s}), joined({s, "/", b})}) {
                if (parseRule(text) != expected)
                    QFAIL(text.c_str());
            }
        }
    }

    void spellsCanonically_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("canonical");
        const std::vector<std::pair<const char*, const char*>> rows{
            {"B234", "B234/S"},
            {" b3 / s23 ", "B3/S23"},
            {"conway\u2019s LIFE", "B3/S23"},
            {"day&night", "B3678/S34678"},
            {"Life without Death", "B3/S012345678"},
            {"2x2", "B36/S125"},
            {"BriansBrain", "/2/3"},
            {"star-wars", "345/2/4"},
            {"b2s34h", "B2/S34H"},
            {"B2/S34/H", "B2/S34H"},
            {"13/1v", "B1/S13V"},
            {"B3_S23-a4ie6", "B3/S23-a4ei6"},
            {"B2cekin/S12", "B2-a/S12"},
            {"B2-cekin/S1ce", "B2a/S1"},
            {"B2ace/S2-ikn", "B2ace/S2ace"},
            {"B2/S345/4", "345/2/4"},
            {"S345/B2/4", "345/2/4"},
            {"B2/S345/C4", "345/2/4"},
            {"B2/S345/G4", "345/2/4"},
            {"g4b2s345", "345/2/4"},
            {"23/3/2", "B3/S23"},
            {"12/34/3h", "12/34/3H"},
            {"B2-a/S3c/256", "3c/2-a/256"},
            {"MAPAAD//w==", "MAPAAD//w"},
            {"MAPAAD//w==/5", "MAPAAD//w/5"},
            {"5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM"},
            {"r2,c1,m0,s3..5,b4..4,nc", "R2,C0,M0,S3..5,B4..4,NC"},
            {"R2,C2,S12,6-9,B7,8,NN", "R2,C2,S6-9,12,B7-8,NN"},
            {"R2,C3,S6-9,B7-8", "R2,C3,M0,S6..9,B7..8,NM"},
            {"R2,C2,S,B3", "R2,C2,S,B3,NM"},
            {"R2,C2,M1,S3,5,B4", "R2,C2,S2,4,B4,NM"},
            {"Bugs:T4,30", "R5,C0,M1,S34..58,B34..45,NM:T10,30"},
            {"r3,c2,s6-9,19,b5-6,n#", "R3,C2,S6-9,19,B5-6,N#"},
            {"R2,C2,S2-6,B6-9,N@a59db6l", "R2,C0,M0,S2..6,B6..9,N@A59DB6L"},
            {"R1,C3,S6,9,B5,NW0a0289000000000000", "R1,C3,S6,9,B5,NW0A0289000000000000"},
            {"R1,C3,S6,9,B5,NW010207000000000081,021h", "R1,C3,S6,9,B5,NW127000009,021H"},
            {"r5b34t45s34t58", "R5,C0,M1,S34..58,B34..45,NM"},
            {"g3r2b00000cs03ff00z", "R2,C3,S0,9-18,B3-4,NM"},
            {"b2mo/s2-p3omp4ph", "B2om/S2om34pH"},
            {"b654/s4z3l", "B456/S34ZL"},
            {"B34/S34/10L", "34/34/10L"},
            {"b2s1lb", "B2/S1LB"},
            {"MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15", "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"},
            {"life | highlife:t20", "B3/S23|B36/S23:T20,20"},
            {"b3/s23super", "LifeSuper"},
            {"LifeHHistory", "B3/S23HHistory"},
            {"B2n3/S23-qINVESTIGATOR", "B2n3/S23-qInvestigator"},
            {"JvN-29", "JvN29"},
            {"jvn-32:T9", "Nobili32:T9,9"},
            {"modJvN-32", "Hutton32"},
            {"dry life", "B37/S23"},
            {"w45", "W45"},
            {"w22", "W22"},
            {"B3/S23History", "LifeHistory"},
            {"lifehistory", "LifeHistory"},
            {"HighLifeHistory:P9", "B36/S23History:P9,9"},
            {"wireworld", "WireWorld"},
            {":t30", "B3/S23:T30,30"},
            {"Life:T0,0", "B3/S23"},
            {"Life:P0,20", "B3/S23:P0,20"},
            {"Life:T30-35,20", "B3/S23:T30-5,20"},
            {"Life:K30,20", "B3/S23:K30,20*"},
            {"Life:K30*+3,20", "B3/S23:K30*+1,20"},
            {"Life:K31*+1,20", "B3/S23:K31*,20"},
            {"Life:s30", "B3/S23:S30"},
        };
        for (const auto& [text, canonical] : rows)
            QTest::newRow(text) << text << canonical;
    }

    void spellsCanonically()
    {
        QFETCH(QString, text);
        QFETCH(QString, canonical);
        const auto rule = parseRule(text.toStdString());
        QCOMPARE(outcomeOf(rule), canonical);
        QVERIFY(parseRule(canonical.toStdString()) == *rule);
    }

    void explainsMistakes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("explanation");
        const std::vector<std::pair<const char*, const char*>> rows{
            {" ", "Give a rule"},
            {"23", "Put B before"},
            {"B39/S23", "only 8 neighbours"},
            {"B5/S2V", "only 4 neighbours"},
            {"B7/S2H", "only 6 neighbours"},
            {"B2z/S23", "The letters for 2 are aceikn"},
            {"B8c/S23", "takes no letters"},
            {"B2a/S2V", "only digits"},
            {"B2a/S2H", "The letters for 2 are omp"},
            {"B4/S2LE", "only 3 neighbours"},
            {"B2H/S34", "at the very end"},
            {"B2-/S23", "A minus needs"},
            {"B3/S2\u00e9", "\"\u00e9\""},
            {"B3/S23/B4", "one birth list"},
            {"23/3/300", "from 2 to 256"},
            {"23/3/99999999999999999999999", "from 2 to 256"},
            {"23/03/4", "birth at 0"},
            {"MAPARYX", "This has 4"},
            {"MAPAA*AAA", "not \"*\""},
            {"R501,C0,M1,S1..2,B1..2,NM", "from 1 to 500"},
            {"R5,C0,M1,S34..58,NM", "birth counts"},
            {"R1,C0,M0,S2..9,B3..3,NM", "8 at most"},
            {"R5,C0,M1,S58..34,B3..4,NM", "backwards"},
            {"R5,C0,M2,S3..4,B3..4,NM", "M is 1"},
            {"R2,C2,S3,B4,NQ", "no neighbourhood NQ"},
            {"R2,C3,S3,B0-4", "finite grid"},
            {"R51,C2,S3,B4,NG", "from 1 to 50"},
            {"R2,C2,S3,B4,N@FFF", "takes 6 hexadecimal digits, not 3"},
            {"R1,C2,S3,B4,NW1111", "9 or 18"},
            {"R1,C2,S3,B4,NW111101111,11", "state 0"},
            {"M0,1,2", "sixteen numbers"},
            {"M1,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15", "fills empty space"},
            {"Critters:T31,30", "even sides"},
            {"B3/S23|B2/S34H", "same neighbourhood"},
            {"B3/S23|", "between two rules"},
            {"B03/S23Super", "every neighbour alive survives"},
            {"B456/S34LHistory", "eight, six or four"},
            {"2PCA4,0,4,8,3,1,10,6,7,2,9,5,11,12,13,14,15", "partitioned"},
            {"PCA_1", "partitioned"},
            {"3D5..7/6", "three dimensions"},
            {"B3/S23/F0/K45678/L0", "BSFKL"},
            {"B2/S23/0-1-1", "extended Generations"},
            {"B2/S/D", "deficient"},
            {"5,34,45,34", "five numbers"},
            {"Bugs:K30,30", "plane or on a torus"},
            {"W256", "0 to 255"},
            {"/2/3History", "two states"},
            {"B9/S23History", "only 8 neighbours"},
            {"256ColourTest", "256ColourTest.rule"},
            {"Marmalade", "Marmalade.rule"},
            {"Life\u00e9", "no rule called"},
            {"Life:Q30,20", "T (torus)"},
            {"Life:T", "a width and a height"},
            {"Life:T30x20", "\"x20\""},
            {"Life:T2000000001,5", "at most 2000000000"},
            {"Life:K0,20", "unlimited"},
            {"Life:S30,20", "square"},
            {"Life:T30*,20", "Only a Klein bottle"},
            {"Life:K30*,20*", "one star"},
            {"Life:P30+1,20", "Only a torus or"},
            {"Life:T0,20+1", "cannot have a shift"},
            {"Life:T30+1,20+1", "not on both"},
            {"Life:K30+1,20*", "side with the star"},
        };
        for (const auto& [text, explanation] : rows)
            QTest::newRow(text) << text << explanation;
    }

    void explainsMistakes()
    {
        QFETCH(QString, text);
        QFETCH(QString, explanation);
        const auto rule = parseRule(text.toStdString());
        QVERIFY2(!rule && outcomeOf(rule).contains(explanation), qPrintable(outcomeOf(rule)));
    }

    void readsBackWhatItWrites()
    {
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            const RuleKind kind = random.oneOf(std::span(allRuleKinds).first(allRuleKinds.size() - 1));
            const Rule rule = randomWorld(random, kind, random.oneOf(allGridKinds), 6).rule;
            QVERIFY2(parseRule(rule.text()) == rule, rule.text().c_str());
        }
    }

    /// Whatever a slip of the hand makes of a rule is refused, or is a rule that reads back.
    void survivesSlips()
    {
        Random random(2);
        constexpr std::string_view keys = "0123456789/_-+*,.: BSCGRMNHVTKWLF@|aceiknop=\xC3";
        int accepted = 0;
        for (int round = 0; round < 20'000; ++round) {
            std::string text =
                randomRule(random, random.oneOf(allRuleKinds)).name() + (random.chance(50) ? ":T8+1,6" : "");
            text.replace(random.between(0, static_cast<int>(text.size())), random.between(0, 2), random.between(0, 1),
                         random.oneOf(keys));
            if (const auto rule = parseRule(text)) {
                QVERIFY2(parseRule(rule->text()) == *rule, text.c_str());
                ++accepted;
            }
        }
        QVERIFY(accepted > 1000);
    }

    void presetsAnswerToTheirNames()
    {
        for (const RulePreset& preset : rulePresets()) {
            const auto rule = parseRule(preset.name);
            QCOMPARE(outcomeOf(rule).toStdString(), preset.rule);
            QCOMPARE(presetOf(*rule), &preset);
        }
    }

    void lifeHasAPublishedMap()
    {
        const auto rule =
            parseRule("MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA");
        QVERIFY(rule && rule->family() == Rule().family());
    }

    void countsComeOnlyFromTotalisticTables()
    {
        const auto table = [](const char* text) { return std::get<NeighbourRule>(parseRule(text)->family()).table; };
        QVERIFY(countsOf(table("B36/S23"), Neighbourhood::Moore) == (NeighbourCounts{0b1001000, 0b1100}));
        QVERIFY(countsOf(table("B2/S34H"), Neighbourhood::Hexagonal) == (NeighbourCounts{0b100, 0b11000}));
        QVERIFY(!countsOf(table("B2/S34H"), Neighbourhood::Moore));
        QVERIFY(!countsOf(table("B2-a/S12"), Neighbourhood::Moore));
    }

    void invertedLifeIsStoredAsLife()
    {
        const auto rule = parseRule("B0123478/S01234678");
        QVERIFY(!rule->alternates());
        QVERIFY(parseRule("B03/S23")->alternates());
        for (const bool odd : {false, true})
            QVERIFY(std::get<NeighbourRule>(rule->family()).steppingTable(odd) ==
                    std::get<NeighbourRule>(Rule().family()).table);
    }

    void naiveStepperCountsAges()
    {
        const std::vector<Cell> blinker{{{-1, 0}}, {{0, 0}}, {{1, 0}}};
        const World start{Pattern::fromCells(blinker), Rule(), 0};
        const AgedWorld next = naiveAdvance(start, Ages::newborn(start.pattern), 4);
        QVERIFY(next.world.pattern == start.pattern);
        QCOMPARE(next.ages.at({0, 0}), 5);
        QCOMPARE(next.ages.at({1, 0}), 1);
        QCOMPARE(next.ages.at({0, 1}), 1);
        QCOMPARE(next.ages.at({1, 1}), maxAge);
    }

    void variationsKeepWhatTheyCan()
    {
        QCOMPARE(withNeighbourhood(*parseRule("B2-a7/S12/5"), Neighbourhood::Hexagonal).name(), "12/2/5H");
        QCOMPARE(withRange(Rule(), 5, RangeRule::Shape::Square).name(), parseRule("Bugs")->name());
        QCOMPARE(withRange(*parseRule("R1,C3,M0,S2..8,B1..4,NM"), 2, RangeRule::Shape::Square).name(),
                 "R2,C3,M0,S6..24,B3..12,NM");
        Random random(3);
        std::mt19937 engine(3);
        for (int round = 0; round < 500; ++round) {
            const Rule rule = RuleParts::of(randomRule(random, random.oneOf(allRuleKinds))).even;
            const Rule varied = withRandomCounts(rule, engine);
            QVERIFY2(parseRule(varied.text()) == varied, varied.text().c_str());
            QCOMPARE(varied.range(), rule.range());
            QCOMPARE(varied.tiling(), rule.tiling());
        }
    }
};

VIVARIUM_TEST(RuleNotationTest)

} // namespace vivarium::test

#include "rule_notation_test.moc"
