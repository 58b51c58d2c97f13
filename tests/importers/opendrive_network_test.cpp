// What OpenDRIVE's lanes, links and junctions come to once they are baked.
#include "tests/importers/files.h"

#include "core/anchors/lane_anchors.h"
#include "core/anchors/road_anchors.h"
#include "core/base/units.h"
#include "core/trips/quote.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <fmt/core.h>

using namespace kerbside;
using namespace kerbside::test;

namespace {

std::string lane(int id, const std::string& inside = "", const std::string& attributes = R"(type="driving")",
                 double widthM = 3.5)
{
    return fmt::format(R"(<lane id="{}" {}><width sOffset="0" a="{}"/>{}</lane>)", id, attributes, widthM,
                       inside);
}

std::string median(int id)
{
    return lane(id, "", R"(type="median")", 4);
}

std::string limit(double fromM, int kph)
{
    return fmt::format(R"(<speed sOffset="{}" max="{}" unit="km/h"/>)", fromM, kph);
}

std::string section(const std::string& left, const std::string& right, double s = 0)
{
    return fmt::format(R"(<laneSection s="{}"><left>{}</left><right>{}</right></laneSection>)", s, left,
                       right);
}

/// One road, 400 m east from the origin.
std::string file(const std::string& sections, const std::string& rest = "")
{
    return R"(<OpenDRIVE><road id="1" length="400"><planView><geometry s="0" x="0" y="0" hdg="0" length="400">)"
           "<line/></geometry></planView><lanes>" +
           sections + "</lanes>" + rest + "</road></OpenDRIVE>";
}

std::string caseText(const QString& name)
{
    return fixtureText("opendrive/" + name + ".xodr");
}

/// With the doors of the fixture that has this name.
std::shared_ptr<const Bake> baked(const QString& name, const std::string& text = {})
{
    const Folder folder;
    return Town{importedFiles({folder.write("town.xodr", text.empty() ? caseText(name) : text),
                               fixturePath("opendrive/" + name + ".csv")}),
                {}}
        .baked();
}

/// From one of two doors to the other. Negative where there is no route.
double routeM(const Bake& bake, std::size_t from = 0)
{
    Router router(*bake.graph, *bake.routing);
    const Quote quote = quoteJourney(bake, router, PlaceId(from), PlaceId(1 - from));
    return quote.route ? quote.route->travel.lengthM() : -1;
}

std::string bansOf(const Level& level)
{
    std::string bans;
    for (const TurnRule& rule : level.turnRules) {
        bans += level.roads[rule.roads[0]].id + ">" + level.roads[rule.roads[1]].id + " ";
    }
    return bans;
}

} // namespace

class OpenDriveNetworkTest : public QObject {
    Q_OBJECT

private slots:
    void aVirtualJunctionJoinsTheMiddleOfARoad()
    {
        const auto bake = baked("virtual-junction");
        CHECK_NEAR(verdictOf(*bake, bake->level->places[PlaceId(0)].id).stop->pos.x, 50.0, 0.5);
        // 40 m, a quarter circle of radius 8.25 m, and 40 m.
        CHECK_NEAR(routeM(*bake), 93.0, 3);
        const Level level = imported(caseText("virtual-junction"));
        CHECK_NEAR(roadCalled(level, "1.2").points[0].pos, (Vec3{100, 0, 0}), 1e-6);
        // Only right turns are listed.
        QCOMPARE(bansOf(level), "1.2>2 2>1 ");
        QVERIFY(level.skipped.empty());
    }

    void aVirtualConnectionNeedsNoConnectingRoad()
    {
        const Level level = imported(replaced(
            caseText("virtual-junction"), "</junction>",
            R"(<connection type="virtual"><predecessor elementType="road" elementId="2" contactPoint="start"/>)"
            R"(<successor elementType="road" elementId="1" elementS="100" elementDir="-"/></connection></junction>)"));
        QCOMPARE(bansOf(level), "1.2>2 ");
    }

    void aTurnFromABusLaneIsNotForCabs()
    {
        std::string text =
            replaced(caseText("virtual-junction"), R"(<laneLink from="-1")", R"(<laneLink from="-2")");
        text = replaced(text, "</right>", lane(-2, "", R"(type="bus")") + "</right>");
        const Level level = imported(text);
        QCOMPARE(bansOf(level), "1.2>2 1>2 2>1 ");
        CHECK_CONTAINS(whySkipped(level, "3"), "no connection that a cab may take");
    }

    void aConnectingRoadThatStraysIsDrivenAlong()
    {
        // 50 + 40 m, half a circle of radius 21.75 m, and 40 + 50 m.
        CHECK_NEAR(routeM(*baked("long-connector")), 248.3, 2);
    }

    void aRoadOfAJunctionThatIsNotInTheFileIsAnOrdinaryRoad()
    {
        const std::string text =
            replaced(file(section(lane(1), lane(-1))), "<road ", R"(<road junction="0" )");
        QCOMPARE(imported(text).roads.size(), 1U);
    }

    void aBanAtOneEndOfALoopLeavesItsOtherEndAlone()
    {
        const std::string junction = R"(<predecessor elementType="junction" elementId="J"/>)";
        const Level level = imported(
            replaced(fixtureText("tee.xodr"), R"(<link><successor)", "<link>" + junction + "<successor"));
        CHECK_NEAR(roadCalled(level, "west.2").points[0].pos, (Vec3{-60, 0, 0}), 1e-6);
        CHECK_CONTAINS(bansOf(level), "north>west.2 ");
    }

    void aRoundaboutGroupMarksTheRoadsBetweenItsJunctions()
    {
        const std::string links = R"(<link><predecessor elementType="junction" elementId="a"/>)"
                                  R"(<successor elementType="junction" elementId="b"/></link>)";
        const std::string group = R"(<junctionGroup type="roundabout"><junctionReference junction="a"/>)"
                                  R"(<junctionReference junction="b"/></junctionGroup></OpenDRIVE>)";
        const std::string text = file(section("", lane(-1)), links);
        QVERIFY(!roadCalled(imported(text), "1").roundabout);
        QVERIFY(roadCalled(imported(replaced(text, "</OpenDRIVE>", group)), "1").roundabout);
    }

    void aLanesOwnDirectionOverridesItsSide()
    {
        CHECK_NEAR(routeM(*baked("lane-direction")), 100.0, 0.5);
        const Level both = imported(replaced(caseText("lane-direction"), R"("reversed")", R"("both")"));
        QVERIFY(!roadCalled(both, "Quay").oneWay);
    }

    void lanesThatSwapSidesAreTwoRoads()
    {
        const std::string reversed = R"(type="driving" direction="reversed")";
        const Level level = imported(file(section(lane(1, "", reversed), lane(-1, "", reversed))));
        CHECK_NEAR(roadCalled(level, "1:forward").points[0].pos, (Vec3{0, 1.75, 0}), 1e-6);
        CHECK_NEAR(roadCalled(level, "1:backward").points[0].pos, (Vec3{400, -1.75, 0}), 1e-6);
    }

    void cabsKeepOutOfAMedian()
    {
        const auto bake = baked("median");
        for (const double side : {-1.0, 1.0}) {
            const LanePoint at = laneAt(*bake, {150, 0}, {-side, 0});
            CHECK_NEAR(bake->graph->edges[at.edge].lane.at(at.alongM).pos.y, 5.75 * side, 0.01);
        }
        CHECK_NEAR(routeM(*bake), 200.0, 0.5);
        // The way back turns round at both ends of the road.
        CHECK_NEAR(routeM(*bake, 1), 410.0, 30);
    }

    void aRoadIsDividedOnlyAlongItsMedian()
    {
        const Level level = imported(
            file(section(lane(1), lane(-1)) + section(median(1) + lane(2), median(-1) + lane(-2), 100)));
        QCOMPARE(level.roads.size(), 3U);
        QCOMPARE(roadCalled(level, "1").points.back().node, roadCalled(level, "1.2:forward").points[0].node);
        QCOMPARE(bansOf(level), "1.2:backward>1.2:forward ");
    }

    void anEditMadeDownTheMiddleOfADividedRoadFindsBothSides()
    {
        const auto bake = baked("median");
        const auto spans = findRoad(*bake->level, {"1", "Boulevard", {{0, 0, 0}, {300, 0, 0}}, true});
        QCOMPARE(spans.size(), 2U);
        QVERIFY(spans[0].toM - spans[0].fromM > 299 && spans[1].toM - spans[1].fromM > 299);
        const auto spot = findSpot(*bake->level, *bake->graph, {"1", "Boulevard", {100, 0, 0}, {-1, 0}});
        QVERIFY(spot);
        QCOMPARE(bake->level->roads[bake->graph->edges[spot->edge].road].id, "1:backward");
        QCOMPARE(findRoad(*bake->level, anchorRoad(roadCalled(*bake->level, "1:forward"))).size(), 1U);
    }

    void aRoadIsCutWhereItGainsLanes()
    {
        const Level level =
            imported(file(section(lane(1), lane(-1)) + section(lane(1) + lane(2), lane(-1) + lane(-2), 100)));
        QCOMPARE(roadCalled(level, "1").lanesForward, 1);
        QCOMPARE(roadCalled(level, "1.2").lanesForward, 2);
    }

    void aLanesSpeedChangesWhereItSays()
    {
        const Level level = imported(file(section("", lane(-1, limit(0, 100) + limit(50, 20)))));
        CHECK_NEAR(*roadCalled(level, "1").speedMps, fromKph(100), 1e-9);
        CHECK_NEAR(*roadCalled(level, "1.2").speedMps, fromKph(20), 1e-9);
        CHECK_NEAR(roadCalled(level, "1.2").points[0].pos, (Vec3{50, -1.75, 0}), 1e-6);
    }

    void aSpeedHoldsThroughManyShortSections()
    {
        std::string sections = section("", lane(-1, limit(0, 100)));
        for (int s = 100; s < 400; s += 5) {
            sections += section("", lane(-1, limit(0, 20)), s);
        }
        const Level level = imported(file(sections));
        QCOMPARE(level.roads.size(), 2U);
        CHECK_NEAR(*roadCalled(level, "1.2").speedMps, fromKph(20), 1e-9);
    }

    void aLanesSpeedCountsOnEitherSideUnderEitherRule()
    {
        for (const char* rule : {R"(<road rule="LHT" )", R"(<road rule="RHT" )"}) {
            for (const std::string& lanes :
                 {section("", lane(-1, limit(0, 10))), section(lane(1, limit(0, 10)), "")}) {
                const Level level = imported(replaced(file(lanes), "<road ", rule));
                CHECK_NEAR(*roadCalled(level, "1").speedMps, fromKph(10), 1e-9);
            }
        }
    }

    void ofTwoDirectionsTheLowerLimitAppliesAndIsNoted()
    {
        const Level level = imported(file(section(lane(1, limit(0, 30)), lane(-1, limit(0, 50)))));
        CHECK_NEAR(*roadCalled(level, "1").speedMps, fromKph(30), 1e-9);
        CHECK_CONTAINS(whySkipped(level, "road 1"), "the lower limit");
    }

    void accessRecordsDecideWhetherACabMayUseALane()
    {
        const auto with = [](const std::string& records) {
            return imported(file(section(lane(1, records), lane(-1))));
        };
        for (const char* closed : {R"(<access rule="allow" restriction="bus"/>)",
                                   R"(<access rule="allow"><restriction type="bus"/></access>)",
                                   R"(<access rule="deny" restriction="passengerCar"/>)",
                                   R"(<access restriction="autonomous traffic"/>)"}) {
            const Level level = with(closed);
            QVERIFY2(roadCalled(level, "1").oneWay, closed);
            CHECK_NEAR(roadCalled(level, "1").points[0].pos.y, -1.75, 1e-6);
            QCOMPARE(whySkipped(level, "road 1"), "closed to cabs");
        }
        for (const char* open :
             {R"(<access rule="allow" restriction="bus"/><access rule="allow" restriction="taxi"/>)",
              R"(<access rule="deny" restriction="truck"/>)"}) {
            QVERIFY2(!roadCalled(with(open), "1").oneWay, open);
        }
        QVERIFY(roadCalled(with(R"(<access rule="deny" restriction="throughTraffic"/>)"), "1").accessOnly);
        const Level lifted = with(R"(<access rule="allow" restriction="bus"/>)"
                                  R"(<access sOffset="150" rule="deny" restriction="none"/>)");
        QVERIFY(roadCalled(lifted, "1").oneWay && !roadCalled(lifted, "1.2").oneWay);
        CHECK_NEAR(roadCalled(lifted, "1.2").points[0].pos, (Vec3{150, 0, 0}), 1e-6);
    }

    void aSingleSidedSectionLeavesTheOtherSideAsItWas()
    {
        const std::string widening = replaced(lane(1), "/>", R"( b="0.01"/>)");
        const std::string second = replaced(section("", lane(-1), 200), " s=", R"( singleSide="true" s=)");
        const Road road = roadCalled(imported(file(section(widening, lane(-1)) + second)), "1");
        CHECK_NEAR(*road.points.back().widthM, 11.0, 1e-6);
    }

    void whatIsNotReadIsListed()
    {
        const std::string lanes = section(lane(1), lane(-1));
        const Level level =
            imported(file(lanes, R"(<signals><signal id="7"/></signals><objects><object id="8"/></objects>)"
                                 R"(<lateralProfile><shape/></lateralProfile><include file="more.xml"/>)"));
        CHECK_CONTAINS(whySkipped(level, "7 on road 1"), "signs");
        CHECK_CONTAINS(whySkipped(level, "8 on road 1"), "add an obstacle");
        CHECK_CONTAINS(whySkipped(level, "road 1"), "only superelevation");
        CHECK_CONTAINS(whySkipped(level, "more.xml"), "not read");
        const auto why = [](const std::string& left) {
            return whySkipped(imported(file(section(left, lane(-1)))), "road 1");
        };
        CHECK_CONTAINS(why(lane(1, "", R"(type="driveable")")), "not one of OpenDRIVE");
        CHECK_CONTAINS(why(lane(1, limit(0, 9000))), "not a speed");
        CHECK_CONTAINS(why(lane(1) + lane(2) + median(3) + lane(4)), "a divider parts it");
    }

    void aLaneThatWidensWithoutBoundIsRefused()
    {
        const std::string runaway = replaced(lane(-1), "/>", R"( c="2"/>)");
        CHECK_CONTAINS(refusal(file(section("", runaway))),
                       "over the limit of 1000 m from its reference line");
    }

    void aWrongLengthGivesWayToTheGeometry()
    {
        const Level level = imported(replaced(file(section(lane(1), lane(-1))), "400", "4000"));
        CHECK_NEAR(roadCalled(level, "1").points.back().pos, (Vec3{400, 0, 0}), 1e-6);
        CHECK_CONTAINS(problemsText(level, "road-length"), "4000.0 m, but its geometry is 400.0 m");
    }
};

QTEST_GUILESS_MAIN(OpenDriveNetworkTest)
#include "opendrive_network_test.moc"
