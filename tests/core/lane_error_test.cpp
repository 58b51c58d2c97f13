// How far a vehicle is from its lane, and the figures that are made of that.
#include "core/bake.h"
#include "core/base/units.h"
#include "tests/core/review_scene.h"
#include "tests/support/checks.h"

#include <QTest>

using namespace kerbside;
using namespace kerbside::test;

class LaneErrorTest : public QObject {
    Q_OBJECT

private slots:
    void laneErrorIsMeasuredFromTheBelievedLaneAndItsOffset()
    {
        const Scene scene = street();
        LaneGauge gauge(*scene.bake->graph);
        Sample sample = scene.at({100, 1.4}, east);
        sample.vehicle = VehicleId(0);
        sample.pos = {101, -1.4, 7};
        const LaneReading across = gauge.read(sample);
        CHECK_NEAR(across.errorM, 2.8, 1e-6);
        CHECK_NEAR(across.believed, (Vec3{101, 1.4, 0}), 1e-6);
        CHECK_NEAR(across.limitMps, fromMph(20), 1e-5);
        sample.pos = {20, 1.7, 0};
        sample.offsetM = 0.4;
        CHECK_NEAR(gauge.read(sample).errorM, 0.1, 1e-6);
    }

    void aCabOnItsLaneIsStillBetweenWaypoints()
    {
        Scene scene = street();
        scene.drive({50, 1.4}, east, 7.7);
        const ReviewFigures figures = scene.reviewed(100).fleetFigures();
        const std::vector<Waypoint>& points =
            scene.bake->graph->edges[scene.at({50, 1.4}, east).edge].lane.waypoints;
        const double spacingM = points[20].alongM - points[19].alongM;
        CHECK_NEAR(figures.lane.maxM, 0, 1e-6);
        CHECK_NEAR(figures.waypoint.maxM, spacingM / 2, 0.02);
        CHECK_NEAR(figures.waypoint.meanM, spacingM / 4, 0.02);
        CHECK_NEAR(figures.drivenM, 770, 1);
    }

    void aSampleThatNamesNoTurnIsMeasuredFromTheTurnThatItIsIn()
    {
        const Scene scene = crossroads();
        const Graph& graph = *scene.bake->graph;
        for (const Turn& turn : graph.turns) {
            const Sample sample{
                .vehicle = VehicleId(0), .pos = turn.lane.at(turn.lane.lengthM() / 3).pos, .edge = turn.to};
            CHECK_NEAR(LaneGauge(graph).read(sample).errorM, 0, 1e-5);
        }
    }

    void aLaneThatCrossesItselfIsFollowedThroughTheCrossing()
    {
        Town town;
        town.oneWay({{0, 0, 0}, {200, 0, 0}, {200, 100, 3}, {100, 100, 6}, {100, -100, 6}});
        Scene scene{town.baked()};
        scene.drive({50, 0.8}, east, 1);
        QCOMPARE(scene.found(100), "");
    }

    void quantilesComeFromEveryError()
    {
        LaneErrorTally tally;
        for (int i = 1; i <= 1000; ++i) {
            tally.add(i * 0.002);
        }
        CHECK_NEAR(tally.figures().medianM, 1.0, 0.002);
        CHECK_NEAR(tally.figures().p99M, 1.98, 0.004);
        CHECK_NEAR(tally.figures().meanM, 1.001, 1e-9);
        QCOMPARE(tally.figures().maxM, 2.0);
    }

    void eachVehicleAndEdgeHasItsOwnFigures()
    {
        Scene scene = lapse([](Sample& sample) { sample.pos.y = 5.4; });
        scene.drive({900, -1.4}, -east, 8, [](Sample& sample, double) { sample.pos.y = -1.65; });
        const Review review = scene.reviewed(30);
        const auto vehicles = review.vehicleFigures();
        CHECK_NEAR(vehicles[VehicleId(0)].lane.maxM, 4, 1e-6);
        CHECK_NEAR(vehicles[VehicleId(1)].lane.medianM, 0.25, 0.008);
        QCOMPARE(vehicles[VehicleId(0)].incidents, 1U);
        QCOMPARE(vehicles[VehicleId(1)].incidents, 0U);
        const ReviewFigures eastbound = review.edgeFigures()[scene.at({50, 1.4}, east).edge];
        QCOMPARE(eastbound.samples, 301U);
        QCOMPARE(eastbound.worstVehicle, VehicleId(0));
        CHECK_NEAR(review.laneErrorBySecond().at(11).meanM, (4 + 0.25) / 2, 1e-6);
    }
};

QTEST_GUILESS_MAIN(LaneErrorTest)
#include "lane_error_test.moc"
