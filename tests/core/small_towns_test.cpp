// Small towns with answers worked out by hand. Each is read from a file in every frame, on both sides of the
// road.
#include "core/fleet/simulation.h"
#include "core/runtime/routing/router.h"
#include "importers/import.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <QTemporaryFile>

#include <algorithm>

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// 1 when driving on the left, -1 on the right.
double side()
{
    QFETCH_GLOBAL(bool, onLeft);
    return onLeft ? 1 : -1;
}

std::shared_ptr<const Bake> viaFile(Town town)
{
    QFETCH_GLOBAL(int, frame);
    town.set("rules.driveOn", side() > 0 ? "left" : "right");
    QTemporaryFile file;
    if (!file.open()) {
        throw std::runtime_error(file.errorString().toStdString());
    }
    file.write(town.fileIn(static_cast<Frame>(frame)).c_str());
    file.close();
    return bake(std::make_shared<const Level>(importLevel({file.fileName().toStdString()})));
}

Town twoRoadsWithGap(double gapM)
{
    Town town;
    town.road({{0, 0}, {100, 0}});
    town.road({{100 + gapM, 0}, {200, 0}});
    return town;
}

Town crossingAt(double heightM)
{
    Town town;
    town.road({{0, 0}, {200, 0}}, "Low Road");
    town.road({{100, -100, heightM}, {100, 100, heightM}}, "High Road");
    return town;
}

/// A one-way street east along y = 0, and a two-way way back by the north.
Town oneWayBlock()
{
    Town town;
    town.oneWay({{0, 0}, {100, 0}}, "East Street");
    town.road({{100, 0}, {100, 150}, {0, 150}, {0, 0}}, "Back Road");
    return town;
}

Town roundaboutOfRadius(double signedRadiusM)
{
    Town town;
    Road& ring = town.circle({0, 0}, signedRadiusM, "The Circus");
    ring.roundabout = true;
    ring.oneWay = true;
    town.road({{20, 0}, {120, 0}});
    town.road({{-20, 0}, {-120, 0}});
    return town;
}

} // namespace

class SmallTownsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("frame");
        QTest::addColumn<bool>("onLeft");
        for (const Frame frame : {Frame::Metres, Frame::Unreal, Frame::Godot, Frame::Unity}) {
            const std::string name(frameName(frame));
            QTest::addRow("%s, left", name.c_str()) << static_cast<int>(frame) << true;
            QTest::addRow("%s, right", name.c_str()) << static_cast<int>(frame) << false;
        }
    }

    void endsWithinTheWeldDistanceJoin()
    {
        for (const double gapM : {0.0, 0.3, 1.0}) {
            const auto town = viaFile(twoRoadsWithGap(gapM));
            QCOMPARE(town->graph->junctions.size(), 3U);
            QCOMPARE(town->graph->edges.size(), 4U);
            QCOMPARE(town->routing->summary.unroutable, 0);
            QVERIFY(town->problems.empty());
        }
    }

    void endsThreeMetresApartAreANearMiss()
    {
        const auto town = viaFile(twoRoadsWithGap(3));
        QCOMPARE(town->graph->junctions.size(), 4U);
        // Of the 12 ordered pairs, only the two along each road can be driven.
        QCOMPARE(town->routing->summary.unroutable, 8);
        const std::vector<Problem> misses = problemsWith(*town, "near-miss");
        QCOMPARE(misses.size(), 1U);
        CHECK_NEAR(*misses[0].gapM, 3.0, 1e-6);
        CHECK_NEAR(*misses[0].pos, Vec3(101.5, 0, 0), 1e-6);
        CHECK_CONTAINS(misses[0].message, "3.0 m");
        QCOMPARE(problemsWith(*town, "island").size(), 1U);
    }

    void anEndOnTheMiddleOfARoadMakesAJunction()
    {
        Town town;
        town.road({{100, 80}, {100, 0}});
        town.road({{0, 0}, {200, 0}});
        const auto baked = viaFile(town);
        QCOMPARE(baked->graph->junctions.size(), 4U);
        QCOMPARE(baked->graph->edges.size(), 6U);
        QCOMPARE(baked->routing->summary.pairs, 12);
        QCOMPARE(baked->routing->summary.unroutable, 0);
        QCOMPARE(baked->routing->summary.longestHops, 2);
    }

    void roadsCrossingAtNearlyOneHeightShareAJunction()
    {
        const auto town = viaFile(crossingAt(0.2));
        QCOMPARE(town->graph->junctions.size(), 5U);
        QCOMPARE(town->graph->edges.size(), 8U);
        QCOMPARE(town->routing->summary.unroutable, 0);
    }

    void aFlyoverIsNoJunction()
    {
        const auto town = viaFile(crossingAt(9));
        QCOMPARE(town->graph->junctions.size(), 4U);
        QCOMPARE(town->graph->edges.size(), 4U);
    }

    void aGroundLevelDoorNeverStopsOnTheDeck()
    {
        Town town = crossingAt(9);
        town.road({{200, 0, 0}, {200, 100, 0}, {100, 100, 9}}, "Ramp");
        town.door("4 High Road", {105, -30, 0});
        const auto baked = viaFile(town);
        QCOMPARE(baked->routing->summary.unroutable, 0);
        const Verdict& verdict = verdictOf(*baked, "4 High Road");
        QCOMPARE(roadOf(*baked, verdict.stop->lanePoint.edge), "Low Road");
        CHECK_NEAR(verdict.stop->pos, Vec3(105, -1.8, 0), 1e-3);
        QCOMPARE(verdict.refused->refusal, Refusal::WrongHeight);
    }

    void theDirectionOfDrawingChangesNoLane()
    {
        Town drawn;
        drawn.road({{0, 0}, {60, 10}, {100, 50}, {200, 40}});
        drawn.road({{100, 50}, {90, 130}});
        Town reversed = drawn;
        for (Road& road : reversed.level.roads) {
            std::ranges::reverse(road.points);
        }
        const auto one = viaFile(drawn);
        const auto other = viaFile(reversed);
        QCOMPARE(other->graph->edges.size(), 6U);
        for (const Edge& edge : one->graph->edges) {
            const Waypoint middle = edge.lane.at(edge.lane.lengthM() / 2);
            const Lane& twin =
                other->graph->edges[laneAt(*other, middle.pos.xy(), direction(middle.heading)).edge].lane;
            QCOMPARE(twin.waypoints.size(), edge.lane.waypoints.size());
            for (std::size_t i = 0; i < twin.waypoints.size(); ++i) {
                CHECK_NEAR(twin.waypoints[i].pos, edge.lane.waypoints[i].pos, 1e-6);
            }
        }
    }

    void twelveRoadsWithOneNameGiveTwentyFourEdges()
    {
        Town town = gridTown(3);
        for (Road& road : town.level.roads) {
            road.name = "Station Road";
        }
        const auto baked = viaFile(town);
        QCOMPARE(baked->level->roads.size(), 12U);
        QCOMPARE(baked->graph->junctions.size(), 9U);
        QCOMPARE(baked->graph->edges.size(), 24U);
        QCOMPARE(baked->routing->summary.longestHops, 4);
        QCOMPARE(baked->stops->served, 24U);
    }

    void eachDoorIsServedByTheLaneThatHasItOnTheKerbSide()
    {
        Town town;
        town.road({{0, 0}, {100, 0}});
        town.door("north", {50, 6});
        town.door("south", {50, -6});
        const auto baked = viaFile(town);
        const Stop north = verdictOf(*baked, "north").stop.value();
        const Stop south = verdictOf(*baked, "south").stop.value();
        CHECK_NEAR(north.forward, Vec2(side(), 0), 1e-6);
        CHECK_NEAR(south.forward, Vec2(-side(), 0), 1e-6);
        // The lane is 1.4 m from the kerb; less 0.9 m of cab and the 0.1 m gap.
        CHECK_NEAR(north.nudgeM, 0.4, 1e-6);
        CHECK_NEAR(south.nudgeM, 0.4, 1e-6);
        CHECK_NEAR(north.pos, Vec3(50, 1.8, 0), 1e-4);
        CHECK_NEAR(south.pos, Vec3(50, -1.8, 0), 1e-4);
        CHECK_NEAR(north.walkM, 3.2, 1e-4);
    }

    void aDoorOnTheFarSideOfAOneWayGetsNoStopOnIt()
    {
        Town town = oneWayBlock();
        town.door("1 East Street", {50, 6 * side()});
        town.door("2 East Street", {50, -6 * side()});
        const auto baked = viaFile(town);
        CHECK_NEAR(verdictOf(*baked, "1 East Street").stop.value().pos, Vec3(50, 1.8 * side(), 0), 1e-4);
        const Verdict& distant = verdictOf(*baked, "2 East Street");
        QCOMPARE(roadOf(*baked, distant.stop.value().lanePoint.edge), "Back Road");
        QCOMPARE(distant.refused.value().refusal, Refusal::WrongSide);
        CHECK_CONTAINS(describeVerdict(*baked->stops, placeCalled(*baked, "2 East Street")),
                       "wrong side of East Street, which is one-way");
    }

    void aRoundaboutDrawnTheWrongWayIsFlagged()
    {
        const auto wrong = viaFile(roundaboutOfRadius(20 * side()));
        QCOMPARE(problemsWith(*wrong, "wrong-way-roundabout").size(), 1U);
        CHECK_NEAR(*problemsWith(*wrong, "wrong-way-roundabout")[0].pos, Vec3(), 0.01);
        QVERIFY(viaFile(roundaboutOfRadius(-20 * side()))->problems.empty());
    }

    void aOneWaySpurIsATrapThatNoCabEnters()
    {
        Town town = gridTown(2);
        town.oneWay({{100, 100}, {180, 100}}, "Spur");
        town.door("1 Spur", {170, 100 + 6 * side()});
        town.set("fleet.requestsPerCabHour", "30");
        const auto baked = viaFile(town);
        QCOMPARE(problemsWith(*baked, "trap").size(), 1U);
        QVERIFY(problemsWith(*baked, "island").empty());
        QCOMPARE(verdictOf(*baked, "1 Spur").refused.value().refusal, Refusal::Unreachable);

        Simulation fleet(baked, {.cabs = 4});
        while (fleet.time() < 400) {
            fleet.step();
        }
        QVERIFY(fleet.ridesCompleted() > 0);
        QVERIFY(std::ranges::none_of(fleet.takeSamples(), [](const Sample& cab) { return cab.pos.x > 110; }));
    }

    void aStopJustBehindMeansGoingRound()
    {
        // Anticlockwise on the left and clockwise on the right, so that the doors inside are on the kerb
        // side.
        Town town;
        town.oneWay({{0, 0}, {100, 0}, {100, 100 * side()}, {0, 100 * side()}}).closed = true;
        town.door("ahead", {60, 6 * side()});
        town.door("behind", {40, 6 * side()});
        const auto baked = viaFile(town);
        Router router(*baked->graph, *baked->routing);
        const LanePoint ahead = verdictOf(*baked, "ahead").stop.value().lanePoint;
        const LanePoint behind = verdictOf(*baked, "behind").stop.value().lanePoint;
        CHECK_NEAR(router.route(behind, ahead).value().travel.lengthM(), 20.0, 0.01);
        // Rounding each corner to 4.725 m saves (2 - pi/2) times that, or 2.03 m.
        CHECK_NEAR(router.route(ahead, behind).value().travel.lengthM(), 380 - 4 * 2.03, 0.3);
    }
};

QTEST_GUILESS_MAIN(SmallTownsTest)
#include "small_towns_test.moc"
