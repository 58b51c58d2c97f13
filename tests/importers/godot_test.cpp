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

/// A root called Town, with a curve "c" for the nodes that follow.
std::string scene(const std::string& nodes)
{
    return "[gd_scene format=3]\n[sub_resource id=\"c\"]\n"
           "_data = {\"points\": PackedVector3Array(0,0,0,0,0,0,0,0,0, 0,0,0,0,0,0,90,0,0)}\n"
           "[node name=\"Town\" type=\"Node3D\"]\n" +
           nodes;
}

std::string node(const std::string& name, const std::string& type, const std::string& parent)
{
    return "[node name=\"" + name + "\" type=\"" + type + "\" parent=\"" + parent + "\"]\n" +
           (type == "Path3D" ? "curve = SubResource(\"c\")\n" : "");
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

    void aPathWithADefaultNameTakesItsParents()
    {
        const Level level =
            imported(scene(node("Mill Lane", "Node3D", ".") + node("Node3D", "Node3D", "Mill Lane") +
                           node("Path3D7", "Path3D", "Mill Lane/Node3D") + node("Quay", "Node3D", ".") +
                           node("Path3D", "Path3D", "Quay") + node("Path3D2", "Path3D", "Quay") +
                           node("Pathway", "Path3D", "Quay")));
        QCOMPARE(roadCalled(level, "Mill Lane/Node3D/Path3D7").name, "Mill Lane");
        QCOMPARE(roadCalled(level, "Quay/Path3D").name, "Quay");
        QCOMPARE(roadCalled(level, "Quay/Path3D2").name, "Quay 2");
        QCOMPARE(roadCalled(level, "Quay/Path3D2").otherNames.at(0), "Quay");
        QCOMPARE(roadCalled(level, "Quay/Pathway").name, "Pathway");
    }

    void aNoBreakSpaceOutsideQuotesIsASpace()
    {
        const Level level =
            imported(scene(node("Way", "Path3D", ".") + "position\u00a0= Vector3(0,\u00a00, 7)\n"));
        CHECK_NEAR(roadCalled(level, "Way").points[0].pos, (Vec3{0, -7, 0}), 1e-9);
    }

    void escapedCharactersAreRead()
    {
        QCOMPARE(imported(scene(node(R"(\U01F695 \ud83d\ude95)", "Path3D", "."))).roads[RoadId(0)].name,
                 "\U0001F695 \U0001F695");
    }

    void aRepeatedNameAndAnUnsavedFollowerAreListed()
    {
        const Level level = imported(scene(node("Way", "Path3D", ".") + node("Way", "Path3D", ".") +
                                           node("Stop", "PathFollow3D", "Way") + "progress = 20.0\n"));
        CHECK_CONTAINS(whySkipped(level, "Way"), "the same name");
        CHECK_CONTAINS(whySkipped(level, "Way/Stop"), "open the scene in Godot");
    }

    void lanesWithNoTrafficAtTheEdgeAreNotRoad()
    {
        const std::string lanes = "traffic_dir = [0, 2, 1]\n";
        const Level level =
            imported(scene(node("A", "Node3D", ".") + lanes + "next_pt_init = NodePath(\"../B\")\n" +
                           node("B", "Node3D", ".") + lanes + "prior_pt_init = NodePath(\"../A\")\n" +
                           "position = Vector3(0, 0, 50)\n"));
        QCOMPARE(*roadCalled(level, "A").widthM, 8.0);
        CHECK_NEAR(roadCalled(level, "A").points[1].pos, (Vec3{2, -50, 0}), 1e-9);
    }

    void aPlaceholderForTheSceneItselfIsListed()
    {
        const Folder folder;
        const std::string again =
            "[node name=\"Again\" parent=\".\" instance_placeholder=\"res://a.tscn\"]\n";
        const Level level =
            importedFiles({folder.write("a.tscn", scene(node("Way", "Path3D", ".") + again))});
        QCOMPARE(level.roads.size(), 1U);
        CHECK_CONTAINS(whySkipped(level, "Again"), "placeholder");
    }

    void textThatMultipliesThroughInstancesIsRefused()
    {
        const Folder folder;
        folder.write("0.tscn", scene("metadata/note = \"" + std::string(100'000, 'x') + "\"\n"));
        folder.write("1.tscn", instancing("0.tscn", 100));
        CHECK_CONTAINS(refusalOfFiles({folder.write("2.tscn", instancing("1.tscn", 100))}),
                       "limit of 512 MB");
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
