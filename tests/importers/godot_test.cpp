#include "tests/importers/files.h"

#include "core/base/units.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

std::string instancing(const std::string& path, int copies = 1)
{
    std::string text =
        "[gd_scene format=3]\n[ext_resource path=\"" + path + "\" id=1]\n[node name=\"Root\"]\n";
    for (int copy = 0; copy < copies; ++copy) {
        text += "[node name=\"" + std::to_string(copy) + "\" parent=\".\" instance=ExtResource(1)]\n";
    }
    return text;
}

} // namespace

class GodotTest : public QObject {
    Q_OBJECT

private slots:
    void bezierHandlesBecomeTangents()
    {
        const Road ring = roadCalled(importedFixture("godot/town.tscn"), "Ring");
        QVERIFY(ring.closed && ring.oneWay && ring.widthM == 7.3);
        CHECK_NEAR(ring.points[1].pos, (Vec3{50, 50, 2}), 1e-9);
        CHECK_NEAR(*ring.points[0].leave, (Vec3{30, 0, 0}), 1e-9);
        CHECK_NEAR(*ring.points[1].arrive, (Vec3{0, 15, 0}), 1e-9);
        QVERIFY(!ring.points[1].leave);
        QCOMPARE(ring.points[1].bank, 0.1);
    }

    void anInstanceBringsItsPathsAndTakesOverrides()
    {
        const Level level = importedFixture("godot/town.tscn");
        const Road& street = roadCalled(level, "High Street");
        QCOMPARE(street.id, "Block/Street");
        QCOMPARE(*street.speedMps, fromMph(20));
        // The curve's middle is (20, 1.5, 3), which is doubled, moved 10 along z and turned a quarter.
        CHECK_NEAR(spanPoint(street, 0, 0.5), (Vec3{116, 40, 3.5}), 1e-9);
        CHECK_NEAR(placeCalled(level, "14 High Street").pos, (Vec3{104, 20, 2}), 1e-9);
        QCOMPARE(level.skipped.size(), 1U);
        CHECK_CONTAINS(level.skipped[0].reason, "not found");
    }

    void aPlainNodePassesNoTransformOn()
    {
        CHECK_NEAR(placeCalled(importedFixture("godot/town.tscn"), "The Crown").pos, (Vec3{5, -6, 0}), 1e-9);
    }

    void aFlatPathIsSeenFromAbove()
    {
        const Level level = imported("[gd_scene format=3]\n[sub_resource id=\"c\"]\n"
                                     "_data = {\"points\": PackedVector2Array(0,0,0,0,0,0, 0,0,0,0,400,0)}\n"
                                     "[node name=\"Way\" type=\"Path2D\"]\nposition = Vector2(100, 0)\n"
                                     "rotation = 1.5707963\ncurve = SubResource(\"c\")\n",
                                     {{"import.unitM", "0.5"}});
        CHECK_NEAR(roadCalled(level, "Way").points[1].pos, (Vec3{50, -200, 0}), 1e-4);
    }

    void pathsCanBeLanes()
    {
        const Road lane =
            roadCalled(importedFixture("godot/town.tscn", {{"import.paths", "lanes"}}), "High Street");
        QVERIFY(lane.oneWay && lane.joining == Joining::AtEnds);
    }

    void roadPointsMakeOneRoadEvenWhereTheyFaceEachOther()
    {
        const Level level = importedFixture("godot/generated.tscn");
        const Road& street = roadCalled(level, "Main/A");
        QVERIFY(street.name == "Main Street" && street.points.size() == 3 && street.lanesBackward == 2);
        QCOMPARE(*street.widthM, 16.0);
        CHECK_NEAR(*street.points[0].leave, (Vec3{0, -15, 0}), 1e-9);
        CHECK_NEAR(*street.points[1].arrive, (Vec3{0, -30, 0}), 1e-9);
        CHECK_NEAR(roadCalled(level, "Main/C").points[1].pos, (Vec3{0, -120, 0}), 1e-9);
        QCOMPARE(level.settings.at("rules.driveOn"), "right");
    }

    void forwardLanesRunTowardsPriorAndContainersJoin()
    {
        const Level level = importedFixture("godot/generated.tscn");
        const Road& slip = roadCalled(level, "Slip/D");
        QVERIFY(slip.oneWay);
        CHECK_NEAR(slip.points[1].pos, (Vec3{4, 60, 0}), 1e-9);
        QCOMPARE(slip.points[0].node, roadCalled(level, "Main/A").points[0].node);
    }

    void aSceneThatIncludesItselfIsRefused()
    {
        const Folder folder;
        folder.write("b.tscn", instancing("a.tscn"));
        CHECK_CONTAINS(refusalOfFiles({folder.write("a.tscn", instancing("b.tscn"))}), "includes itself");
    }

    void scenesThatMultiplyWithoutEndAreRefused()
    {
        const Folder folder;
        std::string top;
        for (int depth = 0; depth < 12; ++depth) {
            top = folder.write(std::to_string(depth + 1) + ".tscn",
                               instancing(std::to_string(depth) + ".tscn", 10));
        }
        CHECK_CONTAINS(refusalOfFiles({top}), "over the limit of 2000000 nodes");
    }

    void damagedScenesAreRefusedWithTheirLine()
    {
        const std::string text = fixtureText("godot/town.tscn");
        CHECK_CONTAINS(refusal(text.substr(0, 300)), "line 8, column 1: a bracket or quote");
        CHECK_CONTAINS(refusal(replaced(text, "0, 2, 0)", "0, inf, 0)")), "line 14");
        CHECK_CONTAINS(refusal(replaced(text, "0, 0, 0, 10", "10")), "9 numbers a point");
    }
};

QTEST_GUILESS_MAIN(GodotTest)
#include "godot_test.moc"
