// The stress test: who passes it, who fails it and how, and that a replay is the run that failed.
#include "core/stress/stress.h"

#include "core/base/parallel.h"
#include "importers/import.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/town.h"

#include <QTest>

#include <algorithm>

using namespace kerbside;
using namespace kerbside::test;

namespace {

constexpr std::size_t clean = 0;
constexpr std::size_t thrownLeft = 4;

std::shared_ptr<const Bake> sampleTown(const SettingValues& settings)
{
    return bake(std::make_shared<const Level>(
                    importLevel({sourcePath("packaging/samples/town.level.json").toStdString()})),
                {.settings = settings});
}

/// Two edges, each 200 m less the room to turn round in.
Town street(const SettingValues& settings = {})
{
    Town town;
    town.road({{0, 0, 4}, {200, 0, 4}});
    town.project.settings = settings;
    town.project.settings.emplace("driver.profile", "waypoint");
    return town;
}

std::size_t count(const StressReport& report, std::string_view kind)
{
    return static_cast<std::size_t>(std::ranges::count(report.failures, kind, &StressFailure::kind));
}

std::string firstFailure(const StressReport& report)
{
    if (report.failures.empty()) {
        return {};
    }
    const StressFailure& failure = report.failures.front();
    return "edge " + std::to_string(failure.edge.index()) + ", " +
           std::string(stressEntries.at(failure.entry).name) + ": " + failure.message;
}

} // namespace

class StressTest : public QObject {
    Q_OBJECT

private slots:
    void theFixedFollowerFailsNoneOnTheSampleTown()
    {
        const auto town = sampleTown({{"driver.profile", "waypoint"}});
        const StressReport report = stress(*town);
        QCOMPARE(report.runs, 7 * town->graph->edges.size());
        QCOMPARE(firstFailure(report), "");
    }

    void theCarefulDriverFailsNoneOnTheSampleTown() { QCOMPARE(firstFailure(stress(*sampleTown({}))), ""); }

    void withoutTheAdvanceFixItPassesCleanStartsAndOrbitsFromBadOnes()
    {
        const auto town = sampleTown({{"driver.profile", "waypoint"}, {"driver.advance", "off"}});
        const StressReport report = stress(*town);
        QCOMPARE(std::ranges::count(report.failures, clean, &StressFailure::entry), 0);
        QVERIFY(count(report, "orbit") > town->graph->edges.size() / 2);
    }

    void eachWayOfFailingIsToldApart()
    {
        QCOMPARE(firstFailure(stress(*street().baked())), "");
        QVERIFY(count(stress(*street({{"driver.advance", "ungated"}}).baked()), "skip") >= 2);
        QCOMPARE(count(stress(*street({{"probe.radiusM", "1.3"}}).baked()), "stall"), 14U);

        // At 7 degrees a second, the 75 that it must turn through take over 10 s.
        const StressReport slow = stress(*street({{"driver.turnRateDegPerS", "7"}}).baked());
        QVERIFY(slow.failures.size() >= 8 && count(slow, "off-lane") > 0);
        QCOMPARE(std::ranges::count(slow.failures, clean, &StressFailure::entry), 0);

        Town raised = street({{"driver.groundOnRoute", "off"}});
        for (RoadPoint& point : raised.level.roads[RoadId(0)].points) {
            point.dropM = 4;
        }
        QVERIFY(count(stress(*raised.baked()), "fall") >= 4);

        // Believing in edge 0, it leaves a second street for the first.
        Town two = street({{"driver.startEdge", "off"}});
        two.road({{0, 300, 4}, {200, 300, 4}});
        const StressReport lost = stress(*two.baked());
        for (const EdgeId edge : {EdgeId(0), EdgeId(2), EdgeId(3)}) {
            QCOMPARE(std::ranges::count(lost.failures, edge, &StressFailure::edge),
                     edge.index() == 0 ? 0 : 7);
        }
    }

    void aStartStaysOnTheDeckBesideADrop()
    {
        const auto startY = [](const Town& town) {
            const auto baked = town.baked();
            const EdgeId eastbound = laneAt(*baked, {100, 1.4}, {1, 0}).edge;
            return replayStress(*baked, eastbound, thrownLeft).samples.front().pos.y;
        };
        Town town = street();
        QVERIFY(std::abs(startY(town) - (1.4 + 3)) < 0.01);
        for (RoadPoint& point : town.level.roads[RoadId(0)].points) {
            point.dropM = 4;
        }
        QVERIFY(std::abs(startY(town) - (2.8 - 0.9)) < 0.01);
    }

    void roadThatLeadsNowhereIsDrivenToItsEnd()
    {
        for (const char* profile : {"waypoint", "careful"}) {
            Town town = street({{"driver.profile", profile}});
            town.oneWay({{100, 0, 4}, {100, 80, 4}});
            town.oneWay({{0, 200, 4}, {80, 200, 4}});
            QCOMPARE(firstFailure(stress(*town.baked())), "");
        }
    }

    void theThreadCountChangesNothingAndAReplayIsTheSameRun()
    {
        Town town = gridTown(3);
        town.project.settings = {{"driver.profile", "waypoint"}, {"driver.advance", "off"}};
        const auto baked = town.baked();
        std::array<StressReport, 2> reports;
        withThreads(1, [&] { reports[0] = stress(*baked); });
        withThreads(4, [&] { reports[1] = stress(*baked); });
        QVERIFY(!reports[0].failures.empty());
        QVERIFY(std::ranges::equal(reports[0].failures, reports[1].failures, {}, &StressFailure::pos,
                                   &StressFailure::pos));

        const StressFailure& failure = reports[0].failures.back();
        const std::vector<Sample> samples = replayStress(*baked, failure.edge, failure.entry).samples;
        const auto moment = std::ranges::find(samples, failure.t, &Sample::t);
        QVERIFY(moment != samples.end() && moment->pos == failure.pos);
    }

    void itReportsProgressAndCanBeCalledOff()
    {
        double reached = 0;
        const Progress progress{[&reached](std::string_view, double fraction) { reached = fraction; },
                                [&reached] { return reached > 0.3; }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, stress(*gridTown(4).baked(), progress));
        QVERIFY(reached > 0.3 && reached < 1);
    }
};

QTEST_GUILESS_MAIN(StressTest)
#include "stress_test.moc"
