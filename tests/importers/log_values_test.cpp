// Logs' numbers and times, as other locales and other programs write them.
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "importers/logs/game_log.h"
#include "tests/importers/files.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <fmt/core.h>

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// 1,600 m east along y = 100, so that the eastbound lane is at y = 101.4.
std::shared_ptr<const Bake> street(const SettingValues& settings = {})
{
    Town town;
    town.road({{0, 100, 0}, {1600, 100, 0}});
    town.level.origin = GeoOrigin{-3, 51.5};
    town.project.settings = settings;
    return town.baked();
}

GameLog logOf(const std::string& text, const SettingValues& settings = {})
{
    return GameLog::fromText(text, "run.log", street(settings));
}

std::string notesOf(const GameLog& log)
{
    return joined(log.facts().notes, "\n");
}

std::vector<Sample> samplesOf(const GameLog& log)
{
    std::vector<Sample> samples;
    log.play([&samples](std::span<const Sample> chunk) {
        samples.insert(samples.end(), chunk.begin(), chunk.end());
    });
    return samples;
}

std::string logRefusal(const std::string& text)
{
    try {
        logOf(text);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

std::string pairsAt(std::initializer_list<std::string_view> times)
{
    std::string text;
    for (const std::string_view time : times) {
        text += fmt::format("KERBSIDE t={} vehicle=cab pos=(50.25, 101.40, 0.00)\n", time);
    }
    return text;
}

std::string tableAt(std::string_view first, std::string_view last)
{
    return fmt::format("timestamp;vehicle;x;y\n{};cab;50;101.4\n{};cab;58;101.4\n", first, last);
}

} // namespace

class LogValuesTest : public QObject {
    Q_OBJECT

private slots:
    void aCommaInATimeIsReadByTheRestOfItsColumn()
    {
        QCOMPARE(logOf(pairsAt({"0,000", "0,500", "1,000", "20,000"})).facts().lastT, 20);
        QCOMPARE(logOf(pairsAt({"12,517", "13,02"})).facts().firstT, 12.517);
        QCOMPARE(logOf(pairsAt({"1,000", "1,000.5"})).facts().firstT, 1000);
        QCOMPARE(logOf(pairsAt({"999", "1,000"})).facts().lastT, 1000);
        QCOMPARE(logOf(pairsAt({"999,5", "1.000", "1.000,5"})).facts().lastT, 1000.5);
        QCOMPARE(logOf(pairsAt({"1,000", "1,500"}), {{"log.timeUnit", "ms"}}).facts().lastT, 1.5);
        QVERIFY(notesOf(logOf(pairsAt({"0,500", "1,000"}))).find("comma") == std::string::npos);
    }

    void aCommaWithNothingToGoByIsNoted()
    {
        const GameLog log = logOf(pairsAt({"1,000", "1,500"}));
        QCOMPARE(log.facts().lastT, 1.5);
        CHECK_CONTAINS(notesOf(log), R"(The comma in "1,000", under "t", could mark decimals or thousands)");
    }

    void aColumnThatUsesBothMarksIsRefused()
    {
        CHECK_CONTAINS(logRefusal(pairsAt({"0.5", "1,500", "2,5"})), "could mark decimals or thousands");
    }

    void positionsMayHaveEitherMark()
    {
        for (const char* text : {"KERBSIDE t=1 vehicle=a pos=(1250,5, 101,4, 0,0)\n",
                                 "KERBSIDE t=1 vehicle=a pos=(1250.5,101.4,0)\n",
                                 "KERBSIDE t=1 vehicle=a X=1.250,5 Y=101,400 Z=0\n",
                                 "t;vehicle;pos\n1;a;X=1,250.5 Y=101.4 Z=0\n"}) {
            CHECK_NEAR(samplesOf(logOf(text)).at(0).pos, (Vec3{1250.5, 101.4, 0}), 1e-9);
        }
        const GameLog grouped = logOf("t,vehicle,x,y\n1,a,\"1,250\",101.4\n2,a,\"1,258.5\",101.4\n");
        QCOMPARE(samplesOf(grouped).at(0).pos.x, 1250);
    }

    void clockTimesCountFromTheFirstMidnight()
    {
        for (const auto& [first, last] : {std::pair("08:00:00.00", "08:00:20.00"),
                                          {"8:00:00", "8:00:20,000"},
                                          {"2025-03-01T08:00:00.000Z", "2025-03-01T08:00:20.000Z"},
                                          {"2025-03-01 08:00:00", "2025-03-01 08:00:20"},
                                          {"2025-03-01T08:00:00+01:00", "2025-03-01T03:30:20-0330"},
                                          {"2025.03.01-08.00.00", "2025.03.01-08.00.20:000"}}) {
            const GameLog log = logOf(tableAt(first, last));
            QCOMPARE(log.facts().firstT, 28'800);
            QCOMPARE(log.facts().lastT, 28'820);
        }
    }

    void aRunMayPassMidnight()
    {
        for (const auto& [first, last] : {std::pair("23:59:50", "00:00:10"),
                                          {"23:59:50.00", "1:00:00:10.00"},
                                          {"23:59:50", "24:00:10"},
                                          {"2024-02-29T23:59:50Z", "2024-03-01T00:00:10Z"}}) {
            const GameLog log = logOf(tableAt(first, last));
            QCOMPARE(log.facts().firstT, 86'390);
            QCOMPARE(log.facts().lastT, 86'410);
        }
        CHECK_CONTAINS(notesOf(logOf(tableAt("23:59:50", "00:00:10"))), "passes midnight");
    }

    void aTimeThatIsAmbiguousOrImpossibleIsRefused()
    {
        for (const char* time : {"08:20", "08:61:00", "08:00:00:500", "8:00:00:050", "2025-02-30T08:00:00Z",
                                 "01/03/2025 08:00:00"}) {
            CHECK_CONTAINS(logRefusal(tableAt("08:00:00", time)), "line 3: \"timestamp\" is");
        }
    }

    void sumoGivesTheSameDriveAsXmlAndAsCsv()
    {
        // At 51.5 degrees north, a degree is 69,440 m of longitude and 111,258 m of latitude.
        for (const char* text :
             {R"(<fcd-export><timestep time="00:01:00.50"><vehicle id="cab" x="-2.9984447" y="51.5009114" )"
              R"(angle="90.00" speed="8.00"/><person id="p"/></timestep></fcd-export>)",
              "timestep_time;vehicle_angle;vehicle_id;vehicle_speed;vehicle_x;vehicle_y;person_id;person_x\n"
              "60.00;;;;;;;\n60.50;90.00;cab;8.00;-2.9984447;51.5009114;;\n60.50;;;;;;p;-3\n",
              "time;id;x;y;angle;type;speed;pos;lane;edge;slope\n"
              "60.50;cab;-2.9984447;51.5009114;90.00;taxi;8.00;5.10;7_0;7;0.00\n"}) {
            const GameLog log = logOf(text);
            QCOMPARE(log.facts().format, "SUMO FCD");
            QCOMPARE(log.facts().samples, 1U);
            const Sample sample = samplesOf(log).at(0);
            QCOMPARE(sample.t, 60.5);
            CHECK_NEAR(sample.pos, (Vec3{108 - 2.25, 101.4, 0}), 0.02);
            CHECK_NEAR(sample.heading, 0, 1e-6);
            CHECK_NEAR(sample.speedMps, 8, 1e-6);
        }
    }

    void aLongLogFollowsTheEncodingSettingOrNotesItsGuess()
    {
        std::string text = "t,vehicle,x,y\n";
        for (int row = 0; row < 70'000; ++row) {
            text += fmt::format("{},cab,50,101.4\n", row);
        }
        const Folder folder;
        const std::string path = folder.write("run.csv", text + "1,\xcc\xe8\xf0,90,101.4\n");
        CHECK_CONTAINS(notesOf(GameLog(path, street())), "import.encoding");
        QCOMPARE(GameLog(path, street({{"import.encoding", "cp1251"}})).facts().names[VehicleId(1)], "Мир");
    }

    void colourCodesOnEveryLineAreStillText()
    {
        const std::string line = "\x1b[33mKERBSIDE {},a,100,101.4,0\x1b[0m\n";
        QCOMPARE(logOf(fmt::format(fmt::runtime(line + line), 1, 2)).facts().samples, 2U);
    }
};

QTEST_GUILESS_MAIN(LogValuesTest)
#include "log_values_test.moc"
