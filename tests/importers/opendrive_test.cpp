#include "tests/importers/files.h"

#include "core/base/units.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

#include <fmt/core.h>

using namespace kerbside;
using namespace kerbside::test;

namespace {

std::string lane(int id, double widthM, const std::string& type = "driving")
{
    return fmt::format(R"(<lane id="{}" type="{}"><width sOffset="0" a="{}"/></lane>)", id, type, widthM);
}

std::string twoLanes()
{
    return "<laneSection><left>" + lane(1, 3) + "</left><right>" + lane(-1, 3) + "</right></laneSection>";
}

/// One road that starts at the origin heading east.
std::string file(double length, const std::string& shape, const std::string& lanes = twoLanes(),
                 const std::string& rest = "")
{
    return fmt::format(
        R"(<OpenDRIVE><road id="1" length="{0}"><planView><geometry s="0" x="0" y="0" hdg="0" )"
        R"(length="{0}">{1}</geometry></planView><lanes>{2}</lanes>{3}</road></OpenDRIVE>)",
        length, shape, lanes, rest);
}

Vec3 endOf(double length, const std::string& shape)
{
    return roadCalled(imported(file(length, shape)), "1").points.back().pos;
}

} // namespace

class OpenDriveTest : public QObject {
    Q_OBJECT

private slots:
    void allFiveGeometriesEndWhereTheyShould()
    {
        CHECK_NEAR(endOf(100, "<line/>"), (Vec3{100, 0, 0}), 1e-6);
        CHECK_NEAR(endOf(25 * pi, R"(<arc curvature="-0.02"/>)"), (Vec3{50, -50, 0}), 1e-6);
        // The Fresnel integrals C(1) and S(1).
        CHECK_NEAR(endOf(100, R"(<spiral curvStart="0" curvEnd="0.0314159265"/>)"),
                   (Vec3{77.9893, 43.8259, 0}), 1e-3);
        // v = u * u / 100 is 25 * (sqrt(2) + asinh(1)) long at u = 50.
        CHECK_NEAR(endOf(57.38968, R"(<poly3 c="0.01"/>)"), (Vec3{50, 25, 0}), 1e-3);
        CHECK_NEAR(endOf(90, R"(<paramPoly3 bU="80" cV="30" pRange="normalized"/>)"), (Vec3{80, 30, 0}),
                   1e-6);
        CHECK_NEAR(endOf(50, R"(<paramPoly3 bU="1" cV="0.001" pRange="arcLength"/>)"), (Vec3{50, 2.5, 0}),
                   1e-6);
    }

    void anArcStaysRoundBetweenItsPoints()
    {
        const Road road = roadCalled(imported(file(15, R"(<arc curvature="0.1"/>)")), "1");
        CHECK_NEAR(distance(spanPoint(road, 2, 0.5).xy(), {0, 10}), 10.0, 0.005);
    }

    void theRoadIsTheMiddleOfItsDrivingLanes()
    {
        const std::string lanes = R"(<laneOffset s="0" a="1"/><laneSection><right>)" +
                                  lane(-3, 2, "sidewalk") + lane(-2, 4) + lane(-1, 0.5, "shoulder") +
                                  "</right></laneSection>";
        const std::string rest = R"(<elevationProfile><elevation s="0" a="2" b="0.1"/></elevationProfile>)"
                                 R"(<type s="0" type="rural"><speed max="25" unit="mph"/></type>)";
        const Road road = roadCalled(imported(file(100, "<line/>", lanes, rest)), "1");
        QVERIFY(road.oneWay && road.points.size() == 2 && road.roadClass == RoadClass::Main);
        CHECK_NEAR(road.points[1].pos, (Vec3{100, -1.5, 12}), 1e-6);
        QCOMPARE(*road.points[1].widthM, 4.0);
        QCOMPARE(*road.speedMps, fromMph(25));
    }

    void theRuleSetsTheSideAndTheDirectionOfLanes()
    {
        const std::string text =
            file(100, "<line/>", "<laneSection><right>" + lane(-1, 4) + "</right></laneSection>");
        QCOMPARE(imported(text).settings.at("rules.driveOn"), "right");
        const Level left = imported(replaced(text, "<road ", R"(<road rule="LHT" )"));
        QCOMPARE(left.settings.at("rules.driveOn"), "left");
        CHECK_NEAR(roadCalled(left, "1").points[0].pos, (Vec3{100, -2, 0}), 1e-6);
    }

    void aJunctionAllowsOnlyItsConnections()
    {
        const Level level = importedFixture("tee.xodr");
        QCOMPARE(level.roads.size(), 3U);
        QCOMPARE(roadCalled(level, "west").points.back().node,
                 roadCalled(level, "north").points.front().node);
        std::string bans;
        for (const TurnRule& rule : level.turnRules) {
            bans += rule.id + ";";
        }
        QCOMPARE(bans, "east to north;north to west;north to east;");
    }

    void onlyAShortUnconnectedArmIsLeftOut()
    {
        const std::string unconnected =
            replaced(fixtureText("tee.xodr"), R"(elementId="north")", R"(elementId="east")");
        QCOMPARE(imported(unconnected).roads.size(), 3U);
        const Level level =
            imported(replaced(unconnected, R"("north" junction="-1" length="100")", R"("north" length="9")"));
        QCOMPARE(level.roads.size(), 2U);
        CHECK_CONTAINS(whySkipped(level, "north"), "a stub");
    }

    void damagedFilesAreRefusedWithTheirLine()
    {
        const std::string text = fixtureText("tee.xodr");
        CHECK_CONTAINS(refusal(text.substr(0, 700)), "cut short");
        CHECK_CONTAINS(refusal(replaced(text, "-110", "NaN")),
                       "line 5, column 16: x should be a finite number");
        CHECK_CONTAINS(refusal(file(1e12, "<line/>")), "limit of 50000 km");
        CHECK_CONTAINS(refusal(file(10, "<squiggle/>")), "not a line, arc");
    }
};

QTEST_GUILESS_MAIN(OpenDriveTest)
#include "opendrive_test.moc"
