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
    for (std::size_t told = 0; fleet.time() < 3599.99; told = fleet.signalChanges().size()) {
        fleet.step();
        review.addSignals(std::span(fleet.signalChanges()).subspan(told));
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

    void aFleetWorksAnHourAmongOtherTraffic_data()
    {
        QTest::addColumn<int>("cabs");
        QTest::addColumn<QString>("cars");
        QTest::newRow("osm/uk_newport_centre.osm.pbf") << 100 << "200";
        QTest::newRow("osm/us_new_york_les.osm.pbf") << 50 << "150";
    }

    void aFleetWorksAnHourAmongOtherTraffic()
    {
        SKIP_WITHOUT_REAL_LEVELS();
        QFETCH(int, cabs);
        QFETCH(QString, cars);
        const auto town =
            bakeFile(realLevelPath(QTest::currentDataTag()), {{"traffic.cars", cars.toStdString()}});
        Simulation fleet(town, {.cabs = static_cast<std::size_t>(cabs)});
        const Review review = reviewOfHour(fleet, town);
        QCOMPARE(std::ssize(fleet.rides()), 6 * cabs);
        const auto isEarlyAndOpen = [](const Ride& ride) {
            return ride.requestedAt < 2400 && !ride.completedAt;
        };
        QVERIFY(std::ranges::count_if(fleet.rides(), isEarlyAndOpen) <= 4 * cabs / 20);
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
