// The fare guards and the solver.
#include "core/fares/guard.h"
#include "core/fares/pricing.h"
#include "core/fares/solver.h"
#include "core/project/setting_list.h"
#include "core/runtime/base/random.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

FareSettings settingsWith(const SettingValues& values)
{
    return resolveSettings({}, {.settings = values}).fare;
}

/// Each takes a minute.
std::vector<Journey> journeysOf(const std::vector<std::int64_t>& metres)
{
    std::vector<Journey> journeys;
    journeys.reserve(metres.size());
    for (const std::int64_t length : metres) {
        journeys.push_back({.travel = {60'000, length * 1000}});
    }
    return journeys;
}

std::vector<Journey> randomJourneys(Random& random, std::size_t count)
{
    std::vector<Journey> journeys(count);
    for (Journey& journey : journeys) {
        const double metres = 60 + random.exponential(450);
        journey.travel = {std::llround(metres * random.between(70, 200)), std::llround(metres * 1000)};
    }
    return journeys;
}

Spread spreadUnder(const Solution& solution, const std::vector<Journey>& journeys)
{
    return spreadOf(priceJourneys(solution.tariff.value(), journeys), solution.tariff.value().minimum);
}

SettingValues allUnlocked(SettingValues values)
{
    values.insert({{"fare.targetMean", "1100"},
                   {"solve.base", "0..2000"},
                   {"solve.booking", "0..2000"},
                   {"solve.perMinute", "0..2000"},
                   {"solve.minimum", "0..2000"}});
    return values;
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void theMeanMayBeOffByTheToleranceAndNoMore()
    {
        const FareSettings settings = settingsWith({{"fare.targetMean", "1100"}});
        QVERIFY(guardFares({.pairs = 10, .mean = 1155}, settings).empty());
        QVERIFY(guardFares({.pairs = 10, .mean = 1045}, settings).empty());
        QCOMPARE(guardFares({.pairs = 10, .mean = 1156}, settings).at(0).code, "fare-mean");
        CHECK_CONTAINS(guardFares({.pairs = 10, .mean = 1044}, settings).at(0).message, "£0.56 below");
        QVERIFY(guardFares({}, settings).empty());
        QVERIFY(guardFares({.pairs = 10, .mean = 9000}, settingsWith({})).empty());
    }

    void halfTheJourneysMayCostTheMinimumAndNoMore()
    {
        QVERIFY(guardFares({.pairs = 10, .onFloor = 5}, settingsWith({})).empty());
        QCOMPARE(guardFares({.pairs = 10, .onFloor = 6}, settingsWith({})).at(0).code, "fare-floor");
    }

    void aBakeRaisesBothGuardsAsErrors()
    {
        Town town = gridTown(3);
        town.set("fare.perKm", "100");
        town.set("fare.targetMean", "1100");
        const auto baked = town.baked();
        QCOMPARE(problemsWith(*baked, "fare-mean").at(0).severity, Severity::Error);
        QCOMPARE(problemsWith(*baked, "fare-floor").at(0).severity, Severity::Error);
    }

    void byDefaultOnlyTheDistanceRateMoves()
    {
        // The first stays at 750, so the others make 2550: twice 370, and 2.5 km at 724.
        const Solution solution =
            solveTariff(settingsWith({{"fare.targetMean", "1100"}}), journeysOf({100, 1000, 1500}));
        QVERIFY(solution.solved);
        QCOMPARE(tariffText(solution.tariff.value()), "250, 100, 724, 20, 750");
    }

    void aCoarseRateTakesTheNearerSide()
    {
        // Each penny of rate is 10p of fare.
        const std::vector<Journey> journeys = journeysOf({10'000});
        QCOMPARE(solveTariff(settingsWith({{"fare.targetMean", "1104"}}), journeys).tariff.value().perKm, 73);
        QCOMPARE(solveTariff(settingsWith({{"fare.targetMean", "1106"}}), journeys).tariff.value().perKm, 74);
    }

    void aRateThatCrowdsTheFloorIsGivenWithAWarning()
    {
        const Solution solution =
            solveTariff(settingsWith({{"fare.targetMean", "800"}}), journeysOf({100, 100, 1000}));
        QCOMPARE(solution.tariff.value().perKm, 530);
        QVERIFY(!solution.solved);
        CHECK_CONTAINS(solution.explanation, "over half");
    }

    void itSaysWhyNoTariffCanDoIt()
    {
        const auto why = [](const SettingValues& values) {
            const Solution solution = solveTariff(settingsWith(values), journeysOf({100, 100, 1000}));
            return solution.tariff ? "solved" : solution.explanation;
        };
        CHECK_CONTAINS(why({}), "no target");
        CHECK_CONTAINS(why({{"fare.targetMean", "1100"}, {"solve.perKm", "locked"}}), "locked");
        CHECK_CONTAINS(why({{"fare.targetMean", "600"}}), "minimum fare of £7.50");
        CHECK_CONTAINS(why({{"fare.targetMean", "1100"}, {"fare.base", "2000"}}), "still £21.20");
        CHECK_CONTAINS(why({{"fare.targetMean", "1100"}, {"solve.perKm", "0..530"}}), "only £8.00");
        CHECK_CONTAINS(why({{"fare.targetMean", "800"}, {"solve.base", "0..300"}}), "over half");
    }

    void unlockedConstantsKeepTheirProportions()
    {
        // The usual tariff's mean over these is 1270, so twice that doubles every constant.
        const Solution solution = solveTariff(settingsWith(allUnlocked({{"fare.targetMean", "2540"}})),
                                              journeysOf({500, 1000, 1500}));
        QCOMPARE(tariffText(solution.tariff.value()), "500, 200, 1800, 40, 1500");
    }

    void aTariffThatIsOnTargetIsLeftAlone()
    {
        const FareSettings settings = settingsWith(allUnlocked({{"fare.targetMean", "1270"}}));
        QVERIFY(solveTariff(settings, journeysOf({500, 1000, 1500})).tariff == settings.tariff);
    }

    void theBaseRisesToKeepHalfOffTheFloor()
    {
        const std::vector<Journey> journeys = journeysOf({100, 200, 1000});
        const Solution solution = solveTariff(
            settingsWith({{"fare.targetMean", "1100"}, {"fare.base", "50"}, {"solve.base", "0..900"}}),
            journeys);
        QVERIFY(solution.solved);
        QCOMPARE(spreadUnder(solution, journeys).mean, 1100);
        // The second fare must be over 750, which takes a base of 369 at least.
        QVERIFY(solution.tariff->base >= 369);
    }

    void aShareOnTheMinimumAndATypicalRangeAreAimedAt()
    {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            Random random(seed);
            const std::vector<Journey> journeys = randomJourneys(random, 300);
            const Solution floor = solveTariff(
                settingsWith(allUnlocked({{"solve.onMinimumPercent", std::to_string(5 * seed)}})), journeys);
            QVERIFY2(floor.solved, floor.explanation.c_str());
            QCOMPARE(spreadUnder(floor, journeys).mean, 1100);
            CHECK_NEAR(static_cast<double>(spreadUnder(floor, journeys).onFloor),
                       15.0 * static_cast<double>(seed), 6);
            QVERIFY(floor.tariff->base > 0 && floor.tariff->minimum > 0);

            // Those of a tariff that could be found.
            const Spread aim = spreadOf(priceJourneys({500, 50, 700, 60, 600}, journeys), 600);
            const Solution range =
                solveTariff(settingsWith(allUnlocked({{"fare.targetMean", std::to_string(aim.mean)},
                                                      {"solve.typical", rangeText(aim.typical)}})),
                            journeys);
            QVERIFY2(range.solved, range.explanation.c_str());
            CHECK_NEAR(static_cast<double>(spreadUnder(range, journeys).typical.highest),
                       static_cast<double>(aim.typical.highest), 20);
        }
    }

    void anAimThatCannotBeMetIsNamed()
    {
        Random random(1);
        const Solution solution =
            solveTariff(settingsWith({{"fare.targetMean", "1100"}, {"solve.typical", "1000..1200"}}),
                        randomJourneys(random, 300));
        QVERIFY(solution.tariff && !solution.solved);
        CHECK_CONTAINS(solution.explanation, "a typical range of £10.00 to £12.00");
    }

    void manyJourneysAreSolvedExactlyToo()
    {
        Random random(7);
        const std::vector<Journey> journeys = randomJourneys(random, 20'000);
        const Solution solution =
            solveTariff(settingsWith(allUnlocked({{"solve.onMinimumPercent", "10"}})), journeys);
        QVERIFY2(solution.solved, solution.explanation.c_str());
        QCOMPARE(spreadUnder(solution, journeys).mean, 1100);
    }

    void theGuardFindsTheMeanThatWasSolvedFor()
    {
        Town town = gridTown(4);
        town.level.places[PlaceId(0)].landmark = town.level.places[PlaceId(1)].landmark = true;
        town.project.zones.push_back({"z", "West", {{-50, -50}, {120, -50}, {120, 500}, {-50, 500}}, 150});
        town.project.settings = {{"fare.targetMean", "1500"},
                                 {"fare.pairs", "all"},
                                 {"fare.bands", "22:00-06:00=1.5"},
                                 {"fare.classes", "van: extraPercent=40"},
                                 {"fleet.mix", "van=25"}};
        const auto before = town.baked();
        const Solution solution = solvePricing({before->settings, before->zoning}, before->judged->all);
        town.set("fare.perKm", std::to_string(solution.tariff.value().perKm));
        const auto after = town.baked();
        QCOMPARE(after->fares.mean, 1500);
        QVERIFY(after->fares.pairs > after->journeys->all.size());
    }

    void rangesAndBaselinesAreCheckedAsTheyAreSet()
    {
        Settings settings = defaultSettings();
        QVERIFY(!settingWithKey("solve.base")->write(settings, "400..100"));
        QVERIFY(!settingWithKey("fare.baseline")->write(settings, "1, 2, 3, 4"));
        QVERIFY(!settingWithKey("export.prefix")->write(settings, "a;b"));
        QCOMPARE(settingsWith({{"fare.baseline", "1,2,3,4,5"}}).baseline.value().perMinute, 4);
    }
};

QTEST_GUILESS_MAIN(SolverTest)
#include "solver_test.moc"
