// Stops at the far kerb of a one-way street.
#include "core/base/input_error.h"
#include "core/editing/fixes.h"
#include "core/editing/kerb_moves.h"
#include "core/editing/road_editing.h"
#include "core/editing/stop_editing.h"
#include "core/export/json_parts.h"
#include "core/fleet/simulation.h"
#include "tests/core/review_scene.h"
#include "tests/support/checks.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// Broadway runs east along y = 0, one-way, 8 m wide with two lanes. Driving on the left, its lane is at y =
/// 2 and its far kerb at y = -4. A two-way road leads back, too far north to walk to.
Town broadway()
{
    Town town;
    Road& road = town.oneWay({{0, 0}, {400, 0}}, "Broadway");
    road.widthM = 8;
    road.lanesForward = 2;
    town.road({{400, 0}, {400, 200}, {0, 200}, {0, 0}}, "Ring Road");
    town.door("south", {200, -10});
    town.door("north", {150, 10});
    return town;
}

Town eitherSide()
{
    Town town = broadway();
    town.set("stops.oneWayEitherSide", "true");
    return town;
}

std::optional<Stop> southStop(const Town& town)
{
    return verdictOf(*town.baked(), "south").stop;
}

} // namespace

class FarKerbTest : public QObject {
    Q_OBJECT

private slots:
    void theFarKerbIsUsedOnlyWhereAllowed()
    {
        QVERIFY(!southStop(broadway()));
        const Stop stop = southStop(eitherSide()).value();
        QVERIFY(stop.farKerb);
        CHECK_NEAR(stop.kerb.xy(), (Vec2{200, -4}), 1e-3);
        CHECK_NEAR(stop.pos.xy(), (Vec2{200, -3}), 1e-3);
        CHECK_NEAR(stop.signedNudgeM(), -5.0, 1e-3);
        CHECK_NEAR(stop.walkM, 6.0, 1e-3);
        QVERIFY(!verdictOf(*eitherSide().baked(), "north").stop->farKerb);
    }

    void drivingOnTheRightSwapsTheKerbs()
    {
        Town town = eitherSide();
        town.set("rules.driveOn", "right");
        QVERIFY(!southStop(town)->farKerb);
        CHECK_NEAR(verdictOf(*town.baked(), "north").stop->pos.y, 3.0, 1e-3);
        QVERIFY(verdictOf(*town.baked(), "north").stop->farKerb);
    }

    void aTwoWayRoadHasNoFarKerb()
    {
        Town town = eitherSide();
        const auto baked = town.baked();
        const LanePoint onRing = laneAt(*baked, {200, 201}, east);
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 pinStop(town.project, *baked, PlaceId(0), onRing, true, KerbSide::Far));
    }

    void aRoadsOwnChoiceBeatsTheSetting()
    {
        Town strict = broadway();
        changeRoad(strict.project, *strict.baked(), {RoadId(0)}, {.eitherKerb = true});
        QVERIFY(southStop(strict).value().farKerb);
        QCOMPARE(describeEdit(strict.project.edits.at(0)), "Broadway given stops on either side");
        Town loose = eitherSide();
        changeRoad(loose.project, *loose.baked(), {RoadId(0)}, {.eitherKerb = false});
        QVERIFY(!southStop(loose));
    }

    void pinsRanksAndNudgesKeepToTheFarKerb()
    {
        Town town = eitherSide();
        nudgeStop(town.project, *town.baked(), PlaceId(0), 5);
        addStand(town.project, *town.baked(), StandKind::Rank, laneAt(*town.baked(), {100, 2}, east),
                 KerbSide::Far);
        const auto baked = town.baked();
        QVERIFY(verdictOf(*baked, "south").pinned);
        CHECK_NEAR(southStop(town)->kerb.xy(), (Vec2{205, -4}), 0.02);
        CHECK_NEAR(baked->stops->stands.at(0).stop.kerb.xy(), (Vec2{100, -4}), 0.02);
        town.set("stops.oneWayEitherSide", "false");
        QCOMPARE(problemsWith(*town.baked(), "orphaned-edit").size(), 2U);
    }

    void noStoppingIsPaintedOnOneKerbOnly()
    {
        Town town = eitherSide();
        const auto baked = town.baked();
        const LanePoint at = southStop(town)->lanePoint;
        paintNoStopping(town.project, *baked, at.edge, at.alongM - 60, at.alongM + 10, KerbSide::Far);
        CHECK_NEAR(southStop(town)->kerb.x, 214, 2);
        CHECK_NEAR(verdictOf(*town.baked(), "north").stop->kerb.x, 150.0, 1e-3);
        eraseNoStopping(town.project, *baked, at.edge, 0, 400, KerbSide::Near);
        QCOMPARE(town.project.edits.size(), 1U);
        eraseNoStopping(town.project, *baked, at.edge, 0, 400, KerbSide::Far);
        QVERIFY(town.project.edits.empty());
    }

    void eitherSideIsOfferedForAnUnservedDoor()
    {
        const Town town = broadway();
        const auto baked = town.baked();
        const std::vector<Fix> fixes = fixesFor(*baked, problemsWith(*baked, "unserved").at(0));
        QCOMPARE(fixes.at(0).label, "Allow either side of this street");
        for (std::size_t i = 0; i < 2; ++i) {
            Town fixed = town;
            fixes[i].make(fixed.project);
            QCOMPARE(fixed.baked()->stops->served, 2U);
        }
    }

    void manyDisplacedDoorsAreOneNoteWithTheSettingAsItsFix()
    {
        Town town = broadway();
        QVERIFY(problemsWith(*town.baked(), "far-kerb").empty());
        for (int door = 0; door < 11; ++door) {
            town.door(std::to_string(door), {30.0 + door * 10, -10});
        }
        const auto baked = town.baked();
        const Problem note = problemsWith(*baked, "far-kerb").at(0);
        CHECK_CONTAINS(note.message, "12 of 13 doors");
        town.fix("far-kerb");
        const auto fixed = town.baked();
        QVERIFY(problemsWith(*fixed, "far-kerb").empty());
        QCOMPARE(fixed->stops->served, 13U);
    }

    void theNudgeIsWrittenSignedForReadersThatKnowOneKerb()
    {
        JsonWriter json(Frame::Metres, 0);
        writeVerdictMembers(json.beginObject(), *eitherSide().baked(), PlaceId(0));
        std::string text = json.end().finish();
        std::erase(text, ' ');
        CHECK_CONTAINS(text, R"("nudgeM":-5,"walkM":6,"farKerb":true)");
    }

    void anIdleCabAtTheFarKerbHasNotStalled()
    {
        const auto standing = [](const Town& town, double offsetM) {
            Scene scene{town.baked()};
            scene.stand({200, 2}, east, RideState::Idle, offsetM);
            return scene.found(60);
        };
        QCOMPARE(standing(eitherSide(), -5), "");
        QCOMPARE(standing(eitherSide(), -1), "stall");
        QCOMPARE(standing(broadway(), -5), "stall");
    }

    void aFleetParksAtTheFarKerbWithoutTouching()
    {
        Town town = eitherSide();
        for (int door = 0; door < 8; ++door) {
            town.door(std::to_string(door), {20.0 + door * 47, door % 2 == 0 ? -10.0 : 10.0});
        }
        town.set("fleet.requestsPerCabHour", "30");
        const auto baked = town.baked();
        Simulation simulation(baked, {8, 1});
        while (simulation.time() < 900) {
            simulation.step();
        }
        const std::vector<Sample> samples = simulation.takeSamples();
        QVERIFY(std::ranges::any_of(samples, [](const Sample& sample) {
            return sample.state == RideState::Waiting && std::abs(sample.pos.y + 3) < 0.3;
        }));
        QVERIFY(simulation.ridesCompleted() > 10);
        Review review(baked);
        review.add(samples);
        review.finish();
        QVERIFY(review.incidents().empty());
    }
};

QTEST_APPLESS_MAIN(FarKerbTest)
#include "far_kerb_test.moc"
