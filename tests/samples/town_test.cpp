// What the sample town is meant to hold, checked on its bake.
#include "core/bake.h"
#include "core/base/units.h"
#include "core/level/rings.h"
#include "importers/import.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

#include <QTest>

#include <algorithm>
#include <limits>
#include <set>

using namespace kerbside;

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// From a point to the nearer kerb of a stretch, as seen from above. Negative on the carriageway.
double kerbDistance(const Stretch& stretch, Vec3 point)
{
    double nearest = infinity;
    for (std::size_t i = 1; i < stretch.centre.size(); ++i) {
        const CentrePoint& end = stretch.centre[i];
        const double gap = distanceToSegment(stretch.centre[i - 1].pos.xy(), end.pos.xy(), point.xy());
        nearest = std::min(nearest, gap - end.widthM / 2);
    }
    return nearest;
}

} // namespace

class TownTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Bake> m_bake;

    const Level& level() const { return *m_bake->level; }
    const Graph& graph() const { return *m_bake->graph; }
    const std::string& nameOf(RoadId road) const { return level().roads[road].name; }

    const Road& roadCalled(std::string_view name) const
    {
        const auto found = std::ranges::find(level().roads, name, &Road::name);
        return level().roads[RoadId(static_cast<std::size_t>(found - level().roads.begin()))];
    }

    std::vector<Stretch> stretchesOf(std::string_view name) const
    {
        std::vector<Stretch> stretches;
        std::ranges::copy_if(graph().stretches, std::back_inserter(stretches),
                             [&](const Stretch& stretch) { return nameOf(stretch.road) == name; });
        return stretches;
    }

    std::vector<Waypoint> waypointsOf(std::string_view name) const
    {
        std::vector<Waypoint> waypoints;
        for (const Edge& edge : graph().edges) {
            if (nameOf(edge.road) == name) {
                std::ranges::copy(edge.lane.waypoints, std::back_inserter(waypoints));
            }
        }
        return waypoints;
    }

    /// The nearest kerb of any road but the one named.
    double clearanceAt(Vec3 point, std::string_view except = {}) const
    {
        double nearest = infinity;
        for (const Stretch& stretch : graph().stretches) {
            if (nameOf(stretch.road) != except) {
                nearest = std::min(nearest, kerbDistance(stretch, point));
            }
        }
        return nearest;
    }

private slots:
    void initTestCase()
    {
        const std::string path = test::sourcePath("packaging/samples/town.level.json").toStdString();
        m_bake = bake(std::make_shared<const Level>(importLevel({path})));
    }

    void isAGameSizedTownInUnrealsFrame()
    {
        QVERIFY(level().frame == Frame::Unreal);
        CHECK_NEAR(static_cast<double>(graph().junctions.size()), 133.0, 6);
        CHECK_NEAR(static_cast<double>(graph().edges.size()), 315.0, 15);
        CHECK_NEAR(static_cast<double>(m_bake->addressCount()), 700.0, 35);
        QVERIFY(m_bake->landmarkCount() >= 12);
        QVERIFY(std::ranges::count(graph().junctions, 1, &Junction::arms) >= 20);
    }

    void warnsOnlyOfTheDropsBesideItsTwoRaisedRoads()
    {
        std::set<std::string> warned;
        for (const Problem& problem : m_bake->problems) {
            if (problem.severity != Severity::Note) {
                QVERIFY2(problem.code == "swerve-drop", problem.message.c_str());
                warned.insert(level().roads[problem.road].name);
            }
        }
        QVERIFY(warned == std::set<std::string>({"The Embankment", "Wenbury Flyover"}));
    }

    void everyDoorIsOnTheFrontOfItsOwnBuilding()
    {
        for (const Place& place : level().places) {
            const auto house = std::ranges::find(level().areas, place.id, &Area::id);
            QVERIFY2((house == level().areas.end()) == (place.name == "Market Cross"), place.id.c_str());
            if (house != level().areas.end()) {
                QVERIFY(distanceToSegment(house->outline[0], house->outline[1], place.pos.xy()) < 0.02);
                QVERIFY2(std::abs(ringArea(house->outline)) > 12 && house->heightM >= 5, place.id.c_str());
            }
        }
    }

    void nothingStandsBetweenADoorAndTheKerbOfItsOwnStreet()
    {
        for (const PlaceId id : level().places.ids()) {
            const Verdict& verdict = m_bake->stops->verdicts[id];
            const Vec2 kerb = verdict.stop.value().kerb.xy();
            const Vec2 step = mix(level().places[id].pos.xy(), kerb, 0.1);
            for (const Area& area : level().areas) {
                const bool blocks = area.kind == AreaKind::Building || area.kind == AreaKind::Water;
                QVERIFY2(!verdict.namedStreet || !blocks || partsInArea(area, step, kerb).empty(),
                         level().places[id].id.c_str());
            }
        }
    }

    void everyJunctionReachesEveryOther()
    {
        const auto junctions = static_cast<std::int64_t>(graph().junctions.size());
        QCOMPARE(m_bake->routing->summary.pairs, junctions * (junctions - 1));
        QCOMPARE(m_bake->routing->summary.unroutable, 0);
    }

    void everyDoorIsOnTheLeftOfItsStop()
    {
        QCOMPARE(m_bake->stops->served, m_bake->addressCount());
        for (const PlaceId id : level().places.ids()) {
            const Place& place = level().places[id];
            const Stop& stop = m_bake->stops->verdicts[id].stop.value();
            QVERIFY2(stop.forward.cross(place.pos.xy() - stop.pos.xy()) > 0, place.address.c_str());
        }
    }

    void onlyDoorsRightOfAOneWayAreServedFromAnotherStreet()
    {
        int elsewhere = 0;
        for (const PlaceId id : level().places.ids()) {
            if (!m_bake->stops->verdicts[id].namedStreet) {
                const std::string& address = level().places[id].address;
                const bool onTheRight = std::stoi(address) % 2 == 0;
                QVERIFY2(onTheRight && roadCalled(address.substr(address.find(' ') + 1)).oneWay,
                         address.c_str());
                ++elsewhere;
            }
        }
        QVERIFY(elsewhere > 0);
    }

    void doorsStandClearOfRoadsAndOfEachOther()
    {
        for (const Place& place : level().places) {
            QVERIFY2(clearanceAt(place.pos) >= 2, place.address.c_str());
            const auto beside = [&](const Place& other) { return planDistance(other.pos, place.pos) < 3; };
            QVERIFY2(std::ranges::count_if(level().places, beside) == 1, place.address.c_str());
        }
    }

    void theOneWaySystemLeavesTheHighStreetAndComesBack()
    {
        const std::vector<Stretch> highStreet = stretchesOf("High Street");
        JunctionId reached = highStreet.at(0).from;
        for (const char* name : {"Sheep Street", "Church Street", "Silver Street"}) {
            for (const Stretch& stretch : stretchesOf(name)) {
                QVERIFY2(stretch.from == reached && stretch.forward && !stretch.backward, name);
                reached = stretch.to;
            }
        }
        QVERIFY(reached == highStreet.back().to);
    }

    void hasASignalledCrossroadsAndADualCarriagewayWhoseCrossingIsOneSet()
    {
        QCOMPARE(graph().signalSets.size(), 2U);
        for (const char* name : {"Bypass Northbound", "Bypass Southbound"}) {
            const Edge& edge = graph().edges[stretchesOf(name).at(0).forward];
            QVERIFY(!edge.opposite && edge.outerLanes.size() == 1);
            QVERIFY(graph().junctions[edge.to].control == Control::Signals);
        }
        const Junction& centre = graph().junctions[stretchesOf("Station Road").at(0).from];
        QVERIFY(centre.arms == 4 && centre.control == Control::Signals);
    }

    void bothRoundaboutsRunClockwiseWithFourArms()
    {
        QCOMPARE(std::ranges::count(level().roads, true, &Road::roundabout), 2);
        for (const char* name : {"Westgate Roundabout", "Priory Roundabout"}) {
            QCOMPARE(stretchesOf(name).size(), 4U);
            for (const Waypoint& waypoint : waypointsOf(name)) {
                QVERIFY2(waypoint.curvature < 0, name);
            }
        }
    }

    void theFlyoverClearsThreeStreetsByNineMetresWithoutJoiningThem()
    {
        const std::vector<Stretch> flyover = stretchesOf("Wenbury Flyover");
        QCOMPARE(flyover.size(), 1U);

        std::set<std::string> beneath;
        for (const Edge& edge : graph().edges) {
            for (const Waypoint& waypoint : edge.lane.waypoints) {
                if (edge.road == flyover[0].road || level().roads[edge.road].roundabout ||
                    kerbDistance(flyover[0], waypoint.pos) > 0) {
                    continue;
                }
                const Lane& deck = graph().edges[flyover[0].forward].lane;
                CHECK_NEAR(deck.at(deck.nearest(waypoint.pos.xy()).alongM).pos.z - waypoint.pos.z, 9.0, 0.01);
                beneath.insert(nameOf(edge.road));
            }
        }
        QVERIFY(beneath == std::set<std::string>({"Bridge Street", "Gas Lane", "Station Road"}));
    }

    void noRampIsSteeperThanOneInFourteen()
    {
        for (const Stretch& stretch : graph().stretches) {
            for (std::size_t i = 1; i < stretch.centre.size(); ++i) {
                const Vec3 from = stretch.centre[i - 1].pos;
                const Vec3 to = stretch.centre[i].pos;
                QVERIFY2(std::abs(to.z - from.z) <= planDistance(from, to) / 14,
                         nameOf(stretch.road).c_str());
            }
        }
    }

    void pillarsReachTheDeckAndKeepOutOfTheStreetsBeneath()
    {
        QVERIFY(level().obstacles.size() >= 12);
        const Lane& deck = graph().edges[stretchesOf("Wenbury Flyover").at(0).forward].lane;
        for (const Obstacle& pillar : level().obstacles) {
            const LaneMatch above = deck.nearest(pillar.pos.xy());
            // On the centre line, which is a quarter of the road's 7.3 m from either lane.
            CHECK_NEAR(above.distanceM, 1.825, 0.1);
            CHECK_NEAR(deck.at(above.alongM).pos.z - (pillar.pos.z + pillar.heightM), 0.8, 0.05);
            QVERIFY2(clearanceAt(pillar.pos, "Wenbury Flyover") - pillar.radiusM >= 1, pillar.id.c_str());
        }
    }

    void theEmbankmentIsNarrowWithADropBesideIt()
    {
        const Road& road = roadCalled("The Embankment");
        CHECK_NEAR(road.widthM.value(), 4.5, 1e-9);
        double deepest = 0;
        for (const RoadPoint& point : road.points) {
            CHECK_NEAR(point.dropM.value(), point.pos.z, 1e-9);
            deepest = std::max(deepest, *point.dropM);
        }
        CHECK_NEAR(deepest, 3.0, 1e-9);
    }

    void theCountryLoopIsAGentleKilometreRunAtTwelveToTwentyFive()
    {
        QVERIFY(roadCalled("Hollow Lane").roadClass == RoadClass::Lane);
        double lengthM = 0;
        for (const Stretch& stretch : stretchesOf("Hollow Lane")) {
            lengthM += stretch.centre.back().alongM;
        }
        CHECK_NEAR(lengthM, 1000.0, 25);

        double tightestM = infinity;
        double slowestMph = infinity;
        double fastestMph = 0;
        for (const Waypoint& waypoint : waypointsOf("Hollow Lane")) {
            tightestM = std::min(tightestM, 1.0 / std::abs(waypoint.curvature));
            slowestMph = std::min(slowestMph, toMph(waypoint.speedMps));
            fastestMph = std::max(fastestMph, toMph(waypoint.speedMps));
        }
        CHECK_NEAR(tightestM, 221.0, 5);
        CHECK_NEAR(slowestMph, 12.0, 0.01);
        CHECK_NEAR(fastestMph, 25.0, 0.01);
    }

    void landmarkJourneysAreShort()
    {
        std::vector<double> lengthsM;
        lengthsM.reserve(m_bake->journeys->all.size());
        for (const Journey& journey : m_bake->journeys->all) {
            lengthsM.push_back(journey.travel.lengthM());
        }
        QCOMPARE(lengthsM.size(), m_bake->landmarkCount() * (m_bake->landmarkCount() - 1));
        std::ranges::sort(lengthsM);
        CHECK_NEAR(lengthsM.front(), 60.0, 20);
        CHECK_NEAR(lengthsM[lengthsM.size() / 2], 400.0, 50);
        CHECK_NEAR(lengthsM.back(), 1600.0, 200);
    }

    void theMeanFareIsElevenPoundsAndMostFaresAreAboveTheMinimum()
    {
        QCOMPARE(m_bake->settings.fare.targetMean.value(), 1100);
        QCOMPARE(m_bake->settings.fare.tariff.minimum, 750);
        QCOMPARE(m_bake->fares.min, 750);
        CHECK_NEAR(static_cast<double>(m_bake->fares.mean), 1100.0, 11);
        QVERIFY(m_bake->fares.onFloor * 3 < m_bake->fares.pairs);
    }
};

QTEST_GUILESS_MAIN(TownTest)
#include "town_test.moc"
