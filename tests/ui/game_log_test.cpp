// A game's log in the window: following it as it grows, lining it up, calibrating to it, and its comfort.
#include "app/editor/workspaces/review/review_workspace.h"
#include "core/fleet/simulation.h"
#include "core/run/trace_csv.h"
#include "core/runtime/base/angles.h"
#include "tests/support/paths.h"
#include "tests/ui/designer.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>

using namespace kerbside;
using namespace kerbside::editor;
using namespace kerbside::test;

namespace {

const QByteArray header = "t,vehicle,x,y,z,yaw,speed,state\n";

/// In the hamlet's frame: a taxi that drives east along High Street at 2 m/s.
QByteArray rows(int fromS, int toS, const QString& name = "taxi", double heightM = 0)
{
    QByteArray log;
    for (int tick = 10 * fromS; tick < 10 * toS; ++tick) {
        log += QString("%1,%2,%3,-140,%4,0,2,riding\n")
                   .arg(tick / 10.0)
                   .arg(name)
                   .arg(1000 + 20 * tick)
                   .arg(100 * heightM)
                   .toUtf8();
    }
    return log;
}

void append(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::Append));
    file.write(bytes);
}

} // namespace

class GameLogTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Designer> designer;

    ReviewWorkspace& review() { return designer->editor().workspace<ReviewWorkspace>(); }
    Playhead& playhead() { return designer->playhead(); }
    const RunReport& report() { return review().reviewed().first->report; }
    const FleetFrame& frame() { return designer->editor().scene()->frame(); }
    bool reaches(double t)
    {
        return QTest::qWaitFor([&] { return std::abs(frame().t - t) < 1e-3; }, patienceMs);
    }

    /// Ten minutes of the sample town, by a game's driver with a slow turn and a probe that touches the road.
    void dropGameLog(const std::function<void(Sample&)>& change)
    {
        designer->startWith(Document::samplePaths().front());
        const Project project{.settings = {{"driver.profile", "waypoint"},
                                           {"driver.turnRateDegPerS", "45"},
                                           {"driver.probeClear", "off"},
                                           {"trace.everyS", "0.2"}}};
        const std::shared_ptr<const Bake> town = bake(designer->bake().source, project);
        Simulation game(town, {.cabs = 20});
        while (game.time() < 600) {
            game.step();
        }
        std::vector<Sample> samples = game.takeSamples();
        std::ranges::for_each(samples, change);
        const std::string log =
            std::string(traceHeader) +
            traceRows(samples, town->level->frame, game.names(), vehicleTypes(town->settings));
        designer->drop(designer->write("game.csv", QByteArray::fromStdString(log)));
    }

private slots:
    void init() { designer = std::make_unique<Designer>(); }
    void cleanup() { designer.reset(); }

    void aGrowingLogIsFollowedScrubbedAndRejoined()
    {
        designer->startWithHamlet();
        const QString path = designer->write("game.csv", header + rows(0, 5));
        designer->drop(path);
        QVERIFY(!designer->sees("goLive"));

        append(path, rows(5, 10) + "10,taxi,30");
        QVERIFY(reaches(9.9));
        QVERIFY(playhead().keepsUp());
        QCOMPARE(designer->reads("tally"), "Live game");
        append(path, "00,-140,0,0,2,riding\n" + rows(11, 14, "taxi", -2));
        QVERIFY(reaches(13.9));
        QCOMPARE(report().fleet.samples, 131U);
        QCOMPARE(report().incidents.size(), 1U);

        designer->click("incidentsRow0");
        QVERIFY(!playhead().playing());
        append(path, rows(14, 20));
        QTRY_VERIFY_WITH_TIMEOUT(playhead().whole().toT > 19.8, patienceMs);
        QCOMPARE(playhead().t(), 11.0);
        QCOMPARE(designer->reads("incidentTitle"), "Fall");
        designer->click("goLive");
        QVERIFY(reaches(19.9));
        QTRY_COMPARE_WITH_TIMEOUT(designer->reads("logState"), "The game has gone quiet", patienceMs);

        designer->click("mapTab");
        designer->click("reviewTab");
        append(path, rows(20, 22));
        QVERIFY(reaches(21.9));
    }

    void aRestartedGameAndAReplacedFileStartAfresh()
    {
        designer->startWithHamlet();
        const QString path = designer->write("game.csv", header);
        designer->drop(path);
        QVERIFY(designer->sees("firstError"));
        append(path, rows(0, 20, "taxi", -2));
        QVERIFY(reaches(19.9));
        QVERIFY(!designer->sees("firstError"));
        QCOMPARE(report().incidents.size(), 1U);

        // The game crashed in mid-line, and its next run adds to the same file.
        append(path, "20,tax" + header + rows(0, 3));
        QVERIFY(reaches(2.9));
        QCOMPARE(report().incidents.size(), 0U);

        QVERIFY(QFile::rename(path, path + ".old"));
        designer->write("game.csv", header + rows(0, 40, "other"));
        QVERIFY(reaches(39.9));
        QCOMPARE(report().facts.names.size(), 1U);
        QCOMPARE(frame().nameOf(VehicleId(0)), "other");
    }

    void aLiveGodotGameIsFollowedToItsIncident()
    {
        if (!qEnvironmentVariableIsSet("GODOT4")) {
            QSKIP("Godot 4 is not installed");
        }
        designer->startWithHamlet();
        designer->editor().document()->apply("Read Godot's axes", [](Project& project, const Bake&) {
            project.settings["log.frame"] = "godot";
        });
        const QDir folder = QFileInfo(designer->write("project.godot", "config_version=5\n")).dir();
        QVERIFY(QFile::copy(sourcePath("tests/ui/live_game.gd"), folder.filePath("game.gd")));
        const QString log = designer->write("godot.log", "");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", folder.filePath("home"));
        QProcess game;
        game.setProcessEnvironment(environment);
        game.setStandardOutputFile(QProcess::nullDevice());
        game.start(qEnvironmentVariable("GODOT4"),
                   {"--headless", "--path", folder.path(), "--log-file", log, "--script", "game.gd"});
        const auto endGame = qScopeGuard([&] {
            designer->write("stop", "");
            game.waitForFinished(patienceMs);
        });

        review().open(QUrl::fromLocalFile(log));
        QTRY_VERIFY_WITH_TIMEOUT(playhead().keepsUp() && frame().t > 2, patienceMs);
        designer->press(Qt::Key_F5);
        QCOMPARE(report().incidents.size(), 0U);
        const double plantedT = playhead().whole().toT;
        designer->write("fall", "");
        QTRY_COMPARE_WITH_TIMEOUT(review().lists()->incidents()->count(), 1, patienceMs);
        QCOMPARE(game.state(), QProcess::Running);
        QCOMPARE(report().incidents.front().kind, "fall");
        QVERIFY(report().incidents.front().t > plantedT);
        QTRY_VERIFY_WITH_TIMEOUT(designer->reads("perspectiveCaption").contains("below its lane"),
                                 patienceMs);
        designer->click("incidentsRow0");
        QCOMPARE(playhead().t(), report().incidents.front().t);
    }

    void aLogOffTheRoadsIsLinedUpOnlyWhenAsked()
    {
        dropGameLog([](Sample& sample) {
            sample.pos = atHeight(sample.pos.xy().left() + Vec2{9000, 0}, sample.pos.z);
            sample.heading += pi / 2;
        });
        QVERIFY(review().live());
        CHECK_CONTAINS(designer->reads("firstError:text").toStdString(), "turned 90° clockwise");
        designer->click("firstError:align");
        QVERIFY(report().fleet.lane.medianM < 0.05);
        CHECK_CONTAINS(designer->reads("firstAlignment:text").toStdString(), "The log was lined up");
        QVERIFY(!designer->sees("firstAlignment:align"));
        designer->press(QKeySequence::Undo);
        QVERIFY(designer->sees("firstError:align"));
    }

    void oneClickTakesACalibrationIntoTheProject()
    {
        dropGameLog([](Sample&) {});
        designer->click("logTab");
        designer->click("calibrate");
        QCOMPARE(designer->shows("finding:Obstacle probe", "value"), "Faulty");
        designer->pointAway();
        designer->photograph("calibrate.png");
        designer->click("adoptDriver");
        const DriverSettings& driver = designer->bake().settings.driver;
        QCOMPARE(driver.profile, DriverProfile::Waypoint);
        QCOMPARE(driver.probeClear, DriverFix::Off);
        CHECK_NEAR(driver.turnRateDegPerS, 45.0, 4.5);
        QCOMPARE(designer->reads("adoptDriver"), "In the project");

        designer->click("firstRun:close");
        designer->editor().fleet()->setCabs(20);
        designer->editor().fleet()->skipTo(600);
        designer->waitUntilSettled();
        QVERIFY(std::ranges::count(report().incidents, "stall", &Incident::kind) > 0);
    }

    void aBumpIsChartedAndMarkedOnTheMap()
    {
        designer->startWithHamlet();
        designer->drop(designer->write("game.csv", header + rows(0, 30)));
        QCOMPARE(designer->reads("first:Bumps"), "0");
        QByteArray bumpy = header + rows(0, 30);
        bumpy.replace("\n20,taxi,5000,-140,0,", "\n20,taxi,5000,-140,45,");
        designer->drop(designer->write("bumpy.csv", bumpy));
        QCOMPARE(designer->reads("first:Bumps"), "1");
        designer->click("showComfort");
        designer->click("comfortMap");
        // Up 0.45 m and down again, half a second either side: 3.6 m/s².
        designer->pointAt({51, 1.4});
        QCOMPARE(designer->reads("hoverText"), "Bump of 3.6 m/s² in taxi, at 0:20.5");
        designer->clickAt({51, 1.4});
        QCOMPARE(designer->reads("reading:Jolts against comfort limit"), "120%");
    }
};

QTEST_MAIN(GameLogTest)
#include "game_log_test.moc"
