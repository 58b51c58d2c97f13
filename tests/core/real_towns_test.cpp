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

Review reviewOfHour(Simulation& fleet, const std::shared_ptr<const Bake>& town)
{
    Review review(town);
    while (fleet.time() < 3599.99) {
        fleet.step();
        review.add(fleet.takeSamples());
    }
    review.finish();
    return review;
}

std::string firstIncident(const Review& review)
{
    return review.incidents().empty() ? "" : review.incidents()[0].message;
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
        QCOMPARE(firstIncident(review), "");
    }

    void aHundredCabsWorkTheCentreOfNewport()
    {
        SKIP_WITHOUT_REAL_LEVELS();
        const auto town = bakeFile(realLevelPath("osm/uk_newport_centre.osm.pbf"));
        Simulation fleet(town, {.cabs = 100});
        const Review review = reviewOfHour(fleet, town);
        QCOMPARE(fleet.rides().size(), 600U);
        QVERIFY(fleet.ridesCompleted() >= 540);
        QVERIFY(review.laneError().maxM <= 2);
        QCOMPARE(firstIncident(review), "");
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
        for (const auto& [cabs, seed] : {std::pair(10U, 1U), std::pair(10U, 2U), std::pair(50U, 3U)}) {
            Simulation fleet(town, {cabs, seed});
            const Review review = reviewOfHour(fleet, town);
            QCOMPARE(fleet.rides().size(), 6 * cabs);
            QVERIFY(fleet.ridesCompleted() * 10 >= fleet.rides().size() * 9);
            const LaneErrorFigures error = review.laneError();
            QVERIFY(error.medianM <= 0.1 && error.p99M <= 0.6 && error.maxM <= 1);
            QCOMPARE(firstIncident(review), "");
        }
    }
};

QTEST_GUILESS_MAIN(RealTownsTest)
#include "real_towns_test.moc"
