#include "tests/importers/osm_xml.h"

#include "core/base/units.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

#include <fmt/core.h>

using namespace kerbside;
using namespace kerbside::test;

class OsmTest : public QObject {
    Q_OBJECT

private slots:
    void anUnsortedFileWithNewIdsIsLaidOutInMetres()
    {
        const Level level =
            imported(asUtf16(file(way(-1, {-2, -1}) + node(-1, 300, 100) + node(-2, 100, 0))));
        CHECK_NEAR(level.roads[RoadId(0)].points[0].pos, (Vec3{-100, -50, 0}), 0.02);
        CHECK_NEAR(level.origin->longitude, 200 / 111319.5, 1e-7);
        CHECK_CONTAINS(level.credit, "OpenStreetMap");
        QVERIFY(level.settings.empty());
    }

    void theMostSpecificAccessDecides()
    {
        for (const char* open : {"residential|access=destination", "service|access=no|taxi=yes",
                                 "primary|motor_vehicle=no|psv=yes", "pedestrian|taxi=yes"}) {
            QCOMPARE(whySkipped(withWay(open), "w1"), "");
        }
        for (const char* shut : {"footway", "track|access=yes", "residential|access=private",
                                 "service|area=yes", "primary|psv=yes|taxi=no", "primary|access=no|bus=yes",
                                 "service|service=driveway", "primary|oneway=reversible"}) {
            const Level level = withWay(shut);
            QVERIFY2(level.roads.size() == 1 && !whySkipped(level, "w1").empty(), shut);
        }
    }

    void oneWaysAreStatedImpliedOrReversed()
    {
        QVERIFY(!roadWith("primary").oneWay);
        QVERIFY(roadWith("motorway").oneWay);
        QVERIFY(!roadWith("motorway_link|oneway=no").oneWay);
        QVERIFY(roadWith("primary|junction=circular").oneWay);
        const Road reversed = roadWith("primary|oneway=-1");
        QVERIFY(reversed.oneWay && reversed.points[0].pos.x > reversed.points[1].pos.x);
    }

    void speedsTakeUnitsAndZones()
    {
        QCOMPARE(*roadWith("primary|maxspeed=30 mph").speedMps, fromMph(30));
        QCOMPARE(*roadWith("primary|maxspeed=50").speedMps, fromKph(50));
        QCOMPARE(*roadWith("primary|maxspeed=GB:nsl_single").speedMps, fromMph(60));
        QCOMPARE(*roadWith("primary|maxspeed:type=GB:zone20").speedMps, fromMph(20));
        QCOMPARE(*roadWith("primary|maxspeed=DE:zone:30").speedMps, fromKph(30));
        CHECK_CONTAINS(whySkipped(withWay("primary|maxspeed=fast"), "w1"), "makes no sense");
    }

    void widthsTakeUnitsOrComeFromLanes()
    {
        QCOMPARE(*roadWith("primary|width=6,5 m").widthM, 6.5);
        QCOMPARE(*roadWith("primary|width=20'6&quot;").widthM, 6.2484);
        QVERIFY(!roadWith("primary|lanes=2").widthM);
        QCOMPARE(*roadWith("primary|oneway=yes|lanes=3").widthM, 10.95);
        const Road uneven = roadWith("primary|lanes=3|lanes:backward=2");
        QVERIFY(uneven.lanesForward == 1 && uneven.lanesBackward == 2);
    }

    void aClosedWayDoesNotRepeatItsFirstPoint()
    {
        const Level level = imported(
            file(row() + node(6, 0, 50) + way(1, {2, 6, 4, 2}, "highway=primary|junction=roundabout")));
        const Road& ring = roadCalled(level, "w1");
        QVERIFY(ring.closed && ring.roundabout && ring.points.size() == 3);
    }

    void aBollardCutsARoadAndAnOpenGateDoesNot()
    {
        const Level level = imported(file(row("barrier=bollard") + way(1, {1, 3, 5})));
        CHECK_NEAR(roadCalled(level, "w1").points.back().pos.x, -1.0, 0.02);
        QVERIFY(roadCalled(level, "w1").points.back().closedOff);
        QVERIFY(roadCalled(level, "w1").points.back().node != roadCalled(level, "w1.2").points.front().node);
        QCOMPARE(imported(file(row("barrier=gate") + way(1, {1, 3, 5}))).roads.size(), 1U);
        QCOMPARE(imported(file(row("barrier=gate|access=private") + way(1, {1, 3, 5}))).roads.size(), 2U);
    }

    void aWayKeepsTheRunsWhoseNodesAreKnown()
    {
        const Level level = imported(file(row() + way(1, {1, 2, 77, 3, 78, 4, 5})));
        QCOMPARE(level.roads.size(), 2U);
        CHECK_CONTAINS(whySkipped(level, "w1"), "not in the file");
        CHECK_CONTAINS(refusal(file(way(1, {1, 2}))), "its roads have no nodes");
    }

    void aDeletedWayIsLeftOut()
    {
        const std::string deleted =
            "<way id='7' action='delete' visible='true'><tag k='highway' v='primary'/></way>";
        CHECK_CONTAINS(whySkipped(imported(file(row() + way(1, {1, 2}) + deleted)), "w7"), "deleted");
    }

    void restrictionsRunViaANodeOrViaWays()
    {
        const Level level = imported(file(
            row() + way(1, {1, 2}) + way(2, {3, 2}) + way(3, {3, 4}) + way(4, {4, 5}) +
            relation(1, "from w1|via n2|to w2", "type=restriction|restriction:motorcar=only_straight_on") +
            relation(2, "from w1|via w3|via w2|to w4",
                     "type=restriction|restriction=no_u_turn|except=bicycle") +
            relation(3, "from w1|via n2|to w2", "type=restriction|restriction=no_left_turn|except=bus;psv") +
            relation(4, "from w1|via n2|to w4", "type=restriction|restriction=no_left_turn")));
        QCOMPARE(level.turnRules.size(), 2U);
        QCOMPARE(level.turnRules[0].kind, TurnRule::Kind::Only);
        QVERIFY((level.turnRules[1].roads == std::vector{RoadId(0), RoadId(1), RoadId(2), RoadId(3)}));
        QCOMPARE(level.turnRules[1].nodes.at(1), *roadCalled(level, "w3").points[0].node);
        CHECK_CONTAINS(whySkipped(level, "r3"), "not for taxis");
        CHECK_CONTAINS(whySkipped(level, "r4"), "do not meet");
    }

    void aDoorIsTheMainEntranceOrFacesItsStreet()
    {
        // The house stands between two streets, nearer to the one that it is not on.
        const std::string streets = node(1, -50, -20) + node(2, 50, -20) + node(3, -50, 20) +
                                    node(4, 50, 20) + way(1, {1, 2}, "highway=residential|name=High Street") +
                                    way(2, {3, 4});
        const std::string corners = node(5, 0, 5) + node(6, 10, 5) + node(7, 10, 15);
        const std::string house = way(9, {5, 6, 7, 8, 5}, "addr:housenumber=12|addr:street=High Street");
        const Place facing = placeCalled(imported(file(streets + corners + node(8, 0, 15) + house)), "w9");
        QVERIFY(facing.address == "12 High Street" && facing.street == "High Street" && !facing.landmark);
        CHECK_NEAR(facing.pos, (Vec3{5, 5, 0}), 0.02);

        const Level level = imported(file(
            streets + corners + node(8, 0, 15, "entrance=main") + way(9, {5, 6, 7, 8, 5}, "") +
            relation(1, "outer w9", "type=multipolygon|addr:housename=Rose Cottage|addr:place=Elm Green")));
        CHECK_NEAR(placeCalled(level, "Rose Cottage, Elm Green").pos, (Vec3{0, 15, 0}), 0.02);
    }

    void aShopWithAnAddressIsOnePlace()
    {
        const Level level = imported(
            file(row() + way(1, {1, 5}) + node(9, 0, 9, "shop=bakery|name=Crumbs|addr:housenumber=3") +
                 node(10, 9, 9, "amenity=bench|name=Rest") +
                 relation(1, "house n9|street w1", "type=associatedStreet|name=Mill Lane")));
        QCOMPARE(level.places.size(), 1U);
        QVERIFY(placeCalled(level, "3 Mill Lane").landmark);
    }

    void neighbouringExtractsShareTheirObjects()
    {
        const Folder folder;
        const auto extract = [](int id, int last, double northM) {
            return file(row() + way(1, {1, 3}) + node(-1, 0, northM) + way(id, {last, -1}));
        };
        const Level level =
            importedFiles({folder.write("a", extract(2, 3, 50)), folder.write("b", extract(3, 3, -50))});
        QCOMPARE(level.roads.size(), 3U);
        QCOMPARE(roadCalled(level, "w2").points[0].node, roadCalled(level, "w3").points[0].node);
        CHECK_NEAR(roadCalled(level, "w3").points[1].pos.y, -50.0, 0.02);
    }

    void aFileThatIsCutShortIsRefused()
    {
        CHECK_CONTAINS(refusal(file(row()).substr(0, 150)), "town: line 2");
        CHECK_CONTAINS(refusal(std::string("\0\0\0\r\n\tOSMHeader\x18\x2f", 17)), "damaged or cut short");
    }

    void aBadValueIsNamedWithItsPlace()
    {
        CHECK_CONTAINS(refusal(file("\n <node id='1' lon='east' lat='0'/>")),
                       "line 3, column 2: the lon of this node");
        CHECK_CONTAINS(refusal(file("\n<way id='1'><nd ref='1.5'/></way>")),
                       "line 3, column 13: the ref of this nd");
        CHECK_CONTAINS(refusal(file("<relation id='1'><member type='area' ref='1'/></relation>")),
                       "member's type");
        CHECK_CONTAINS(refusal("<osmChange version='0.6'><create/></osmChange>"), "a file of changes");
    }

    void aBareAmpersandInANameIsText()
    {
        QCOMPARE(roadWith("primary|name=Fish & Chip Lane").name, "Fish & Chip Lane");
    }

    void aLargeFileReadsTheSameWhereverItIsCut()
    {
        std::string doors;
        for (int id = 100; id < 12'100; ++id) {
            doors +=
                node(id, id % 200, 9, fmt::format("addr:housenumber={}|addr:street=Long Road", id)) + "\n";
        }
        const std::string street = node(1, 0, 0) + node(2, 200, 0) + way(1, {1, 2});
        QVERIFY(doors.size() > 1'200'000);
        QCOMPARE(imported(file(doors + street)).places.size(), 12'000U);
        QCOMPARE(imported(file(street + "<!--" + doors + "-->")).places.size(), 0U);
        QCOMPARE(imported(file("<!--" + node(7, 0, 0) + "-->" + doors + "<!-- -->" + street)).places.size(),
                 12'000U);
        CHECK_CONTAINS(refusal(file(doors + "<node & " + street)), "line 12002");
        CHECK_CONTAINS(refusal(file(doors + "<node id='x'/>" + street)), "line 12002, column 1: the id");
        const std::string whole = file(street + doors);
        CHECK_CONTAINS(refusal(whole.substr(0, whole.rfind("</osm>"))), "cut short");
    }

    void realMapsOpen()
    {
        SKIP_WITHOUT_REAL_LEVELS();
        const Level newport = importedReal("osm/uk_newport.osm.pbf");
        const auto addresses =
            std::ranges::count_if(newport.places, [](const Place& place) { return !place.address.empty(); });
        QVERIFY(addresses >= 21'300 && addresses < 22'300);
        std::map<NodeKey, double> heights;
        for (const Road& road : newport.roads) {
            for (const RoadPoint& point : road.points) {
                QVERIFY(!point.node ||
                        heights.emplace(*point.node, point.pos.z).first->second == point.pos.z);
            }
        }
        CHECK_CONTAINS(refusalOfFiles({realLevelPath("osm/uk_london_clipped.osm").toStdString()}),
                       "its roads have no nodes");
    }
};

QTEST_GUILESS_MAIN(OsmTest)
#include "osm_test.moc"
