// Running the stress test from the Fleet workspace, and replaying a failure.
#include "app/editor/workspaces/fleet/fleet_workspace.h"
#include "app/editor/workspaces/fleet/stress_bench.h"
#include "tests/ui/designer.h"

#include <QQuickWindow>

using namespace kerbside;
using namespace kerbside::editor;
using namespace kerbside::test;

class StressTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Designer> designer;

    StressBench& bench() { return *designer->editor().workspace<FleetWorkspace>().stress(); }

    void set(const SettingValues& settings)
    {
        designer->editor().document()->apply(
            "Set", [&](Project& project, const Bake&) { project.settings = settings; });
        designer->waitUntilSettled();
    }

    void runTest()
    {
        designer->click("runStress");
        designer->waitUntilSettled();
    }

    /// Where the first edge's failures are marked: 10 m along it.
    Vec2 firstMark() { return designer->bake().graph->edges[EdgeId(0)].lane.at(10).pos.xy(); }

    bool isMarked(Vec2 spot)
    {
        const QRgb colour = designer->colourAt(spot);
        return qRed(colour) > 200 && qBlue(colour) < 100;
    }

private slots:
    void init()
    {
        designer = std::make_unique<Designer>();
        designer->startWithHamlet();
        set({{"driver.profile", "waypoint"}, {"driver.advance", "off"}});
        designer->editor().workspace<FleetWorkspace>().bringToFront();
        designer->click("stressTab");
    }

    void cleanup() { designer.reset(); }

    void failuresAreListedAndDrawnUntilTheDriverIsMended()
    {
        QVERIFY(!isMarked(firstMark()));
        runTest();
        const int failed = bench().failures()->count();
        QCOMPARE(designer->reads("stress:Runs"), QString::number(7 * designer->bake().graph->edges.size()));
        QCOMPARE(designer->reads("stress:Failed"), QString::number(failed));
        QVERIFY(designer->shows("stressFailuresRow0", "title").startsWith("Orbit on "));
        QVERIFY(isMarked(firstMark()));
        designer->click("ridesTab");
        QVERIFY(!isMarked(firstMark()));
        designer->click("stressTab");

        set({{"driver.profile", "waypoint"}, {"driver.advance", "off"}, {"fare.base", "999"}});
        QCOMPARE(bench().failures()->count(), failed);
        set({{"driver.profile", "waypoint"}});
        QVERIFY(designer->shows("stressFailures", "emptyText").contains("has changed"));
        QVERIFY(!isMarked(firstMark()));
        runTest();
        QCOMPARE(designer->reads("stress:Failed"), QString("0, was %1").arg(failed));
        QVERIFY(designer->shows("stressFailures", "emptyText").endsWith("runs passed."));
    }

    void aClickOnTheMapOrInTheListReplaysAFailure()
    {
        runTest();
        const double wholeTown = designer->view().pxPerM;
        designer->pointAt(firstMark());
        QVERIFY(designer->reads("hoverText").endsWith("Click to replay"));
        designer->clickAt(firstMark());
        designer->waitUntilSettled();
        QCOMPARE(bench().chosen(), 0);
        QVERIFY(designer->reads("stressStory").contains("circled"));
        QTRY_VERIFY_WITH_TIMEOUT(designer->view().pxPerM > wholeTown, patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(designer->playhead().t() > 0, patienceMs);

        designer->click("stressFailuresRow1");
        designer->waitUntilSettled();
        QCOMPARE(bench().chosen(), 1);
        designer->click("stressTime");
        QVERIFY(!designer->playhead().playing());
        QVERIFY(std::abs(designer->playhead().t() / bench().replayed()->span().toT - 0.5) < 0.05);
        const QImage halfWay = designer->looks();
        if (const QString folder = qEnvironmentVariable("KERBSIDE_SCREENSHOTS"); !folder.isEmpty()) {
            QVERIFY(designer->looks().save(folder + "/stress.png"));
        }
        designer->click("stressPlay");
        QVERIFY(designer->playhead().playing());
        designer->playhead().seek(0);
        QVERIFY(designer->looks() != halfWay);

        designer->press(Qt::Key_Space);
        QVERIFY(!designer->playhead().playing());
        QCOMPARE(designer->editor().fleet()->frame().t, 0.0);
        designer->click("closeStressReplay");
        QVERIFY(designer->playhead().live());
    }

    void aRunCanBeCalledOffAndLeavesNothing()
    {
        bench().start();
        QVERIFY(designer->sees("stressProgress"));
        QCOMPARE(designer->reads("runStress"), "Cancel");
        bench().cancel();
        designer->waitUntilSettled();
        QVERIFY(!designer->sees("stressProgress"));
        QCOMPARE(bench().failures()->count(), 0);
    }
};

QTEST_MAIN(StressTest)
#include "stress_test.moc"
