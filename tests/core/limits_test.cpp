// Levels that would cause far more work than their size suggests.
#include "core/base/input_error.h"
#include "core/base/units.h"
#include "core/fleet/simulation.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <QTest>

#include <atomic>

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// Each road gives the junction in the middle two arms.
Town star(int roads)
{
    Town town;
    for (int i = 0; i < roads; ++i) {
        const Vec2 end = direction(pi * i / roads) * 300;
        town.road({atHeight(-end, 0), atHeight(end, 0)});
    }
    return town;
}

std::string refusalOf(const Town& town)
{
    try {
        town.baked();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no refusal";
}

double drivenInTenSecondsM(const std::shared_ptr<const Bake>& bake)
{
    Simulation fleet(bake, {.cabs = 2});
    const Vec3 start = fleet.cab(VehicleId(0)).pos;
    while (fleet.time() < 10) {
        fleet.step();
    }
    return planDistance(start, fleet.cab(VehicleId(0)).pos);
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void cabsTurnBackAtAJunctionWithTooManyArms()
    {
        const auto bake = star(50).baked();
        const std::vector<Problem> crowded = problemsWith(*bake, "crowded-junction");
        QCOMPARE(crowded.size(), 1U);
        CHECK_CONTAINS(crowded[0].message, "has 100 arms, and the limit is 40");
        CHECK_NEAR(crowded[0].pos.value(), Vec3(), 0.1);
        for (const Turn& turn : bake->graph->turns) {
            QVERIFY(turn.to == bake->graph->edges[turn.from].opposite);
        }
        QVERIFY(drivenInTenSecondsM(bake) > 1);
    }

    void aJunctionAtTheLimitHasItsTurns()
    {
        const auto bake = star(20).baked();
        QVERIFY(problemsWith(*bake, "crowded-junction").empty());
        for (const Edge& edge : bake->graph->edges) {
            QCOMPARE(edge.reach, Reach::Served);
        }
    }

    void aRoadOfThousandsOfKilometresIsRefused()
    {
        Town town;
        town.road({{-2e6, 0, 0}, {2e6, 0, 0}}, "Long Lane");
        CHECK_CONTAINS(refusalOf(town),
                       "Long Lane: it runs 4000 km without a junction, and the limit is 250 km");
    }

    void aRoadJustUnderTheLimitIsDriven()
    {
        Town town;
        town.road({{0, 0, 0}, {249'000, 0, 0}});
        QVERIFY(drivenInTenSecondsM(town.baked()) > 20);
    }

    void aThousandCopiesOfARoadAreRefused()
    {
        Town town;
        for (int i = 0; i < 1000; ++i) {
            town.road({{0, 0, 0}, {300, 0, 0}});
        }
        CHECK_CONTAINS(refusalOf(town), "1000 roads meet at one of its ends, and the limit is 200");
    }

    void millionsOfCrossingsAreRefused()
    {
        Town town;
        for (int i = 0; i < 1500; ++i) {
            town.road({{0, 2.0 * i, 0}, {3000, 2.0 * i, 0}});
            town.road({{2.0 * i, 0, 0}, {2.0 * i, 3000, 0}});
        }
        CHECK_CONTAINS(refusalOf(town), "more places than the limit of 1000000");
    }

    void theSearchForConflictsStopsSoonAfterItIsCancelled()
    {
        const auto bake = star(20).baked();
        // Well past the asks that come before the search itself, which asks once for every few metres of
        // lane.
        constexpr int cancelledAt = 15'000;
        std::atomic<int> asks = 0;
        const Progress progress{.isCancelled = [&asks] { return ++asks >= cancelledAt; }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, conflictsOf(*bake, progress));
        QVERIFY(asks < cancelledAt + 100);
    }
};

QTEST_APPLESS_MAIN(LimitsTest)
#include "limits_test.moc"
