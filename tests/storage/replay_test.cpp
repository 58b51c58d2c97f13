// Finding a moment in a recording.
#include "app/storage/run/replay.h"
#include "core/base/units.h"
#include "tests/storage/eastbound.h"
#include "tests/support/checks.h"

using namespace kerbside;
using namespace kerbside::test;

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void vehiclesComeAndGoAtTheirOwnRates()
    {
        // The first chunk ends before 60 s, and the second vehicle is away from 4 s to 58 s.
        const Recording run = eastbound({{0, 8, 16, 55, 63}, {2, 4, 58, 61}});
        QCOMPARE(run.chunks.size(), 2U);
        Replay replay;
        QCOMPARE(replay.at(run, 1).size(), 1U);
        QCOMPARE(replay.at(run, 3).size(), 2U);
        QCOMPARE(replay.at(run, 6).size(), 1U);
        QCOMPARE(replay.at(run, 30).size(), 0U);
        QCOMPARE(replay.at(run, 59.5).size(), 2U);
        for (const Sample& sample : replay.at(run, 59.5)) {
            CHECK_NEAR(sample.pos.x, 595.0, 1e-9);
        }
        QCOMPARE(replay.track(run, VehicleId(1), {3, 61}).size(), 3U);
    }

    void aTurnGoesTheShortWayAndAJumpIsNotDriven()
    {
        CHECK_NEAR(sampleBetween({.t = 0, .heading = 3}, {.t = 1, .heading = -3}, 0.5).heading, pi, 1e-9);
        CHECK_NEAR(sampleBetween({.t = 0}, {.t = 1, .pos = {500, 0, 0}}, 0.5).pos.x, 0.0, 0);
    }
};

QTEST_GUILESS_MAIN(ReplayTest)
#include "replay_test.moc"
