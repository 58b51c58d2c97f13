// Real maps, which have every awkward junction that a tidy test town lacks.
#include "core/fleet/simulation.h"
#include "core/review/review.h"
#include "importers/import.h"
#include "tests/support/checks.h"
#include "tests/support/graph_rules.h"
#include "tests/support/paths.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

std::shared_ptr<const Bake> bakeFile(const QString& path, const SettingValues& settings = {})
{
    return bake(std::make_shared<const Level>(importLevel({path.toStdString()})), {settings});
}

} // namespace

class RealTownsTest : public QObject {
    Q_OBJECT

private slots:
    void everyMapBakesAndIsDriven_data()
    {
        QTest::addColumn<QString>("driveOn");
        for (const char* name : {"uk_bristol_terraces.osm", "uk_leeds.osm", "uk_london_fitzrovia.osm",
                                 "uk_newport_centre.osm.pbf"}) {
            QTest::newRow(name) << "left";
        }
        QTest::newRow("us_new_york_les.osm.pbf") << "right";
    }

    void everyMapBakesAndIsDriven()
    {
        SKIP_WITHOUT_REAL_LEVELS();
        QFETCH(QString, driveOn);
        const auto town = bakeFile(realLevelPath(QString("osm/") + QTest::currentDataTag()),
                                   {{"rules.driveOn", driveOn.toStdString()}});
        QCOMPARE(brokenRule(*town), "");

        Simulation fleet(town, {.cabs = 10});
        Review review(town);
        while (fleet.time() < 1800) {
            fleet.step();
            review.add(fleet.takeSamples());
        }
        QVERIFY(fleet.ridesCompleted() >= 20);
        CHECK_NEAR(review.laneError().maxM, 0.0, 1.0);
    }

    void nearlyAllOfNewportIsServed()
    {
        SKIP_WITHOUT_REAL_LEVELS();
        const auto town = bakeFile(realLevelPath("osm/uk_newport.osm.pbf"));
        QCOMPARE(brokenRule(*town), "");
        QVERIFY(town->addressCount() > 21'000);
        QVERIFY(town->stops->served * 100 >= town->addressCount() * 95);
        QVERIFY(!town->routing->table);
    }

    void theSampleTownIsDrivenWithinItsLanes()
    {
        const auto town = bakeFile(sourcePath("packaging/samples/town.level.json"));
        QCOMPARE(brokenRule(*town), "");
        Simulation fleet(town, {.cabs = 10});
        Review review(town);
        while (fleet.time() < 3599.99) {
            fleet.step();
            review.add(fleet.takeSamples());
        }
        QCOMPARE(fleet.rides().size(), 60U);
        QVERIFY(fleet.ridesCompleted() >= 52);
        QVERIFY(review.laneError().medianM <= 0.1 && review.laneError().p99M <= 0.6 &&
                review.laneError().maxM <= 1);
    }
};

QTEST_GUILESS_MAIN(RealTownsTest)
#include "real_towns_test.moc"
