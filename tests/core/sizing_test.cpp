// The fewest cabs for a wait, the map of waits, and the ranks that are advised.
#include "core/base/input_error.h"
#include "core/base/parallel.h"
#include "core/run/waits.h"
#include "core/sizing/fleet_size.h"
#include "core/sizing/rank_advice.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <algorithm>

using namespace kerbside;
using namespace kerbside::test;

namespace {

Town busyTown()
{
    Town town = gridTown(3);
    town.set("fleet.requestsPerHour", "60");
    return town;
}

} // namespace

class SizingTest : public QObject {
    Q_OBJECT

private slots:
    void waitsHaveTheUsualFigures()
    {
        const WaitFigures waits = waitFigures({100, 1, 2, 3, 4, 5, 6, 7, 8, 9});
        QCOMPARE((std::array{waits.meanS, waits.medianS, waits.p90S}), (std::array{14.5, 5.5, 9.0}));
    }

    void theAnswerMeetsTheTargetAndOneCabFewerDoesNot()
    {
        const FleetSize size = sizeFleet(*busyTown().baked(), 45);
        const auto answer = std::ranges::find(size.sweep, size.cabs.value(), &SizeResult::cabs);
        QVERIFY(answer->meanWaitS.all < 45 && answer->meanWaitS.least < answer->meanWaitS.most);
        QCOMPARE(std::prev(answer)->cabs, answer->cabs - 1);
        QVERIFY(std::all_of(size.sweep.begin(), answer,
                            [](const SizeResult& one) { return one.meanWaitS.all >= 45; }));
        // Every ride is carried, and none costs under the minimum of 750.
        CHECK_NEAR(answer->takingsPerCabHour.all * static_cast<double>(answer->cabs), 60 * 790, 60 * 70);

        FleetSize alone;
        withThreads(1, [&] { alone = sizeFleet(*busyTown().baked(), 45); });
        QCOMPARE(alone.explanation, size.explanation);
    }

    void passengersWhoGiveUpDoNotFlatterAFleet()
    {
        Town town = busyTown();
        town.set("fleet.patienceS", "70");
        const FleetSize size = sizeFleet(*town.baked(), 100);
        const auto answer = std::ranges::find(size.sweep, size.cabs.value(), &SizeResult::cabs);
        QVERIFY(answer->givenUpPercent.all <= 5 && std::prev(answer)->givenUpPercent.all > 5);
    }

    void theBusiestHourIsSizedFor()
    {
        Town town = busyTown();
        town.set("fleet.dayProfile", "1,1,1,1,1,1,1,1,3,1,1,1, 1,1,1,1,1,1,1,1,1,1,0,0");
        CHECK_CONTAINS(sizeFleet(*town.baked(), 120).explanation,
                       "180 requests an hour, as in the busiest hour from 08:00");
    }

    void itSaysWhyNoFleetCanDoIt()
    {
        const FleetSize size = sizeFleet(*busyTown().baked(), 1);
        QVERIFY(!size.cabs);
        CHECK_CONTAINS(size.explanation, "the drive to the door");
        QVERIFY_THROWS_EXCEPTION(InputError, sizeFleet(*gridTown(3).baked(), 60));
    }

    void aWaitIsTheNearestFreeCabsDriveOrTheTimeUntilOneIsFree()
    {
        Town town;
        town.road({{0, 0}, {1200, 0}}).speedMps = 10;
        town.door("Home", {100, 6});
        town.door("Work", {1100, 6});
        const TrialTown trials(*town.baked(), {});
        const LanePoint home = trials.town().stopOf(PlaceId(0)).lanePoint;
        const std::array spots{trials.town().stopOf(PlaceId(1)).lanePoint, home};
        const Opening halfWay{{home.edge, home.alongM + 500}, {}, 2};
        const auto waits = waitsAt(trials.town(), {.looks = {{}, {{home}, halfWay}, {halfWay}}}, spots);
        CHECK_NEAR(waits[0][0], TrialTown::lookEveryS + 52, 0.1);
        CHECK_NEAR(waits[1][0], 52, 0.1);
        CHECK_NEAR(waits[1][1], 0, 0.1);
        CHECK_NEAR(waits[2][1], 2 + trials.town().router().route(halfWay.from, home).value().travel.seconds(),
                   0.1);
    }

    void aRankIsAdvisedByTheBusyDoorAndGivesWhatItPromised()
    {
        Town town = gridTown(5);
        town.set("fleet.requestsPerHour", "20");
        town.level.places[PlaceId(0)].demand = 100;
        const auto bake = town.baked();
        const WaitStudy study = studyWaits(*bake, town.project, 4);
        const RankAdvice best = study.ranks.at(0);
        QVERIFY(best.meanWaitS < 0.9 * study.map.meanS);
        QVERIFY(planDistance(bake->level->places[best.place].pos, bake->level->places[PlaceId(0)].pos) < 150);

        addAdvisedRank(town.project, *bake, best.place);
        const TrialTown with(*town.baked(), {});
        QCOMPARE(mapWaits(with.town(), with.run(4, {}), {}).meanS, best.meanWaitS);
    }
};

QTEST_GUILESS_MAIN(SizingTest)
#include "sizing_test.moc"
