// The Review workspace: opening, scrubbing, comparing and saving runs, and rewinding the live fleet.
#include "app/editor/workspaces/review/review_workspace.h"
#include "core/fleet/simulation.h"
#include "tests/ui/designer.h"

#include <QDir>
#include <QQuickItem>
#include <QQuickWindow>

using namespace kerbside;
using namespace kerbside::editor;
using namespace kerbside::test;

namespace {

/// Of High Street's eastbound lane in the hamlet, where cabs keep left.
constexpr double laneY = 1.4;

/// In the hamlet's frame, for 40 s. One taxi drives east from x = 10 m at 2 m/s, and strays north of its lane
/// from 20 s to 25 s. Another waits by the kerb further on, from 10 s.
QByteArray gameLog(double strayM, const QByteArray& header = "t,vehicle,x,y,z,yaw,speed,state")
{
    QByteArray log = header + "\n";
    for (int tick = 0; tick <= 400; ++tick) {
        const double t = tick / 10.0;
        const double y = laneY + strayM * std::clamp(std::min(t - 19, 26 - t), 0.0, 1.0);
        log +=
            QString("%1,<b>taxi</b>,%2,%3,0,0,2,riding\n").arg(t).arg(1000 + 200 * t).arg(-100 * y).toUtf8();
        if (t >= 10) {
            log += QString("%1,van,14000,%2,0,0,0,waiting\n").arg(t).arg(-100 * laneY).toUtf8();
        }
    }
    return log;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Designer> designer;

    ReviewWorkspace& workspace() { return designer->editor().workspace<ReviewWorkspace>(); }
    Playhead& playhead() { return *workspace().playhead(); }
    Scene& scene() { return *designer->editor().scene(); }
    LiveFleet& fleet() { return *designer->editor().fleet(); }
    Vec2 firstCab() { return scene().frame().cabs[VehicleId(0)].pos.xy(); }

    /// On the ruler, above its markers.
    QPoint pixelAt(double t, double y = 6)
    {
        const QQuickItem& ruler = designer->control("ruler");
        return ruler.mapToScene({std::min(playhead().placeOf(t) * ruler.width(), ruler.width() - 1), y})
            .toPoint();
    }

    void scrubTo(double t) { designer->drag(pixelAt(playhead().timeAt(0.5)), pixelAt(t)); }
    void dropLog(double strayM) { designer->drop(designer->write("game.csv", gameLog(strayM))); }

    void runTo(double t)
    {
        fleet().skipTo(t);
        designer->waitUntilSettled();
    }

    /// Returns its path.
    QString save(const QString& item, const QString& name)
    {
        const QString path = QFileInfo(designer->write("here", "")).dir().filePath(name);
        designer->click("saveFromRun");
        designer->click("menuItem:" + item);
        designer->enter("savePath", path);
        return path;
    }

private slots:
    void init()
    {
        designer = std::make_unique<Designer>();
        designer->startWithHamlet();
    }

    void cleanup() { designer.reset(); }

    void aDroppedLogIsScrubbed()
    {
        dropLog(0);
        QVERIFY(workspace().inFront());
        QCOMPARE(designer->reads("firstRun:title"), "game.csv");
        QCOMPARE(designer->reads("first:Incidents"), "0");
        QCOMPARE(scene().frame().cabs.size(), 1U);
        scrubTo(30);
        CHECK_NEAR(playhead().t(), 30.0, 0.05);
        CHECK_NEAR(firstCab(), (Vec2{70, laneY}), 0.1);
        QCOMPARE(designer->colourAt(firstCab()), style::cab(RideState::Riding).rgb);
        QCOMPARE(scene().frame().cabs.size(), 2U);
        QVERIFY(designer->pixelsOf("timeline", style::cab(RideState::Waiting).rgb) > 1000);
        designer->press(Qt::Key_Home);
        designer->press(Qt::Key_Period);
        QCOMPARE(designer->reads("clock"), "0:00.1");
        CHECK_NEAR(firstCab(), (Vec2{10.2, laneY}), 1e-3);
    }

    void itPlaysBothWaysAndLoops()
    {
        dropLog(0);
        designer->choose("speed", "100×");
        designer->press(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(playhead().direction(), 0, patienceMs);
        QCOMPARE(playhead().t(), 40.0);
        designer->click("playBack");
        QTRY_COMPARE_WITH_TIMEOUT(playhead().direction(), 0, patienceMs);
        QCOMPARE(playhead().t(), 0.0);
        QCOMPARE(fleet().frame().t, 0.0);

        QTest::mousePress(&designer->window(), Qt::LeftButton, Qt::ShiftModifier, pixelAt(20));
        QTest::mouseMove(&designer->window(), pixelAt(10));
        QTest::mouseRelease(&designer->window(), Qt::LeftButton, Qt::ShiftModifier, pixelAt(10));
        QVERIFY(designer->sees("loopRange"));
        std::vector<double> times;
        const QObject listener;
        connect(&playhead(), &Playhead::moved, &listener, [&] { times.push_back(playhead().t()); });
        designer->click("play");
        QTRY_VERIFY_WITH_TIMEOUT(times.size() > 20, patienceMs);
        designer->click("play");
        QVERIFY(!std::ranges::is_sorted(times));
        QVERIFY(std::ranges::min(times) > 9.9 && std::ranges::max(times) < 20.1);
    }

    void anIncidentIsJumpedToAndFollowed()
    {
        dropLog(4);
        designer->click("incidentsRow0");
        QCOMPARE(designer->reads("incidentTitle"), "Off lane");
        QVERIFY(!designer->reads("incidentCause").isEmpty() && !designer->reads("incidentFix").isEmpty());
        QCOMPARE(designer->reads("chosenVehicle"), "<b>taxi</b>");
        // It is 3 m out three quarters of the way through its swerve.
        QCOMPARE(designer->reads("clock"), "0:19.8");
        scrubTo(22);
        CHECK_NEAR(designer->view().centre, (Vec2{54, laneY + 4}), 0.1);
        CHECK_NEAR(workspace().whereabouts()->reading.believed.xy(), (Vec2{54, laneY}), 0.1);
        QVERIFY(designer->pixelsOf("map", style::stop.rgb) > 100);
        QCOMPARE(designer->reads("vehicle:Lane error"), "4.000 m");
        QCOMPARE(designer->reads("reading:Lane error"), "4.000 m");
        QCOMPARE(designer->reads("reading:Speed against limit"), "4.5 mph");

        designer->click("map");
        designer->press(Qt::Key_Escape);
        QCOMPARE(designer->reads("charted"), "Whole fleet");
        designer->drag(pixelAt(19.8, 24), pixelAt(19.8, 24));
        QVERIFY(scene().following());
        designer->press(Qt::Key_Home);
        designer->press(Qt::Key_PageDown);
        QCOMPARE(designer->reads("clock"), "0:19.8");
    }

    void aNaiveFleetsIncidentsAreListedByKind()
    {
        designer->startWith(Document::samplePaths().front());
        designer->editor().town()->settings()->set("driver.profile", "naive");
        designer->waitUntilSettled();
        runTo(600);
        designer->click("reviewTab");
        const int all = workspace().lists()->incidents()->count();
        designer->choose("incidentKind", "Orbit");
        QCOMPARE(designer->reads("first:Orbit").toInt(), workspace().lists()->incidents()->count());
        QVERIFY(workspace().lists()->incidents()->count() < all);
        designer->click("incidentsRow0");
        QCOMPARE(designer->reads("incidentTitle"), "Orbit");
        QVERIFY(!playhead().live());
    }

    void theHeatMapAndTheWorstEdgeAgree()
    {
        dropLog(4);
        designer->pointAway();
        QCOMPARE(designer->colourAt({30, -2.2}),
                 workspace().mapContent().roadShades.value()->bands[StretchId(0)].front().colour.rgb);
        QVERIFY(designer->colourAt({30, -2.2}) != designer->colourAt({120, -2.2}));
        designer->click("heatMap");
        QCOMPARE(designer->colourAt({30, -2.2}), style::road(RoadClass::Residential).rgb);
        designer->click("edgesTab");
        QCOMPARE(designer->shows("worstEdgesRow0", "title"), "High Street");
        QCOMPARE(designer->shows("worstEdgesRow0", "value"), "4.000 m");
        designer->click("worstEdgesRow0");
        QCOMPARE(designer->reads("vehicle:Lane error"), "4.000 m");
    }

    void theChartsZoomTogether()
    {
        dropLog(4);
        designer->click("showHeight");
        scrubTo(22);
        const QImage before = designer->looks();
        designer->click("zoomTime");
        CHECK_NEAR(playhead().view().fromT, 11.0, 0.05);
        CHECK_NEAR(playhead().view().toT, 31.0, 0.05);
        for (const QString name : {"Lane error", "Speed against limit", "Height above lane"}) {
            const QQuickItem& chart = designer->control("chart:" + name);
            const QRect area = chart.mapRectToScene(chart.boundingRect()).toRect();
            QVERIFY(designer->looks().copy(area) != before.copy(area));
        }
        designer->click("fitTime");
        QCOMPARE(playhead().view().seconds(), 40.0);
    }

    void twoRunsAreCompared()
    {
        dropLog(0);
        const auto* dialog = designer->window().findChild<QObject*>("runDialog");
        designer->click("secondRun:open");
        QTRY_VERIFY_WITH_TIMEOUT(dialog->property("visible").toBool(), patienceMs);
        designer->typePath(designer->write("before.csv", gameLog(4)));
        QCOMPARE(designer->reads("secondRun:title"), "before.csv");
        QCOMPARE(designer->reads("first:Worst lane error"), "0.000 m");
        QCOMPARE(designer->reads("second:Worst lane error"), "4.000 m");
        QCOMPARE(designer->reads("first:Off lane"), "0");
        QCOMPARE(designer->reads("second:Off lane"), "1");
        scrubTo(22);
        CHECK_NEAR(workspace().ghosts()[VehicleId(0)].pos.xy(), (firstCab() + Vec2{0, 4}), 1e-3);
        const Vec2 ghost = firstCab() + Vec2{0, 4.3};
        const QRgb withGhost = designer->colourAt(ghost);
        designer->click("secondRun:close");
        QVERIFY(designer->colourAt(ghost) != withGhost);
        QVERIFY(!designer->sees("second:Incidents"));
    }

    void aLogIsReadAgainOnceItsColumnsAreMapped()
    {
        workspace().open(
            QUrl::fromLocalFile(designer->write("own.csv", gameLog(0, "t,vehicle,a,b,c,yaw,speed,state"))));
        designer->waitUntilSettled();
        CHECK_CONTAINS(designer->reads("firstError:text").toStdString(), "own.csv");
        designer->click("firstError:settings");
        designer->enter("logSettings:log.columns:field", "a=x; b=y; c=z");
        QVERIFY(!designer->sees("firstError"));
        CHECK_NEAR(firstCab(), (Vec2{10, laneY}), 1e-3);
    }

    void theLiveFleetIsRewoundAndGoesOn()
    {
        fleet().setCabs(2);
        designer->waitUntilSettled();
        runTo(30);
        const Vec2 then = firstCab();
        runTo(100);
        const Vec2 now = firstCab();
        designer->click("reviewTab");
        QVERIFY(playhead().live());
        designer->click("play");
        scrubTo(30);
        QVERIFY(!designer->playhead().playing());
        playhead().seek(30);
        designer->waitUntilSettled();
        CHECK_NEAR(firstCab(), then, 2e-3);
        designer->click("toEnd");
        QVERIFY(firstCab() == fleet().frame().cabs[VehicleId(0)].pos.xy() && firstCab() != then &&
                now != then);
        QVERIFY(fleet().frame().t >= 100);
        designer->click("restart");
        QVERIFY(!workspace().hasRun());
    }

    void anotherWorkspaceShowsTheLiveFleetAndTheReviewKeepsItsPlace()
    {
        fleet().setCabs(2);
        runTo(60);
        const Vec2 now = firstCab();
        designer->click("reviewTab");
        playhead().seek(20);
        designer->click("mapTab");
        QVERIFY(playhead().live() && firstCab() == now);
        designer->click("reviewTab");
        QCOMPARE(designer->reads("clock"), "0:20.0");

        dropLog(4);
        designer->click("incidentsRow0");
        designer->press(Qt::Key_S);
        QVERIFY(!workspace().inFront() && firstCab() == now && !scene().vehicle());
        QCOMPARE(designer->colourAt({48, -2.2}), style::road(RoadClass::Residential).rgb);
        designer->click("reviewTab");
        QCOMPARE(designer->reads("clock"), "0:19.8");
        QCOMPARE(designer->reads("incidentTitle"), "Off lane");
        QVERIFY(scene().following());
    }

    void theMapChoosesAndPansButNeverEdits()
    {
        dropLog(0);
        designer->clickAt({50, 6});
        designer->press(QKeySequence("Ctrl+A"));
        QVERIFY(scene().selection().all().empty());
        designer->pointAt(firstCab());
        QCOMPARE(designer->reads("hoverText"), "<b>taxi</b>");
        designer->clickAt(firstCab());
        QCOMPARE(designer->reads("chosenVehicle"), "<b>taxi</b>");
        const QPoint crown = designer->pixelOf({50, 6});
        designer->drag(crown, crown + QPoint(40, 30));
        QCOMPARE(designer->pixelOf({50, 6}), crown + QPoint(40, 30));
        QCOMPARE(designer->reads("chosenVehicle"), "<b>taxi</b>");
    }

    void aSavedRunOutlivesItsLevel()
    {
        fleet().setCabs(2);
        designer->waitUntilSettled();
        runTo(90);
        const Vec2 last = firstCab();
        designer->click("reviewTab");
        const QString path = save("Run file…", "live.kerbrun");
        QCOMPARE(designer->reads("savedNote"), "Saved live.kerbrun");
        designer->drop(path);
        QCOMPARE(designer->reads("firstRun:title"), "live.kerbrun");
        QVERIFY(!designer->sees("firstDifferences"));

        designer->startWith(Document::samplePaths().front());
        CHECK_CONTAINS(designer->reads("firstDifferences:text").toStdString(), "other roads");
        designer->press(Qt::Key_End);
        CHECK_NEAR(firstCab(), last, 2e-3);
        QCOMPARE(scene().town()->level().roads.size(), 3U);
        QVERIFY(designer->view().area().size().x < 700);

        QCOMPARE(designer->reads("first:Incidents"), "0");
        designer->click("limitsTab");
        designer->enter("limits:review.offLaneM:field", "0.01");
        designer->enter("limits:review.offLaneS:field", "0");
        QVERIFY(workspace().lists()->incidents()->count() > 0);
        QCOMPARE(designer->reads("clock"), "1:30.0");
    }

    void aBadFileLeavesTheRunThatIsOpen()
    {
        dropLog(0);
        designer->drop(designer->write("broken.kerbrun", "SQLite format 3"));
        CHECK_CONTAINS(designer->reads("firstError:text").toStdString(),
                       "broken.kerbrun: it is not a Kerbside run");
        QCOMPARE(designer->reads("firstRun:title"), "game.csv");
        workspace().open(QUrl::fromLocalFile(designer->write("other.csv", gameLog(4))));
        QVERIFY(designer->sees("firstRun:cancel"));
        workspace().first()->job()->cancel();
        designer->waitUntilSettled();
        QCOMPARE(designer->reads("firstRun:title"), "game.csv");
    }

    void theReportTheChartsAndTheDataAreSaved()
    {
        dropLog(4);
        CHECK_CONTAINS(contentsOf(save("HTML report…", "report.html")).toStdString(), "&#60;b&#62;taxi");
        QCOMPARE(QImage(save("Charts as PNG…", "charts.png")).width(), 2200);
        CHECK_CONTAINS(contentsOf(save("Incidents as CSV…", "incidents.csv")).toStdString(),
                       "\"off-lane\",\"<b>taxi</b>\",19.8,");
        QCOMPARE(contentsOf(save("Samples as CSV…", "samples.csv")).count('\n'), 1 + 401 + 301);
        const QString taken = designer->write("taken.csv", "mine");
        save("Rides as CSV…", "taken.csv");
        QCOMPARE(designer->reads("saveAs"), "Replace");
        QCOMPARE(contentsOf(taken), "mine");
    }

    void aLongLiveRunForgetsItsOldestSamples()
    {
        const auto town = designer->editor().document()->town()->bake;
        Simulation simulation(town, {.cabs = 2});
        LiveRecorder recorder(town, simulation.names(), {}, 20'000);
        while (simulation.time() < 1200) {
            simulation.step();
            recorder.add(simulation.takeSamples());
        }
        const ShownRunPtr run = recorder.runSoFar(factsOf(simulation, "Live"));
        QVERIFY(run->recording.span().fromT > 0);
        QCOMPARE(run->report.span.fromT, 0.0);
        CHECK_CONTAINS(run->recording.facts.notes.at(0), "were forgotten");
    }
};

QTEST_MAIN(ReviewTest)
#include "review_test.moc"
