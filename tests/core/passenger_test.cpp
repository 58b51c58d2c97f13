// The review of what a passenger would notice: jolts, bodies that pass through things, and a queue's stall.
#include "core/report/causes.h"
#include "core/report/provenance.h"
#include "core/review/comfort.h"
#include "tests/core/review_scene.h"
#include "tests/support/checks.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// Ten seconds at 10 Hz, by limits of 3 m/s² for braking, 3.5 sideways and 3 upwards.
ComfortMeter ride(const std::function<void(Sample&, double)>& move, RideState state = RideState::Riding)
{
    ComfortMeter meter({.harshBrakingMps2 = 3, .lurchMps2 = 3.5, .bumpMps2 = 3}, true);
    for (int tick = 0; tick <= 100; ++tick) {
        Sample sample{.t = tick / 10.0, .vehicle = VehicleId(0), .speedMps = 10, .state = state};
        move(sample, sample.t);
        meter.add(sample);
    }
    return meter;
}

/// A cab drives east along y = 1.4, or beside that lane, past whatever `build` puts up.
Scene drivePast(const std::function<void(Level&)>& build, double besideM = 0)
{
    Town town;
    town.road({{0, 0, 0}, {1000, 0, 0}}, "Long Street");
    build(town.level);
    Scene scene{town.baked()};
    scene.drive({50, 1.4 + besideM}, east, 8);
    return scene;
}

Area house(double southY)
{
    return {.outline = {{100, southY}, {110, southY}, {110, 12}, {100, 12}}, .heightM = 6};
}

} // namespace

class PassengerTest : public QObject {
    Q_OBJECT

private slots:
    void eachJoltIsOneSpellAtItsWorst()
    {
        const auto braking = [](double mps2) {
            return [mps2](Sample& sample, double t) {
                sample.speedMps = std::clamp(10 - mps2 * (t - 4), 0.0, 10.0);
            };
        };
        QVERIFY(ride(braking(2.9)).jolts().empty());
        QVERIFY(ride(braking(5), RideState::Idle).jolts().empty());
        const Jolt stop = ride(braking(5)).jolts().at(0);
        QCOMPARE(stop.kind, JoltKind::HarshBraking);
        CHECK_NEAR(stop.mps2, 5.0, 1e-6);
        QCOMPARE(ride(braking(5)).jolts().size(), 1U);

        // 10 m/s at 0.4 radians a second is 4 m/s² sideways.
        const ComfortMeter bend = ride([](Sample& sample, double t) { sample.heading = wrapAngle(0.4 * t); });
        QCOMPARE(bend.count(JoltKind::Lurch), 1U);
        CHECK_NEAR(bend.jolts().at(0).mps2, 4.0, 1e-6);

        QVERIFY(ride([](Sample& sample, double t) { sample.pos.z = 2 * t; }).jolts().empty());
        QCOMPARE(ride([](Sample& sample, double t) { sample.pos.z = t > 5 ? 1 : 0; }).count(JoltKind::Bump),
                 1U);
    }

    void aBodyThroughABuildingIsACollision()
    {
        // The body reaches 2.3 m north, and may be 0.25 m into a wall.
        QCOMPARE(drivePast([](Level& level) { level.areas.push_back(house(2.1)); }).found(20), "");
        const Incident clipped = drivePast([](Level& level) { level.areas.push_back(house(1.9)); }).only(20);
        QCOMPARE(clipped.kind, "collision");
        CHECK_NEAR(clipped.size, 14.0, 1.7);
        CHECK_CONTAINS(clipped.cause, "The building stands on the line");
        const Incident strayed =
            drivePast([](Level& level) { level.areas.push_back(house(4)); }, 2.5).only(20);
        CHECK_CONTAINS(strayed.cause, "It left its lane");
    }

    void onAGeographicMapOnlyAStrayCollidesWithABuilding()
    {
        const auto mapped = [](Level& level) {
            level.origin = GeoOrigin{51.5, -3};
            level.areas.push_back(house(-5));
        };
        QCOMPARE(drivePast(mapped).found(20), "");
        QCOMPARE(drivePast(mapped, 2.5).only(20).kind, "collision");
    }

    void whatAVehiclePassesUnderOrOverIsNoCollision()
    {
        QCOMPARE(
            drivePast([](Level& level) { level.areas.emplace_back(house(0)).overhead = true; }).found(20),
            "");
        QCOMPARE(drivePast([](Level& level) { level.areas.emplace_back(house(0)).groundZ = -7; }).found(20),
                 "");
        const auto post = [](double y, double z, double heightM) {
            return [=](Level& level) { level.obstacles.push_back({"post", {100, y, z}, 0.5, heightM}); };
        };
        QCOMPARE(drivePast(post(2.4, 0, 5)).found(20), "collision");
        QCOMPARE(drivePast(post(2.6, 0, 5)).found(20), "");
        QCOMPARE(drivePast(post(1.4, -6, 6)).found(20), "");
        QCOMPARE(drivePast(post(1.4, 2, 1)).found(20), "");
    }

    void aCabFarBackInAQueueHasSomethingAhead()
    {
        Scene scene = street();
        scene.stand({300, 1.4}, east, RideState::Waiting);
        scene.stand({270, 1.4}, east);
        QCOMPARE(scene.only(40).message,
                 "cab-2 stands for 40 s on Long Street, with cab-1 standing further ahead.");
    }

    void incidentsAreGroupedByCause()
    {
        const std::vector<Incident> incidents{
            {.kind = "stall", .vehicle = VehicleId(0), .size = 90, .cause = "Probe"},
            {.kind = "off-lane", .vehicle = VehicleId(1), .size = 8, .cause = "Circle"},
            {.kind = "orbit", .vehicle = VehicleId(1), .size = 2, .cause = "Circle"},
            {.kind = "orbit", .vehicle = VehicleId(2), .size = 5, .cause = "Circle"}};
        const std::vector<Cause> causes = causesOf(incidents);
        QCOMPARE(causes.size(), 2U);
        QCOMPARE(countsByKind(causes[0].incidents), "1 off-lane, 2 orbit");
        QCOMPARE(causes[0].worst, &incidents[3]);
        QCOMPARE(causes[0].vehicleCount(), 2U);
    }

    void aCommandsWordsStayText()
    {
        QCOMPARE(shellWord("towns/a.kerbside"), "towns/a.kerbside");
        QCOMPARE(shellWord("my town; ls"), "\"my town; ls\"");
        QCOMPARE(shellWord("it's $(ls)"), "'it'\\''s $(ls)'");
    }
};

QTEST_GUILESS_MAIN(PassengerTest)
#include "passenger_test.moc"
