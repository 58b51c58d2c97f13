// Lanes, arrows, signals and bus stops, from each source that has them.
#include "tests/importers/osm_xml.h"

#include "core/editing/control_editing.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <set>

using namespace kerbside;
using namespace kerbside::test;

namespace {

constexpr Vec2 east{1, 0};
constexpr Vec2 north{0, 1};

/// Way 1 comes from the west to a crossroads at node 3. Traffic keeps right.
Level osmCrossroads(const std::string& nodeTags, const std::string& westTags, const std::string& more = "")
{
    return imported(file(row(nodeTags) + node(6, 0, -200) + node(7, 0, 200) + more +
                         way(1, {1, 2, 3}, "highway=primary|" + westTags) +
                         way(2, {3, 5}, "highway=primary|lanes=4") + way(3, {6, 3, 7})),
                    {{"rules.driveOn", "right"}});
}

std::shared_ptr<const Bake> keepingRight(const Level& level)
{
    return Town{level, {.settings = {{"rules.driveOn", "right"}}}}.baked();
}

Control controlAtTheOrigin(const Level& level)
{
    const auto bake = keepingRight(level);
    return std::ranges::min(bake->graph->junctions, {}, [](const Junction& one) { return one.pos.length(); })
        .control;
}

std::string levelWith(const std::string& members)
{
    return R"({"format": "kerbside-level", "version": 1, "frame": "metres", "roads": [
        {"lanes": [2, 1], "points": [{"pos": [-99, 0, 0]}, {"pos": [99, 0, 0]}]},
        {"points": [{"pos": [0, -99, 0]}, {"pos": [0, 99, 0]}]}], )" +
           members + "}";
}

} // namespace

class StreetsTest : public QObject {
    Q_OBJECT

private slots:
    void aMapsLightsAndSignsGiveTheControl()
    {
        const std::map<std::string, Control> controls{
            {"", Control::GiveWay},
            {"highway=traffic_signals", Control::Signals},
            {"highway=traffic_signals|traffic_signals=crossing", Control::GiveWay},
            {"highway=mini_roundabout", Control::Roundabout},
            {"highway=stop|stop=all", Control::AllStop}};
        for (const auto& [tags, control] : controls) {
            QVERIFY2(controlAtTheOrigin(osmCrossroads(tags, "lanes=2")) == control, tags.c_str());
        }
    }

    void aLightBelongsToTheJunctionJustAheadOfItAndNotToOneFarOff()
    {
        for (const auto& [x, control] :
             {std::pair(-15, Control::Signals), std::pair(-90, Control::GiveWay)}) {
            const Level level =
                imported(file(node(1, -200, 0) + node(2, x, 0, "highway=traffic_signals") + node(3, 0, 0) +
                              node(5, 200, 0) + node(6, 0, -200) + node(7, 0, 200) +
                              way(1, {1, 2, 3, 5}, "highway=primary") + way(3, {6, 3, 7})));
            QVERIFY(controlAtTheOrigin(level) == control);
        }
    }

    void turnLanesAreListedFromTheDriversLeft()
    {
        const auto bake = keepingRight(osmCrossroads(
            "",
            "lanes=4|lanes:forward=3|lanes:backward=1|turn:lanes:forward=left&#124;left&#124;through;right"));
        const auto leaving = [&](Vec2 heading) {
            std::set<int> lanes;
            for (const LanePair pair : laneLinksOf(*bake->graph, laneAt(*bake, {-100, 0}, east).edge,
                                                   laneAt(*bake, heading * 100, heading).edge)) {
                lanes.insert(pair[0]);
            }
            return lanes;
        };
        QVERIFY(leaving(north) == (std::set{1, 2}));
        QVERIFY(leaving(east) == std::set{0});
        QVERIFY(leaving(-north) == std::set{0});
    }

    void arrowsThatDoNotMatchTheLanesAreAccountedFor()
    {
        const Level level = osmCrossroads("", "oneway=yes|lanes=2|turn:lanes=left&#124;through&#124;right");
        QVERIFY(level.laneArrows.empty());
        CHECK_CONTAINS(level.skipped.at(0).reason, "as many lanes");
    }

    void aMapsBusStopsAreRead()
    {
        const Level level =
            osmCrossroads("", "lanes=2", node(9, -50, -6, "highway=bus_stop|name=Market Hall"));
        QCOMPARE(level.busStops.at(0).name, "Market Hall");
        CHECK_NEAR(level.busStops.at(0).pos, Vec3(-50, -6, 0), 0.1);
    }

    void aLevelFileGivesLanesAndControls()
    {
        for (const Control control :
             {Control::Signals, Control::GiveWay, Control::AllStop, Control::Uncontrolled}) {
            const Level level = imported(levelWith(fmt::format(
                R"("junctions": [{{"pos": [4, 3, 0], "control": "{}"}}])", controlName(control))));
            QVERIFY(controlAtTheOrigin(level) == control);
            QCOMPARE(keepingRight(level)->graph->laneCount(), 10U);
        }
        // Release 0.1 opened such a file, so it still opens.
        const Level misspelt =
            imported(levelWith(R"("junctions": [{"pos": [0, 0, 0], "control": "lights"}])"));
        CHECK_CONTAINS(misspelt.problems.at(0).message, "junctions[0]");
        CHECK_CONTAINS(misspelt.problems.at(0).message, "signals, give-way");
    }

    void tagsGiveLanesAndSignals()
    {
        const Level level = imported(R"({"type": "FeatureCollection", "features": [
            {"type": "Feature", "properties": {"Road": "Wide", "Lanes": "3,2"},
             "geometry": {"type": "LineString", "coordinates": [[-0.001, 0], [0, 0], [0.001, 0]]}},
            {"type": "Feature", "properties": {"Road": "Narrow"},
             "geometry": {"type": "LineString", "coordinates": [[0, -0.001], [0, 0], [0, 0.001]]}},
            {"type": "Feature", "properties": {"Signals": true}, "geometry": {"type": "Point", "coordinates": [0, 0]}}]})");
        QCOMPARE(std::pair(roadCalled(level, "Wide").lanesForward, roadCalled(level, "Wide").lanesBackward),
                 std::pair(3, 2));
        QVERIFY(controlAtTheOrigin(level) == Control::Signals);
        QVERIFY(level.places.empty());
    }

    void openDriveGivesItsLightsAndItsLaneLinks()
    {
        const auto road = [](int id, double x, double y, double heading, double length,
                             const std::string& link, const std::string& lanes, const std::string& rest = "",
                             int junction = -1) {
            return fmt::format(
                R"(<road id="{}" length="{}" junction="{}"><link>{}</link><planView><geometry s="0" x="{}" )"
                R"(y="{}" hdg="{}" length="{}"><line/></geometry></planView><lanes><laneSection s="0">)"
                "<right>{}</right></laneSection></lanes>{}</road>",
                id, length, junction, link, x, y, heading, length, lanes, rest);
        };
        const auto lane = [](int id, int next = 0) {
            return fmt::format(
                R"(<lane id="{}" type="driving"><link><successor id="{}"/></link><width sOffset="0" a="3.5"/></lane>)",
                id, next);
        };
        const auto joins = [](int from, int to) {
            return fmt::format(R"(<predecessor elementType="road" elementId="{}" contactPoint="end"/>)"
                               R"(<successor elementType="road" elementId="{}" contactPoint="start"/>)",
                               from, to);
        };
        const std::string two = lane(-1) + lane(-2);
        const Level level = imported(
            "<OpenDRIVE>" +
            road(
                1, -110, 0, 0, 100, R"(<successor elementType="junction" elementId="9"/>)", two,
                R"(<signals><signal id="a" s="98" dynamic="yes"/><signal id="b" s="50" dynamic="no"/></signals>)") +
            road(2, 10, 0, 0, 100, R"(<predecessor elementType="junction" elementId="9"/>)", two) +
            road(3, -10, 0, 0, 20, joins(1, 2), lane(-1, -2), "", 9) +
            R"(<junction id="9"><connection id="0" incomingRoad="1" connectingRoad="3" contactPoint="start">)"
            R"(<laneLink from="-1" to="-1"/></connection></junction></OpenDRIVE>)");
        QCOMPARE(level.junctions.size(), 1U);
        CHECK_NEAR(level.junctions[0].pos, Vec3(-12, 0, 0), 0.01);
        // Lane -1 is the one by the centre line, and lane -2 the one by the kerb.
        QVERIFY(level.laneLinks.at(0).pairs == (std::vector<LanePair>{{1, 0}}));
    }
};

QTEST_GUILESS_MAIN(StreetsTest)
#include "streets_test.moc"
