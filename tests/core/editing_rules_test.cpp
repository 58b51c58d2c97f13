// The rules behind the editor's gestures, its history, and which changes keep a run.
#include "core/base/input_error.h"
#include "core/editing/door_placing.h"
#include "core/editing/kerb_moves.h"
#include "core/editing/project_difference.h"
#include "core/editing/road_drawing.h"
#include "core/editing/road_editing.h"
#include "core/editing/stop_editing.h"
#include "core/editing/underlay_fit.h"
#include "core/fleet/same_run.h"
#include "tests/support/checks.h"
#include "tests/support/random_edits.h"
#include "tests/support/town.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

constexpr Vec2 east{1, 0};

/// High Street runs 200 m east, 2 m up. Mill Lane joins it half way, and a flyover crosses it.
Town village()
{
    Town town;
    town.road({{0, 0, 2}, {200, 0, 2}}, "High Street");
    town.road({{100, 80, 2}, {100, 0, 2}}, "Mill Lane");
    town.road({{170, -40, 11}, {170, 40, 11}}, "Flyover");
    town.door("7 High Street", {50, 6, 2});
    return town;
}

StretchId stretchAt(const Bake& bake, Vec2 point)
{
    return bake.graph->edges[laneAt(bake, point, east).edge].stretch;
}

} // namespace

class EditingRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aNewDoorTakesTheNextNumberAndTheHeightOfItsStreet()
    {
        Town town = village();
        const auto baked = town.baked();
        const AddedPlace first = newAddressAt(town.project, *baked, {20, -9});
        QCOMPARE(first.address, "8 High Street");
        CHECK_NEAR(first.pos, (Vec3{20, -9, 2}), 1e-6);
        addPlace(town.project, first);
        QCOMPARE(newAddressAt(town.project, *baked, {30, -9}).address, "9 High Street");
        QCOMPARE(newAddressAt(town.project, *baked, {94, 60}).address, "1 Mill Lane");
        QCOMPARE(newAddressAt(town.project, *baked, {0, -300}).address, "Door 1");
        addPlace(town.project, newLandmarkAt(town.project, *baked, {20, 9}));
        QCOMPARE(newLandmarkAt(town.project, *baked, {30, 9}).name, "Landmark 2");
    }

    void aDoorMovedBesideAFlyoverKeepsItsHeightAboveTheGround()
    {
        CHECK_NEAR(doorMovedTo(*village().baked(), {50, 6, 3}, {164, -15}), (Vec3{164, -15, 3}), 1e-6);
    }

    void reopeningARoadKeepsItsOtherEdits()
    {
        Town town = village();
        changeRoad(town.project, *town.baked(), {RoadId(1), {}}, {.widthM = 9});
        const Project widened = town.project;
        changeRoad(town.project, *town.baked(), {RoadId(1), {}}, {.flow = Flow::Closed});
        const Project closed = town.project;
        const auto baked = town.baked();
        reopenRoads(town.project, *baked, {RoadId(0)});
        QVERIFY(town.project == closed);
        reopenRoads(town.project, *baked, {baked->graph->shutRoads.at(0).road});
        QCOMPARE(town.project.edits.size(), 1U);
        QVERIFY(town.project.edits[0].what == widened.edits[0].what);
    }

    void aRoadIsChangedAsAWholeOnlyWhereAllOfItIsChosen()
    {
        const auto baked = village().baked();
        const StretchId west = stretchAt(*baked, {50, 0});
        QVERIFY(roadPartsOf(*baked, {west}).at(0).stretch == west);
        const std::vector<RoadPart> both = roadPartsOf(*baked, {west, stretchAt(*baked, {140, 0})});
        QCOMPARE(both.size(), 1U);
        QVERIFY(!both[0].stretch);
    }

    void aDrawnRoadClimbsEvenlyBetweenRoads()
    {
        const std::vector<Vec3> points =
            gradedEvenly({{{0, 0, 0}, true}, {{10, 0, 99}}, {{40, 0, 8}, true}, {{50, 0, 99}}, {{60, 0, 2}}});
        CHECK_NEAR(points.at(1).z, 2.0, 1e-9);
        CHECK_NEAR(points.at(2).z, 8.0, 1e-9);
        CHECK_NEAR(points.at(3).z, 5.0, 1e-9);
    }

    void aNudgePinsTheStopFartherAlong()
    {
        Town town = village();
        QVERIFY(!hasPin(town.project, *town.baked(), PlaceId(0)));
        nudgeStop(town.project, *town.baked(), PlaceId(0), 3);
        QVERIFY(hasPin(town.project, *town.baked(), PlaceId(0)));
        CHECK_NEAR(town.baked()->stops->verdicts[PlaceId(0)].stop->kerb.x, 53.0, 0.02);
    }

    void aStrokeCarriesStraightOnAndKeepsToItsSide()
    {
        const auto baked = village().baked();
        const std::vector<KerbRun> runs = kerbStroke(*baked->graph, laneAt(*baked, {40, 1}, east), {120, -3});
        QCOMPARE(runs.size(), 2U);
        CHECK_NEAR(baked->graph->edges[runs[0].edge].lane.at(runs[0].fromM).pos.xy(), (Vec2{40, 1.4}), 0.01);
        CHECK_NEAR(baked->graph->edges[runs[1].edge].lane.at(runs[1].toM).pos.xy(), (Vec2{120, 1.4}), 0.01);
    }

    void theUnderlayIsTurnedAndScaledButNeverMirrored()
    {
        // The top row runs north at 2 m a pixel, so the rows below it lie to the east.
        Underlay underlay{.pixels = {Vec2{0, 0}, Vec2{100, 0}}, .points = {Vec2{10, 20}, Vec2{10, 220}}};
        CHECK_NEAR(groundUnder(underlay, {50, 30}), (Vec2{70, 120}), 1e-9);
        moveUnderlay(underlay, {Vec2{70, 120}, Vec2{10, 20}}, {Vec2{50, -30}, Vec2{0, 0}});
        CHECK_NEAR(underlay.pixels[0], (Vec2{50, 30}), 1e-9);
        CHECK_NEAR(groundUnder(underlay, {100, 0}), (Vec2{100, 0}), 1e-9);
    }

    void aDifferenceLeadsBothWaysBetweenAnyTwoProjects()
    {
        Town town = randomTown(3);
        Random random(3);
        std::vector<Project> history{town.project};
        for (int step = 0; step < 30; ++step) {
            try {
                editAtRandom(town.project, *town.baked(), random);
            } catch (const InputError&) {
                continue;
            }
            history.push_back(town.project);
        }
        QVERIFY(town.project.edits.size() > 5);
        std::ranges::reverse(town.project.edits);
        town.project.underlay = Underlay{"top.png"};
        town.set("fare.base", "1");
        history.push_back(town.project);
        for (const Project& before : history) {
            for (const Project& after : history) {
                const ProjectDifference difference(before, after);
                Project project = before;
                difference.apply(project);
                QVERIFY(project == after);
                difference.revert(project);
                QVERIFY(project == before);
            }
        }
    }

    void aDifferenceHoldsOnlyWhatChanged()
    {
        Project before{.settings = {{"fare.base", "1"}, {"fare.minimum", "2"}}};
        for (int index = 0; index < 1000; ++index) {
            before.edits.push_back({std::to_string(index), AddedPlace{}});
        }
        Project after = before;
        after.edits.erase(after.edits.begin());
        after.edits.back().what = AddedPlace{.landmark = true};
        after.settings["fare.base"] = "3";
        // One edit removed, then the old and the new form of one edit and of one setting.
        QCOMPARE(ProjectDifference(before, after).size(), 5U);
    }

    void onlyWhatAVehicleReadsEndsARun()
    {
        const auto before = village().baked();
        const auto with = [&before](const std::string& key, const std::string& value) {
            return bake(before->source, {.settings = {{key, value}}}, before.get());
        };
        for (const auto& [key, value] : SettingValues{{"fare.base", "1"},
                                                      {"review.offLaneM", "0.5"},
                                                      {"log.columns", "a=x"},
                                                      {"export.onSave", "true"},
                                                      {"satnav.enabled", "true"}}) {
            QVERIFY2(fleetRunsTheSame(*before, *with(key, value)), key.c_str());
        }
        for (const auto& [key, value] : SettingValues{{"driver.profile", "naive"},
                                                      {"fleet.buses", "1"},
                                                      {"cab.widthM", "2"},
                                                      {"trace.everyS", "1"},
                                                      {"stops.preferNamedStreet", "false"}}) {
            QVERIFY2(!fleetRunsTheSame(*before, *with(key, value)), key.c_str());
        }
        QVERIFY(vehiclesDriveTheSame(*before, *with("stops.preferNamedStreet", "false")));
    }
};

QTEST_GUILESS_MAIN(EditingRulesTest)
#include "editing_rules_test.moc"
