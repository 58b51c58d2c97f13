// The sample circuit, and a fleet lapping it.
#include "core/fleet/simulation.h"
#include "core/review/review.h"
#include "importers/import.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/town.h"

#include <map>

using namespace kerbside;
using namespace kerbside::test;

class CircuitTest : public QObject {
    Q_OBJECT

private slots:
    void theFleetLapsItByBothRoadsWithoutAnIncident()
    {
        const std::string path = sourcePath("packaging/samples/circuit.level.json").toStdString();
        const auto baked = bake(std::make_shared<Level>(importLevel({path})));
        QVERIFY(baked->problems.empty());

        Simulation fleet(baked, {.cabs = 10});
        Review review(baked);
        fleet.step();
        Table<VehicleId, double> laps(10);
        std::map<std::string, int> steps;
        while (fleet.time() < 600) {
            fleet.step();
            review.add(fleet.takeSamples());
            for (const VehicleId cab : laps.ids()) {
                const double now = fleet.laps(cab).value();
                // Progress never goes back, and never jumps, whichever road is taken.
                QVERIFY2(laps[cab] == 0 || (now >= laps[cab] - 1e-3 && now < laps[cab] + 0.005),
                         qPrintable(shown(now)));
                laps[cab] = now;
                ++steps[roadOf(*baked, fleet.cab(cab).edge)];
            }
        }
        review.finish();
        QVERIFY(review.incidents().empty());
        // A lap is about 1.9 km, at over 20 m/s.
        QVERIFY(*std::ranges::min_element(laps) > 6);
        QVERIFY(steps["quarry-cut"] > 5000 && steps["hill-loop"] > 5000);
    }
};

QTEST_GUILESS_MAIN(CircuitTest)
#include "circuit_test.moc"
