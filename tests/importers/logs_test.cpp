// Reading games' logs, and matching their tracks to the roads.
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/export/graph_json.h"
#include "core/fleet/simulation.h"
#include "core/review/review.h"
#include "core/run/trace_csv.h"
#include "importers/logs/entry_store.h"
#include "importers/logs/game_log.h"
#include "tests/importers/files.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <QTest>
#include <fmt/core.h>

#include <algorithm>

using namespace kerbside;
using namespace kerbside::test;

namespace {

using Baked = std::shared_ptr<const Bake>;

/// 600 m east along y = 100, so that the eastbound lane, edge 0, is at y = 101.4.
Baked street(const SettingValues& settings = {}, Frame frame = Frame::Metres)
{
    Town town;
    town.road({{0, 100, 0}, {600, 100, 0}});
    town.door("1 The Street", {100, 110, 0});
    town.door("2 The Street", {200, 110, 0});
    town.level.frame = frame;
    town.level.origin = GeoOrigin{-3, 51.5};
    town.project.settings = settings;
    return town.baked();
}

struct Read {
    LogFacts facts;
    std::vector<Sample> samples;
    std::string notes;
    std::string kinds;
};

Read played(const GameLog& log, const Baked& bake)
{
    Read result{log.facts(), {}, joined(log.facts().notes, "\n")};
    Review review(bake, log.facts().names, log.facts().evidence);
    log.play([&](std::span<const Sample> chunk) {
        result.samples.insert(result.samples.end(), chunk.begin(), chunk.end());
        review.add(chunk);
    });
    review.finish();
    for (const Incident& incident : review.incidents()) {
        result.kinds += (result.kinds.empty() ? "" : " ") + incident.kind;
    }
    return result;
}

Read readLog(const std::string& text, const Baked& bake = street())
{
    return played(GameLog::fromText(text, "run.log", bake), bake);
}

std::string logRefusal(const std::string& text, const Baked& bake = street())
{
    try {
        readLog(text, bake);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

/// A cab at 8 m/s, twice a second, from where it is at the start.
std::string drive(Vec3 from, Vec3 forward, int seconds)
{
    std::string text = "t,vehicle,x,y,z\n";
    for (int tick = 0; tick <= 2 * seconds; ++tick) {
        const Vec3 pos = from + forward * (4.0 * tick);
        text += fmt::format("{},a,{},{},{}\n", tick / 2.0, pos.x, pos.y, pos.z);
    }
    return text;
}

std::vector<Sample> simulated(const Baked& bake, double seconds)
{
    Simulation simulation(bake, {.cabs = 4});
    while (simulation.time() < seconds) {
        simulation.step();
    }
    return simulation.takeSamples();
}

std::string traceOf(std::span<const Sample> samples, Frame frame = Frame::Metres)
{
    return std::string(traceHeader) + traceRows(samples, frame);
}

} // namespace

class LogsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLayoutGivesTheSameDrive_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("setting");
        const auto row = [](const char* name, const QString& text, const QString& setting = {}) {
            QTest::newRow(name) << text << setting;
        };
        row("trace", "t,vehicle,x,y,z,yaw,speed,edge,state,offset,quote,charge\n"
                     "1,a,100,101.4,0,0,8,0,idle,0,,\n1.5,a,104,101.4,0,0,8,0,idle,0,,");
        row("unordered", "x,y,z,vehicle,t\r\n104,101.4,0,a,1.5\r\n\r\n100,101.4,0,a,1\r\n");
        row("tabs", "Time\tCab\tPosX\tPosY\tNote\n1\ta\t100\t101.4\thello, you\n1.5\ta\t104\t101.4\n");
        row("semicolons", "A title\n\ntime;car;x;y;z\n1;\"a\";100;101,4;0\n1,5;a;104;101,4;0\n");
        row("units",
            "time_ms,id,X (cm),Y (cm),speed_kph\n1000,a,10000,10140,28.8\n1500,a,10400,10140,28.8\n");
        row("mapped", "Clock,Who,E,N,name\n1,a,100,101.4,x\n1.5,a,104,101.4,y\n",
            "log.columns=Clock=t;Who=vehicle;E=x;N=y");
        row("milliseconds", "t,vehicle,x,y\n1000,a,100,101.4\n1500,a,104,101.4\n", "log.timeUnit=ms");
        row("unreal frame", "t,vehicle,x,y,z,yaw\n1,a,10000,-10140,0,0\n1.5,a,10400,-10140,0,0\n",
            "log.frame=unreal");
        row("godot frame", "t,vehicle,x,z,yaw_rad\n1,a,100,-101.4,-1.570796\n1.5,a,104,-101.4,-1.570796\n",
            "log.frame=godot");
        row("compass", "t,vehicle,x,y,yaw\n1,a,100,101.4,90\n1.5,a,104,101.4,90\n", "log.yawUnit=compass");
        row("vectors", "t,vehicle,location\n1,a,\"(100, 101.4, 0)\"\n1.5,a,X=104 Y=101.4 Z=0\n");
        row("json", R"({"t": 1, "vehicle": "a", "pos": [100, 101.4, 0], "more": {"x": 7}})"
                    "\n"
                    R"({"event": "horn"})"
                    "\n"
                    R"({"vehicle": "a", "t": 1.5, "pos": {"x": 104, "y": 101.4, "z": 0}})");
        row("unreal log", "Log file open, 01/31/25 12:00:00\nLogInit: Build: 1,2,3,4,5\n"
                          "[2025.01.31-12.00.01:000][ 60]LogTemp: KERBSIDE 1,a,100,101.4,0\n"
                          "[2025.01.31-12.00.01:200][ 72]LogTemp: Warning: 1.2,b,0,0,0\n"
                          "[2025.01.31-12.00.01:500][ 90]LogBlueprintUserMessages: [BP_Cab_C_0] KERBSIDE "
                          "1.5,a,104,101.4,0\n");
        row("unmarked",
            "[12.00.00:000][ 0]LogTemp: Display: t,vehicle,x,y,z\n[12.00.01:000][ 1]LogTemp: Display: "
            "1,a,100,101.4,0\n"
            "LogAudio: 3 sounds, 2 playing\n[12.00.01:500][ 2]LogTemp: Display: 1.5,a,104,101.4,0\n");
        row("own marker", "LogTemp: CABS t,vehicle,x,y\nLogTemp: CABS 1,a,100,101.4\nLogTemp: "
                          "1,b,0,0\nLogTemp: CABS 1.5,a,104,101.4\n");
        row("set marker", "@@ 1,a,100,101.4,0\nhello\n@@ 1.5,a,104,101.4,0\n", "log.marker=@@");
        row("pairs", "LogCab: t=1 vehicle=a pos=X=100 Y=101.4 Z=0\nLogNet: Ping=20\nLogCab: t=1.5, "
                     "vehicle=\"a\", pos=(104, 101.4, 0)\n");
        row("godot log", "Godot Engine v4.2.stable\n"
                         R"({"t":1,"vehicle":"a","x":100,"y":101.4})"
                         "\nWARNING: {oops\n"
                         R"({"t":1.5,"vehicle":"a","x":104,"y":101.4})"
                         "\n");
        row("colours", "\x1b[1;33mKERBSIDE 1,a,100,101.4,0\x1b[0m\nKERBSIDE 1.5,a,104,101.4,0\n");
        row("spreadsheet",
            "t,vehicle,x,y,note\n1,a,100,101.4,\"two\nlines\"\n,,,,\n1.5,a,104,101.4,5\" nail\n");
        row("format text",
            "KERBSIDE t=1,vehicle=a,X=10,000,Y=-10,140.0\nKERBSIDE t=1.5 vehicle=a X=10,400 Y=-10,140\n",
            "log.frame=unreal");
        row("played twice", "KERBSIDE graphHash=1\nKERBSIDE 1,b,7,101.4,0\nKERBSIDE 9,b,70,101.4,0\n"
                            "KERBSIDE graphHash=1\nKERBSIDE 1,a,100,101.4,0\nKERBSIDE 1.5,a,104,101.4,0\n");
        row("cut off", "t,vehicle,x,y\n1,a,100,101.4\n1.5,a,104,101.4\n2,a,108,10");
        row("cut earlier", "t,vehicle,x,y\n1,a,100,101.4\n1.5,a,104,101.4\n2,a,1");
        row("not finite",
            "t,vehicle,x,y\n1,a,100,101.4\n1.2,a,-nan(ind),inf\n1.5,a,104,101.4\n1.5,a,104,101.4\n");
    }

    void everyLayoutGivesTheSameDrive()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, setting);
        SettingValues settings;
        if (!setting.isEmpty()) {
            settings[setting.section('=', 0, 0).toStdString()] = setting.section('=', 1).toStdString();
        }
        const Baked bake = street(settings);
        const Read log = readLog(text.toStdString(), bake);
        QCOMPARE(log.facts.names.size(), 1U);
        QCOMPARE(log.facts.names[VehicleId(0)], "a");
        QCOMPARE(log.samples.size(), 2U);
        for (const int i : {0, 1}) {
            const Sample& sample = log.samples.at(i);
            CHECK_NEAR(sample.t, 1 + i / 2.0, 1e-9);
            CHECK_NEAR(sample.pos, (Vec3{100.0 + 4 * i, 101.4, 0}), 1e-6);
            CHECK_NEAR(sample.heading, 0, 1e-5);
            CHECK_NEAR(sample.speedMps, 8, 1e-5);
            QCOMPARE(sample.edge, laneAt(*bake, {100, 101.4}, {1, 0}).edge);
        }
        const Folder folder;
        QVERIFY(looksLikeLog(folder.write("run", text.toStdString()), bake->settings.log));
    }

    void eachFormatGivesItsRide()
    {
        Town town;
        town.road({{-200, 0, 0}, {200, 0, 0}});
        for (const auto& [name, format] : {std::pair("logs/trace.csv", "table"),
                                           {"logs/fleet.jsonl", "JSON Lines"},
                                           {"logs/engine.log", "engine log"}}) {
            const GameLog log(fixturePath(name), town.baked());
            QCOMPARE(log.facts().format, format);
            QCOMPARE(log.facts().ridesCompleted, 1U);
            const Ride& ride = log.facts().rides[RideId(0)];
            QVERIFY(ride.quote == 1250 && ride.charge == 1275 && ride.completedAt == 2);
        }
    }

    void aLevelDoesNotLookLikeALog()
    {
        for (const char* name : {"doors.csv", "roads.csv", "map.geojson", "street.level.json", "street.t3d",
                                 "tee.xodr", "godot/town.tscn"}) {
            QVERIFY2(!looksLikeLog(fixturePath(name), street()->settings.log), name);
        }
    }

    void whatIsLeftOutIsNoted()
    {
        const std::string rows = "t,vehicle,x,y\n1,a,100,101.4\n";
        CHECK_CONTAINS(readLog(rows + "2,a,1").notes, "The last line, 3, is cut off");
        CHECK_CONTAINS(readLog(rows + "2,a,nan,0\n").notes, "1 row, from line 3");
        CHECK_CONTAINS(readLog(rows + "1,a,100,101.4\n").notes, "1 row with the same vehicle and time");
        CHECK_CONTAINS(readLog("KERBSIDE 1,a,100,101.4,0\nKERBSIDE 2,a,1x,0,0\n").notes,
                       R"(On line 2, "x" is "1x")");
    }

    void aBadLogIsRefusedWithItsPlaceAndCause()
    {
        const std::string rows = "t,vehicle,x,y,charge\n1,a,100,101.4,\n";
        QCOMPARE(logRefusal(rows + "2,a,ten,0,\n"),
                 R"(run.log: line 3: "x" is "ten", which is not a number)");
        QCOMPARE(logRefusal(rows + "2,,1,0,\n"), R"(run.log: line 3: "vehicle" is empty)");
        CHECK_CONTAINS(logRefusal(rows + "2,a,1,0,7.50\n"), "minor units");
        CHECK_CONTAINS(logRefusal(rows + "2,a,1,0,,7\n"), "no heading above it");
        CHECK_CONTAINS(logRefusal("t,x,y\n1,100,101.4\n"), "no column names the vehicle");
        CHECK_CONTAINS(logRefusal("when,who,e,n\n1,a,100,101.4\n"), "log.columns");
        CHECK_CONTAINS(logRefusal("t,vehicle,x,y\n"), "no samples");
        CHECK_CONTAINS(logRefusal(std::string("\x89PNG\0\0\0\1\2", 9)), "not text");
        CHECK_CONTAINS(logRefusal(rows, street({{"log.columns", "t=clock"}})), "not a kind of column");
    }

    void aLogInAnotherFrameOrUnitIsToldWhichFits()
    {
        const std::string centimetres = drive({5000, -10140, 0}, {100, 0, 0}, 40);
        const std::string metres = drive({50, 101.4, 0}, {1, 0, 0}, 40);
        CHECK_CONTAINS(logRefusal(centimetres), "it fits with log.frame=unreal");
        CHECK_CONTAINS(logRefusal(metres, street({}, Frame::Unreal)), "it fits with log.frame=metres");
        CHECK_CONTAINS(logRefusal(drive({50, 0, -101.4}, {1, 0, 0}, 40)), "it fits with log.frame=godot");
        CHECK_CONTAINS(logRefusal(drive({-3, 51.5009, 0}, {1e-5, 0, 0}, 40)),
                       "it fits with log.frame=degrees");
        const std::string distant = logRefusal(drive({90'000, 7000, 0}, {1, 0, 0}, 40));
        CHECK_CONTAINS(distant, "x 90000 to 90320 and y 7000 to 7000 m");
        CHECK_CONTAINS(distant, "frame, units");
        CHECK_CONTAINS(readLog(drive({50, 120, 0}, {1, 0, 0}, 40)).notes,
                       "Only 0% of the driving is on a road");
    }

    void anActorWhoseOriginIsItsMiddleIsNotClimbing()
    {
        const Read log = readLog(drive({50, 101.4, 0.9}, {1, 0, 0}, 40));
        CHECK_CONTAINS(log.notes, "0.90 m above the road");
        CHECK_NEAR(log.samples.back().pos.z, 0, 1e-9);
        QCOMPARE(readLog(drive({50, 101.4, 1.6}, {1, 0, 0}, 40)).kinds, "climb");
    }

    void sumoGivesTheFrontBumperInDegrees()
    {
        const std::string sumo = fixtureText("logs/fcd.xml");
        // At 51.5 degrees north, a degree is 69,440 m of longitude and 111,258 m of latitude.
        const Read log = readLog(sumo);
        QCOMPARE(log.facts.names[VehicleId(0)], "taxi & co");
        QCOMPARE(log.samples.size(), 2U);
        CHECK_NEAR(log.samples[1].pos, (Vec3{108 - 2.25, 101.4, 0}), 0.02);
        CHECK_NEAR(log.samples[1].heading, 0, 1e-6);
        CHECK_CONTAINS(log.notes, "1 row of people");
        const Read cut = readLog(sumo.substr(0, sumo.rfind("speed=")));
        QCOMPARE(cut.samples.size(), 1U);
        CHECK_CONTAINS(cut.notes, "cut off");
        CHECK_CONTAINS(logRefusal(replaced(sumo, "-2.9985599", "1204.5")), "--fcd-output.geo");
        CHECK_CONTAINS(logRefusal(replaced(sumo, "</timestep>", "</step>")), "line 6: this is not valid XML");
    }

    void ridesFollowFromStatesAndPayments()
    {
        const Baked bake = street();
        const Read log =
            readLog("t,vehicle,x,y,state,quote,charge\n"
                    "0,a,60,101.4,0,0,0\n5,a,70,101.4,ERideState::ToPickup,750,0\n10,a,100,101.8,waiting,,\n"
                    "15,a,100,101.8,riding,,\n30,a,200,101.8,arrived,,800\n31,a,200,101.8,arrived,,800\n"
                    "35,a,210,101.4,to-pickup,,\n10,bus,400,101.4,waiting,,\n15,bus,410,101.4,idle,,\n",
                    bake);
        QCOMPARE(log.facts.rides.size(), 2U);
        QCOMPARE(log.facts.ridesCompleted, 1U);
        const Ride& ride = log.facts.rides[RideId(0)];
        QVERIFY(ride.requestedAt == 5 && ride.pickedUpAt == 15 && ride.completedAt == 30);
        QVERIFY(ride.quote == 750 && ride.charge == 800);
        QVERIFY(ride.from == placeCalled(*bake, "1 The Street") &&
                ride.to == placeCalled(*bake, "2 The Street"));
        QCOMPARE(ride.travel.lengthM(), 100);
        QCOMPARE(log.kinds, "mischarge");
        QCOMPARE(readLog("t,vehicle,x,y,quote,charge\n1,a,100,101.4,,\n2,a,108,101.4,750,7").kinds, "");
    }

    void aTraceReadsBackAsItWasWrittenInEveryFrame()
    {
        for (const Frame frame : {Frame::Metres, Frame::Unreal, Frame::Godot, Frame::Unity}) {
            Town town = gridTown(3);
            town.level.frame = frame;
            const Baked bake = town.baked();
            const std::vector<Sample> samples = simulated(bake, 30);
            const Read log = readLog(traceOf(samples, frame), bake);
            QCOMPARE(log.notes, "");
            QCOMPARE(log.samples.size(), samples.size());
            for (std::size_t i = 0; i < samples.size(); ++i) {
                CHECK_NEAR(log.samples[i].pos, samples[i].pos, 1e-4);
                CHECK_NEAR(wrapAngle(log.samples[i].heading - samples[i].heading), 0, 1e-4);
                QVERIFY(log.samples[i].edge == samples[i].edge && log.samples[i].state == samples[i].state);
            }
        }
    }

    void aNameStaysOneCellOfATrace()
    {
        Table<VehicleId, std::string> names;
        names.add("a, \"b\"");
        const Sample sample{.vehicle = VehicleId(0), .pos = {100, 101.4, 0}, .edge = EdgeId(0)};
        const Read log = readLog(std::string(traceHeader) + traceRows({&sample, 1}, Frame::Metres, names));
        QCOMPARE(log.facts.names[VehicleId(0)], "a, \"b\"");
    }

    void edgesOfAnotherGraphAreMatchedByPosition()
    {
        const Baked bake = gridTown(4).baked();
        const std::vector<Sample> truth = simulated(bake, 200);
        std::vector<Sample> renumbered = truth;
        for (Sample& sample : renumbered) {
            sample.edge = EdgeId((sample.edge.index() + 6) % bake->graph->edges.size());
        }
        const Read unfit = readLog(traceOf(renumbered), bake);
        CHECK_CONTAINS(unfit.notes, "do not fit its tracks");
        QVERIFY(!unfit.facts.evidence.edges && unfit.kinds.find("off-lane") == std::string::npos);
        CHECK_CONTAINS(readLog("# graphHash=0123\n" + traceOf(truth), bake).notes,
                       R"(graphHash, "0123", is not)");

        // With this bake's hash the edges are what the cabs believed, however wrongly.
        const Read vouched =
            readLog("# graphHash=" + graphHash(*bake->graph) + "\n" + traceOf(renumbered), bake);
        QVERIFY(vouched.facts.evidence.edges);
        CHECK_CONTAINS(vouched.kinds, "off-lane");
    }

    void aTrackIsMatchedToTheEdgesThatWereDriven()
    {
        for (const std::uint64_t seed : {1, 2, 3}) {
            const Baked bake = randomTown(seed).baked();
            const std::vector<Sample> truth = simulated(bake, 300);
            const Read log = readLog(replaced(traceOf(truth), "yaw,speed,edge", "a,b,c"), bake);
            std::size_t right = 0;
            for (std::size_t i = 0; i < truth.size(); ++i) {
                right += log.samples.at(i).edge == truth[i].edge ? 1 : 0;
            }
            QVERIFY2(100 * right >= 99 * truth.size(),
                     qPrintable(QString("%1 of %2").arg(right).arg(truth.size())));
        }
    }

    void heightTellsADeckFromTheRoadBelowIt()
    {
        Town town;
        town.oneWay({{0, 0, 0}, {600, 0, 0}}, "low");
        town.oneWay({{0, 0.5, 7}, {600, 0.5, 7}}, "high");
        const Baked bake = town.baked();
        QCOMPARE(roadOf(*bake, readLog(drive({50, 0, 7}, {1, 0, 0}, 20), bake).samples.back().edge), "high");
        QCOMPARE(roadOf(*bake, readLog(drive({50, 0.5, 0}, {1, 0, 0}, 20), bake).samples.back().edge), "low");
        QCOMPARE(readLog(drive({500, 0, 0}, {-1, 0, 0}, 20), bake).kinds, "wrong-way");
    }

    void theWrongSideIsFoundWithoutEdgesAndAnInnerLaneIsNot()
    {
        QCOMPARE(readLog(drive({50, 98.6, 0}, {1, 0, 0}, 20)).kinds, "wrong-way");
        Town town;
        Road& road = town.road({{0, 0, 0}, {600, 0, 0}});
        road.widthM = 14;
        road.lanesForward = road.lanesBackward = 2;
        QCOMPARE(readLog(drive({50, 1.75, 0}, {1, 0, 0}, 20), town.baked()).kinds, "");
    }

    void speedingIsMeasuredFromATrackButNotAcrossItsGaps()
    {
        QCOMPARE(readLog(drive({50, 101.4, 0}, {1.5, 0, 0}, 20)).kinds, "speeding");
        QCOMPARE(readLog("t,vehicle,x,y\n0,a,50,101.4\n10,a,170,101.4\n20,a,290,101.4\n").kinds, "");
    }

    void aLongFileIsReadInBlocksAndCanBeCancelled()
    {
        std::string text = "t,vehicle,x,y\r\n";
        for (int row = 0; row < 100'000; ++row) {
            text += fmt::format("{},caf\xc3\xa9,{},101.4\r\n", row / 1000.0, 50 + row / 200.0);
        }
        const Folder folder;
        const Baked bake = street();
        for (const std::string& bytes : {text, asUtf16(text)}) {
            const GameLog log(folder.write("run.csv", bytes), bake);
            QCOMPARE(log.facts().samples, 100'000U);
            QCOMPARE(log.facts().names[VehicleId(0)], "caf\xc3\xa9");
            QCOMPARE(log.facts().lastT, 99.999);
        }
        const Progress cancelling{.isCancelled = [] { return true; }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, GameLog(folder.write("run.csv", text), bake, cancelling));
    }

    void rowsThatDoNotFitInMemoryComeBackInOrder()
    {
        constexpr std::size_t count = 50'000;
        logs::EntryStore store(9000);
        for (std::size_t i = 0; i < count; ++i) {
            store.add({.t = static_cast<double>(i * 7919 % 1000), .vehicle = VehicleId(i)});
        }
        store.close();
        std::vector<std::pair<double, VehicleId>> order;
        store.read([&order](std::span<const logs::Entry> entries) {
            for (const logs::Entry& entry : entries) {
                order.emplace_back(entry.t, entry.vehicle);
            }
        });
        QCOMPARE(order.size(), count);
        QVERIFY(std::ranges::adjacent_find(order, std::greater_equal()) == order.end());
    }
};

QTEST_GUILESS_MAIN(LogsTest)
#include "logs_test.moc"
