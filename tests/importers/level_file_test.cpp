#include "tests/importers/files.h"

#include "core/base/units.h"
#include "tests/support/checks.h"

#include <fmt/core.h>

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// A level of one road with these extra keys, and these at the top.
std::string town(const std::string& roadKeys, const std::string& topKeys = "")
{
    return R"({"format": "kerbside-level", )" + topKeys + R"("roads": [{)" + roadKeys +
           R"("points": [{"pos": [0, 0, 0]}, {"pos": [100, 0, 0]}]}]})";
}

} // namespace

class LevelFileTest : public QObject {
    Q_OBJECT

private slots:
    void everyFrameGivesTheSamePoint()
    {
        for (const auto& [frame, pos] : std::map<std::string, std::string>{{"metres", "[10, 20, 3]"},
                                                                           {"unreal", "[1000, -2000, 300]"},
                                                                           {"godot", "[10, 3, -20]"},
                                                                           {"unity", "[10, 3, 20]"}}) {
            const Level level = imported(town(
                "", fmt::format(R"("frame": "{}", "places": [{{"name": "Inn", "pos": {}}}],)", frame, pos)));
            QCOMPARE(frameName(level.frame), frame);
            CHECK_NEAR(placeCalled(level, "Inn").pos, (Vec3{10, 20, 3}), 1e-9);
        }
    }

    void lengthsAreInTheFramesUnit()
    {
        const Level level = imported(R"({"frame": "unreal", "roads": [{"id": "high", "name": "High Street",
            "class": "lane", "width": 560, "speedMph": 20, "lanes": [2, 1], "section": 3, "surface": "SM_Road",
            "closed": true, "cornerSpeeds": "10:8mph, 250:12mph", "points": [
              {"pos": [0, 0, 0], "leave": [900, 100, 0], "width": 450, "bank": 30, "drop": 200},
              {"pos": [9000, 0, 0], "arrive": [900, 0, 0]}]}],
            "obstacles": [{"id": "bin", "pos": [600, 0, 0], "radius": 30, "height": 110}]})");
        const Road& road = roadCalled(level, "high");
        QCOMPARE(road.roadClass, RoadClass::Lane);
        QCOMPARE(*road.widthM, 5.6);
        QCOMPARE(*road.speedMps, 8.9408);
        QVERIFY(road.lanesForward == 2 && road.lanesBackward == 1 && road.closed && !road.oneWay);
        QVERIFY(road.section == 3 && road.surface == "SM_Road");
        QCOMPARE(road.cornerSpeeds->rows.at(1).underRadiusM, 250.0);
        CHECK_NEAR(*road.points[0].leave, (Vec3{9, -1, 0}), 1e-9);
        QVERIFY(!road.points[0].arrive);
        QCOMPARE(*road.points[0].widthM, 4.5);
        QCOMPARE(road.points[0].bank, pi / 6);
        QCOMPARE(*road.points[0].dropM, 2.0);
        QCOMPARE(level.obstacles.at(0).radiusM, 0.3);
        QCOMPARE(level.obstacles.at(0).heightM, 1.1);
    }

    void noBackwardLanesMeansOneWay()
    {
        QVERIFY(imported(town(R"("lanes": [2, 0],)")).roads[RoadId(0)].oneWay);
    }

    void settingsMayBeFlatOrNested()
    {
        const Level level = imported(
            town("", R"("driveOn": "right", "settings": {"fare.base": 300, "fare": {"minimum": 800}},)"));
        QVERIFY((level.settings ==
                 SettingValues{{"rules.driveOn", "right"}, {"fare.base", "300"}, {"fare.minimum", "800"}}));
    }

    void badValuesAreRefusedWithTheirPath()
    {
        CHECK_CONTAINS(refusal(town(R"("width": "wide",)")),
                       "town: roads[0].width: expected a finite number");
        CHECK_CONTAINS(refusal(town(R"("width": 560,)")),
                       "roads[0].width: expected a length from 0.5 to 200 m");
        CHECK_CONTAINS(refusal(town(R"("width": 5, "Width": 6,)")), "given twice");
        CHECK_CONTAINS(refusal(town(R"("speedKph": 0,)")), "roads[0].speedKph");
        CHECK_CONTAINS(refusal(town("", R"("version": 2,)")), "the file is version 2");
        CHECK_CONTAINS(refusal(town("", R"("frame": "blender",)")), "frame: expected metres, unreal");
        CHECK_CONTAINS(refusal(town("", R"("settings": {"fare.bass": 1},)")), "the nearest is fare.base");
        CHECK_CONTAINS(refusal(town("", R"("places": [{"pos": [0, 0, 0]}],)")), "places[0]: a place needs");
        CHECK_CONTAINS(refusal(R"({"roads": [{"points": [{"pos": [1, 2]}]}]})"),
                       "roads[0].points[0].pos: expected [x, y, z], found a list of 2 values");
    }

    void brokenJsonIsRefusedWithItsLine()
    {
        CHECK_CONTAINS(refusal("{\"roads\":\n [1,]}"), "line 2, column 5: JSON allows no comma");
        CHECK_CONTAINS(refusal(town("").substr(0, 50)), "cut short");
        CHECK_CONTAINS(refusal(town(R"("width": NaN,)")), "not finite");
        CHECK_CONTAINS(refusal(town(R"("width": 1e999,)")), "not finite");
    }

    void inputPastTheLimitsIsRefused()
    {
        CHECK_CONTAINS(refusal(std::string(5000, '[')), "limit of 100 deep");
        CHECK_CONTAINS(refusal(R"({"roads": [{"points": [[0, 0, 0], [1e300, 0, 0]]}]})"),
                       "limit of 20000 km");
        CHECK_CONTAINS(refusal(R"({"roads": [{"points": [[-2e7, 0, 0], [2e7, 0, 0], [-2e7, 9, 0]]}]})"),
                       "total 80000 km, over the limit of 50000 km");
    }

    void whatIsNotUnderstoodIsReported()
    {
        const Level level = imported(town(R"("widht": 5, "class": "boulevard", "_mine": 1,)"));
        CHECK_CONTAINS(problemsText(level, "unknown-key"), "Did you mean \"width\"?");
        CHECK_CONTAINS(problemsText(level, "unknown-class"), "boulevard");
        QCOMPARE(level.problems.size(), 2U);
    }

    void repeatedIdsAreReportedAndMadeUnique()
    {
        const Level level = imported(town("", R"("places": [{"id": "a", "name": "One", "pos": [0, 5, 0]},
            {"id": "a", "name": "Two", "pos": [9, 5, 0]}, {"id": "a-2", "name": "Three", "pos": [19, 5, 0]}],)"));
        QCOMPARE(placeCalled(level, "Two").id, "a-3");
        QCOMPARE(placeCalled(level, "Three").id, "a-2");
        CHECK_CONTAINS(problemsText(level, "duplicate-id"), "\"a-3\"");
    }

    void aGeneratedIdSurvivesMovingAndReordering()
    {
        const Level before = imported(town("", R"("places": [{"name": "Inn", "pos": [0, 5, 0]}],)"));
        const Level after = imported(
            town("", R"("places": [{"name": "Pub", "pos": [0, 5, 0]}, {"name": "Inn", "pos": [9, 5, 0]}],)"));
        QCOMPARE(placeCalled(after, "Inn").id, placeCalled(before, "Inn").id);
        QVERIFY(placeCalled(after, "Pub").id != placeCalled(before, "Inn").id);
    }

    void aRoadWithNoLengthIsReportedAndLeftOut()
    {
        const Level level = imported(town(R"("name": "Dot", "points": [[5, 5, 0], [5, 5, 0]]}, {)"));
        QCOMPARE(level.roads.size(), 1U);
        CHECK_CONTAINS(problemsText(level, "zero-length-road"), "Dot");
    }
};

QTEST_GUILESS_MAIN(LevelFileTest)
#include "level_file_test.moc"
