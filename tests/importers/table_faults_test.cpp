// Whatever a table or a level file holds is read or reported, and reading it is bounded.
#include "importers/common/limits.h"
#include "tests/importers/files.h"
#include "tests/support/checks.h"

#include <fmt/core.h>

using namespace kerbside;
using namespace kerbside::test;

namespace {

std::string repeated(std::string_view text, std::size_t count)
{
    std::string all(text);
    while (all.size() < text.size() * count) {
        all += all;
    }
    all.resize(text.size() * count);
    return all;
}

Vec3 lastPoint(std::string_view table, const SettingValues& settings = {})
{
    return imported(table, settings).roads[RoadId(0)].points.back().pos;
}

Level withTown(std::string_view table)
{
    return importedFiles({Folder().write("table", table), fixturePath("street.level.json")});
}

} // namespace

class TableFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void eachColumnHasItsOwnUnit()
    {
        CHECK_NEAR(lastPoint("road,x,y,elevation (ft)\nA,0,0,0\nA,100,5,10"), (Vec3{100, 5, 3.048}), 1e-9);
        CHECK_NEAR(lastPoint("road,x (cm),y,z (m)\nA,0,0,0\nA,10000,500,3"), (Vec3{100, 5, 3}), 1e-9);
        CHECK_NEAR(lastPoint("road,position (cm)\nA,0 0 0\nA,10000 500 300"), (Vec3{100, 5, 3}), 1e-9);
        CHECK_NEAR(lastPoint("road;points (cm)\nA;((0,0,0),(10000,500,300))"), (Vec3{100, 5, 3}), 1e-9);
        QVERIFY(imported("road,x (deg),y (deg)\nA,-3,51\nA,-3.001,51").origin.has_value());
    }

    void twoNumbersAreOnTheGround()
    {
        const SettingValues unity{{"import.frame", "unity"}};
        CHECK_NEAR(lastPoint("road;position\nA;(0, 0)\nA;(100, 50)", unity), (Vec3{100, 50, 0}), 1e-9);
        CHECK_NEAR(lastPoint("road;points\nA;((0, 0), (100, 50))", unity), (Vec3{100, 50, 0}), 1e-9);
        CHECK_NEAR(lastPoint("road;position;elevation\nA;(0, 0);0\nA;(100, 50);3"), (Vec3{100, 50, 3}), 1e-9);
    }

    void anActorsLocationIsNotOneOfItsPoints()
    {
        const Level level = imported("road;points;location\nA;((0,0,0),(100,0,0));(7,70,0)");
        QCOMPARE(level.roads[RoadId(0)].points.size(), 2U);
        CHECK_CONTAINS(whySkipped(level, "location"), "not read");
    }

    void idsThatNumberEachRoadsPointsDoNotNameRoads()
    {
        const Level level = imported("id,road,x,y\n1,A,0,0\n2,A,100,0\n1,B,0,50\n2,B,100,50");
        CHECK_NEAR(roadCalled(level, "A").points.back().pos, (Vec3{100, 0, 0}), 1e-9);
        CHECK_NEAR(roadCalled(level, "B").points.front().pos, (Vec3{0, 50, 0}), 1e-9);
    }

    void aRepeatedOrderStartsAnotherRoad()
    {
        const Level level = imported("road,order,x,y\nA,0,0,0\nA,1,100,0\nA,1,100,50\nA,0,0,50");
        QCOMPARE(level.roads.size(), 2U);
        CHECK_NEAR(level.roads[RoadId(0)].points.back().pos, (Vec3{100, 0, 0}), 1e-9);
        CHECK_NEAR(level.roads[RoadId(1)].points.front().pos, (Vec3{0, 50, 0}), 1e-9);
        CHECK_CONTAINS(problemsText(level, "repeated-order"), "line 2");
        CHECK_CONTAINS(refusal("road,order,x,y\nA,1,0,0\nA,2,50,0\nA,,100,0"), "line 4, column \"order\"");
    }

    void rowsOfOneRoadThatDisagreeAreReported()
    {
        const std::string start = "road,x,y,speed\nA,0,0,30\nA,50,0,\nA,100,0,";
        CHECK_CONTAINS(problemsText(imported(start + "50"), "conflicting-rows"), R"("50" differs from "30")");
        QCOMPARE(problemsText(imported(start + "30"), "conflicting-rows"), "");
    }

    void whatIsNotReadIsListed()
    {
        CHECK_CONTAINS(whySkipped(withTown("road,width (m),one way\nHigh Street,7,yes"), "one way"),
                       "not read");
        CHECK_CONTAINS(whySkipped(withTown("address,x,y,speed\n1 High Street,1,2,30"), "speed"), "not read");
        CHECK_CONTAINS(whySkipped(imported("road,,x,y\nA,5,0,0\nA,5,100,0"), "column 2"), "no heading");
        const Level stacked = imported("road,x,y\nA,0,9\nA,100,9\n\nroad,x,y,z\nB,0,0,0\nB,100,0,0");
        CHECK_CONTAINS(whySkipped(stacked, "line 3"), "above the heading");
    }

    void anOpenQuoteDoesNotSwallowRows()
    {
        CHECK_CONTAINS(refusal("road,x,y\n\"A,0,0\nA,50,0\n\"A\",100,0"), "line 2: a quote is never closed");
        QCOMPARE(imported("road,x,y\n\"Long\n\"\"Row\"\"\" ,0,0\n,100,0").roads[RoadId(0)].name,
                 "Long \"Row\"");
    }

    void aKeyGivenTwiceInARowIsRefused()
    {
        CHECK_CONTAINS(refusal(R"([{"road": "A", "x": 1, "y": 2, "x": 3}])"),
                       "[0].x: this key is given twice");
    }

    void anImportSettingInALevelFileIsReported()
    {
        const Level level =
            imported(R"({"settings": {"import.unitM": 0.01}, "roads": [{"points": [[0,0,0],[90,0,0]]}]})");
        CHECK_CONTAINS(problemsText(level, "ignored-setting"), "import.unitM has no effect");
    }

    void aTableOverTheLimitIsRefusedBeforeAnyRowIsRead()
    {
        // Reading the first row would fail on its quote.
        const std::string heading = "road,x,y" + repeated(",note", 997) + "\n";
        CHECK_CONTAINS(refusal(heading + "\"" + repeated("A\n", limits::objects / 1000 + 1)),
                       "line 30002: the table is over the limit of 30000000 cells");
    }

    void jsonOverTheLimitIsRefusedBeforeItIsParsed()
    {
        CHECK_CONTAINS(refusal("[oops," + repeated("0,", limits::objects) + "0]"),
                       "limit of 30000000 values");
    }

    void everyStepAsksWhetherToStop()
    {
        constexpr int rows = 2000;
        std::string table = "road,x,y\n";
        std::string points = "[0,0,0]";
        for (int row = 1; row <= rows; ++row) {
            table += fmt::format("A,{},0\n", row);
            points += fmt::format(",[{},0,0]", row);
        }
        for (const std::string& text : {table, R"({"roads": [{"points": [)" + points + "]}]}"}) {
            int asked = 0;
            importText(text, "town", {{}, [&asked] { return ++asked < 0; }});
            QVERIFY(asked > rows);
            int left = asked / 2;
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     importText(text, "town", {{}, [&left] { return --left < 0; }}));
        }
    }
};

QTEST_GUILESS_MAIN(TableFaultsTest)
#include "table_faults_test.moc"
