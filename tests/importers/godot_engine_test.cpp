// Scenes whose expected positions were printed by Godot 4.6.3, after it had loaded them.
#include "tests/importers/files.h"

#include "tests/support/checks.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// From Godot's axes.
Vec3 internal(Vec3 godot)
{
    return {godot.x, -godot.z, godot.y};
}

/// Each door's path and its global_position. A 2D door's y is given as z.
void checkDoors(const Level& level, const std::map<std::string, Vec3>& engine)
{
    for (const auto& [path, pos] : engine) {
        const Vec3 read = placeCalled(level, path).pos;
        QVERIFY2(gapBetween(read, internal(pos)) < 1e-3,
                 (path + " is at " + shown(read).toStdString()).c_str());
    }
    QCOMPARE(level.places.size(), engine.size());
}

} // namespace

class GodotEngineTest : public QObject {
    Q_OBJECT

private slots:
    void eachPropertyReplacesItsPartOfATransformInTurn()
    {
        checkDoors(importedFixture("godot/engine/transforms.tscn"),
                   {
                       {"Euler/Door", {127.4893, -16.9696, -28.6596}},
                       {"Degrees/Door", {4.1129, 0.2902, -20}},
                       {"Order/Door", {12.0973, -2.1426, -16.3115}},
                       {"OrderZXY/Door", {13.8537, 0.3167, -14.9992}},
                       {"OrderLast/Door", {10.1294, -7.7427, -15.9514}},
                       {"Quaternion/Door", {15.04, 1, -37.28}},
                       {"Basis/Door", {9, 1, -20}},
                       {"Moved/Door", {15, 3, -80}},
                       {"Moved/Global", {13, 6, -4}},
                       {"Replaced/Door", {108, 3, -80}},
                       {"Rescaled/Door", {104, 1, -20}},
                       {"Turned/Door", {180, 3, 8}},
                       {"Mirrored/Door", {-19.4694, -1, 6.0782}},
                       {"Whole/Door", {23, 1, 4}},
                   });
    }

    void onlyAParentOfTheSameDimensionPassesItsTransformOn()
    {
        checkDoors(importedFixture("godot/engine/parents.tscn"),
                   {
                       {"Far/WorldEnvironment/Door", {20, 1, 4}},
                       {"Far/MultiplayerSpawner/Door", {20, 1, 4}},
                       {"Far/NavigationAgent3D/Door", {20, 1, 4}},
                       {"Far/Timer/Door", {20, 1, 4}},
                       {"Far/Node2D/Door", {20, 1, 4}},
                       {"Far/Control/Door", {20, 1, 4}},
                       {"Far/SubViewport/Door", {20, 1, 4}},
                       {"Far/Decal/Door", {120, 1, 4}},
                       {"Far/StaticBody3D/Door", {120, 1, 4}},
                       {"Far/Top", {20, 1, 4}},
                       {"Far/Flat", {20, 0, 4}},
                       {"Sheet/Door", {126.696, 0, 78.9931}},
                       {"Sheet/Panel/Door", {114.2922, 0, 116.4775}},
                       {"Sheet/Layer/Door", {20, 0, 4}},
                       {"Matrix/Door", {45.7876, 0, 41.5231}},
                   });
    }

    void instancesAreFoundByUidAndTheirNodesByUniqueId()
    {
        const Level level = importedFixture("godot/engine/instances.tscn");
        checkDoors(level, {
                              {"Stale/Porch/Door", {11, 0, 10}},
                              {"Bare/Porch/Door", {11, 0, 10}},
                              {"Swapped/Porch/Door", {11, 0, 10}},
                              {"Unknown/Hatch", {3, 0, 3}},
                              {"Villa/Porch/Door", {11, 0, 13}},
                              {"Placed/Porch/Door", {50, 0, 10}},
                              {"Renamed/Porch/Door", {51, 0, 10}},
                              {"Reparented/Porch/Door", {61, 0, 10}},
                              {"NewParent/Porch/Door", {11, 0, 10}},
                              {"NewParent/Porch/Gate", {21, 1, 6}},
                              {"Vanished/Porch/Door", {11, 0, 10}},
                              {"Clash/Porch/Door", {81, 0, 10}},
                              {"Later/Porch/Door", {210, 0, 10}},
                          });
        CHECK_CONTAINS(whySkipped(level, "Vanished/Gone"), "no longer has");
        QCOMPARE(level.skipped.size(), 1U);
    }

    void aCurveMayBeGivenPointByPoint()
    {
        const Road road = roadCalled(importedFixture("godot/engine/curves.tscn"), "Typed");
        CHECK_NEAR(spanPoint(road, 0, 0), internal({4.794255, 0, 8.775826}), 1e-4);
        CHECK_NEAR(spanPoint(road, 0, 0.5), internal({59.45023, 2, -11.1123}), 1e-4);
        CHECK_NEAR(spanPoint(road, 0, 1), internal({111.7295, 4, -4.063427}), 1e-4);
    }

    void aPointCountCutsACurveShortAndItsNodeChangesItsBank()
    {
        const Level level = importedFixture("godot/engine/curves.tscn");
        QCOMPARE(roadCalled(level, "Cut").points.size(), 2U);
        // All run along +x, so the z of the engine's up vector is its lean to the right.
        CHECK_NEAR(std::sin(roadCalled(level, "Cut").points[0].bank), 0.198669, 1e-6);
        CHECK_NEAR(std::sin(roadCalled(level, "Mirrored").points[0].bank), -0.198669, 1e-6);
        CHECK_NEAR(std::sin(roadCalled(level, "Leaning").points[0].bank), 0.29552, 1e-5);
    }
};

QTEST_GUILESS_MAIN(GodotEngineTest)
#include "godot_engine_test.moc"
