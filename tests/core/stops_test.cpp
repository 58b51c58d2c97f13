// Which kerb each door gets, and why.
#include "tests/support/checks.h"
#include "tests/support/town.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// High Street runs east along y = 0. St Mary's Lane runs north from its middle.
Town corner()
{
    Town town;
    town.road({{0, 0}, {400, 0}}, "High Street");
    town.road({{200, 0}, {200, 300}}, "St Mary's Lane");
    return town;
}

std::string stopRoad(const Town& town, const std::string& door)
{
    const auto baked = town.baked();
    return roadOf(*baked, verdictOf(*baked, door).stop.value().lanePoint.edge);
}

} // namespace

class StopsTest : public QObject {
    Q_OBJECT

private slots:
    void theNamedStreetBeatsANearerOne()
    {
        Town town = corner();
        town.door("3 HIGH ST.", {208, 60});
        town.door("Rose Cottage", {208, 61});
        town.door("High Street House, 9 Saint Marys Ln", {260, 8});
        town.door("12", {208, 62}).street = "High Street";
        QCOMPARE(stopRoad(town, "3 HIGH ST."), "High Street");
        QCOMPARE(stopRoad(town, "Rose Cottage"), "St Mary's Lane");
        QCOMPARE(stopRoad(town, "High Street House, 9 Saint Marys Ln"), "St Mary's Lane");
        QCOMPARE(stopRoad(town, "12"), "High Street");
        town.set("stops.preferNamedStreet", "false");
        QCOMPARE(stopRoad(town, "3 HIGH ST."), "St Mary's Lane");
    }

    void theNamedStreetMustStillBeWithinAWalk()
    {
        Town town = corner();
        town.door("3 High Street", {208, 150});
        QCOMPARE(stopRoad(town, "3 High Street"), "St Mary's Lane");
    }

    void aDoorOppositeAJunctionStopsClearOfIt()
    {
        Town town = corner();
        town.door("door", {200, -6});
        const Stop stop = verdictOf(*town.baked(), "door").stop.value();
        // Half the side street and half the cab.
        QVERIFY(std::abs(stop.pos.x - 200) >= 2.8 + 2.25);
        QVERIFY(std::abs(stop.pos.x - 200) < 10);
    }

    void aDoorInsideATightCornerStopsWhereACabCanPullIn()
    {
        Town town;
        town.oneWay({{0, 0}, {100, 0}, {100, 100}, {0, 100}}).closed = true;
        town.door("door", {96, 4});
        // The corner's arc starts 4.7 m out, and moving 1.8 m sideways takes 5.8 m more.
        CHECK_NEAR(distance(verdictOf(*town.baked(), "door").stop.value().pos.xy(), {100, 0}), 14.0, 3.0);
    }

    void theWalkLimitIsKept()
    {
        Town town = corner();
        town.door("near", {60, -102});
        town.door("far", {60, -104});
        const auto baked = town.baked();
        CHECK_NEAR(verdictOf(*baked, "near").stop.value().walkM, 99.2, 1e-3);
        QVERIFY(!verdictOf(*baked, "far").stop);
        QCOMPARE(problemsWith(*baked, "unserved").size(), 1U);
        CHECK_CONTAINS(problemsWith(*baked, "unserved")[0].message, "High Street is 101 m away, too far");
    }

    void motorwaysAndRoundaboutsHaveNoStops()
    {
        Town motorway;
        motorway.road({{0, 0}, {400, 0}}).roadClass = RoadClass::Motorway;
        motorway.door("door", {200, 10});
        Town roundabout;
        roundabout.circle({0, 0}, -30).roundabout = true;
        roundabout.door("door", {0, 40});
        QCOMPARE(motorway.baked()->stops->served + roundabout.baked()->stops->served, 0U);
        QCOMPARE(verdictOf(*motorway.baked(), "door").refused.value().refusal, Refusal::Motorway);
        QCOMPARE(verdictOf(*roundabout.baked(), "door").refused.value().refusal, Refusal::Roundabout);
    }

    void onASlopeTheStopMovesToWhereTheRoadIsLevelWithTheDoor()
    {
        Town town;
        town.road({{0, 0, 0}, {200, 0, 20}});
        town.door("door", {60, 8, 0});
        // The road is within 2.5 m of the door's height up to x = 25.
        CHECK_NEAR(verdictOf(*town.baked(), "door").stop.value().pos.x, 23.5, 1.5);
    }

    void theNudgeFollowsTheRoadAndTheCab()
    {
        Town town;
        town.road({{0, 0}, {100, 0}}).widthM = 7.3;
        town.door("door", {50, 9});
        CHECK_NEAR(verdictOf(*town.baked(), "door").stop.value().nudgeM, 1.825 - 0.9 - 0.1, 1e-5);
        town.set("cab.widthM", "2.5");
        town.set("stops.kerbGapM", "0.6");
        QCOMPARE(verdictOf(*town.baked(), "door").stop.value().nudgeM, 0.0);
    }

    void aDoorInTheCarriagewayIsOnNoCabsKerbSide()
    {
        Town town;
        town.road({{0, 0}, {100, 0}});
        town.door("door", {50, 1});
        const auto baked = town.baked();
        QVERIFY(!verdictOf(*baked, "door").stop);
        QCOMPARE(verdictOf(*baked, "door").refused.value().refusal, Refusal::WrongSide);
    }

    void everyNearbyKerbIsListedWithItsRule()
    {
        Town town;
        town.road({{0, 0}, {100, 0}});
        town.door("door", {50, 6});
        const auto baked = town.baked();
        const std::vector<Kerb> kerbs = nearbyKerbs(*baked->stops, PlaceId(0));
        QCOMPARE(kerbs.size(), 2U);
        QCOMPARE(kerbs[0].refusal, Refusal::None);
        QCOMPARE(kerbs[1].refusal, Refusal::WrongSide);
        QVERIFY(!verdictOf(*baked, "door").refused);
    }

    void theWideningSearchFindsWhatAFullOneWould()
    {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const auto baked = randomTown(seed).baked();
            for (const PlaceId place : baked->level->places.ids()) {
                std::optional<double> shortestM;
                for (const Kerb& kerb : nearbyKerbs(*baked->stops, place)) {
                    shortestM = !shortestM && kerb.refusal == Refusal::None ? kerb.stop.walkM : shortestM;
                }
                const std::optional<Stop>& stop = baked->stops->verdicts[place].stop;
                QCOMPARE(stop ? std::optional(stop->walkM) : std::nullopt, shortestM);
            }
        }
    }

    void oneAddressOnTwoDoorsIsReported()
    {
        Town town = corner();
        town.door("12 High Street", {50, 6});
        town.door("12 high st", {80, 6});
        town.door("14 High Street", {90, 6}).name = "The Bakery";
        town.door("14, High Street", {95, 6}).name = "The Bank";
        const std::vector<Problem> duplicates = problemsWith(*town.baked(), "duplicate-address");
        QCOMPARE(duplicates.size(), 1U);
        CHECK_CONTAINS(duplicates[0].message, "30 m apart");
    }
};

QTEST_GUILESS_MAIN(StopsTest)
#include "stops_test.moc"
