#include "tests/importers/files.h"

#include "core/base/units.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// The table comes first, since the order of the files must not matter.
Level withTown(std::string_view table, const SettingValues& settings = {},
               const QString& town = "street.level.json")
{
    return importedFiles({Folder().write("table", table), fixturePath(town)}, settings);
}

std::string refusalWithTown(std::string_view table)
{
    return refusalOfFiles({Folder().write("table", table), fixturePath("street.level.json")});
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void doorsTakeTheFrameOfTheirTown()
    {
        const Level level = withTown(fixtureText("doors.csv"));
        const Place& cafe = placeCalled(level, "b");
        QVERIFY(cafe.landmark && cafe.address == "Flat 2, 14 High Street" &&
                cafe.name == "Caf\u00e9 M\u00fcller");
        CHECK_NEAR(cafe.pos, (Vec3{40.0075, -6.505, 0.105}), 1e-9);
        QVERIFY(!placeCalled(level, "a").landmark);
    }

    void everyWayOfSavingGivesTheSameDoor()
    {
        const std::string dataTable = "[{\"Name\": \"Row_1\", \"Address\": \"7 Rue \u00c9mile\", "
                                      "\"Location\": {\"X\": 1250.5, \"Y\": -600}}]";
        for (const std::string& text : std::initializer_list<std::string>{
                 "Address,X,Y,Z\n7 Rue \u00c9mile,1250.5,-600,0",
                 "Doors, draft 2\r\n\r\n y ; ADDRESS;z;x\r\n;;;\r\n-600;7 Rue \xc9mile;0;1.250,5\r\n",
                 asUtf16("sep=\t\naddress\tPos X\tpos_y\n 7 Rue \u00c9mile \t\"1,250.5\"\t\u2212600\n"),
                 "House No.,Street,x (m),y (m)\n7,Rue \u00c9mile,12.505,-6\n",
                 "---,Address,Location\nRow_1,\"7 Rue \u00c9mile\",\"(X=1250.5,Y=-600.0,Z=0.0)\"\n",
                 dataTable}) {
            const Place door = placeCalled(withTown(text), "7 Rue \u00c9mile");
            CHECK_NEAR(door.pos, (Vec3{12.505, 6, 0}), 1e-9);
            QCOMPARE(door.name, "");
        }
    }

    void aRowOfTotalsIsNotADoor()
    {
        QCOMPARE(whySkipped(withTown("name,x,y\nPub,100,200\nTotal,100,200"), "line 3"), "it is a total");
    }

    void aDoorWithNoHeightStandsLevelWithItsRoad()
    {
        CHECK_NEAR(placeCalled(withTown("name,x,y\nHill Top,10500,9000"), "Hill Top").pos.z, 9.0, 1e-9);
    }

    void longitudeAndLatitudeShareTheMapsOrigin()
    {
        for (const char* text : {"name,lat,lon\nInn,0.0001,0.001", "name,Y,X\nInn,0.0001,0.001"}) {
            CHECK_NEAR(placeCalled(withTown(text, {}, "map.geojson"), "Inn").pos, (Vec3{111.32, 11.06, 0}),
                       0.01);
        }
    }

    void columnsCanBeMapped()
    {
        const Level level = withTown("Huis,Oost,Noord,Notes\n1 Dam,100,200,x",
                                     {{"import.columns", "huis=address; Oost=x; Noord=y"}});
        CHECK_NEAR(placeCalled(level, "1 Dam").pos, (Vec3{1, -2, 0}), 1e-9);
        CHECK_CONTAINS(whySkipped(level, "Notes"), "import.columns");
    }

    void roadPointsAreGroupedAndOrdered()
    {
        const Level level = importedFixture("roads.csv");
        const Road& high = roadCalled(level, "High Street");
        CHECK_NEAR(high.points[1].pos, (Vec3{100.5, 0, 0}), 1e-9);
        QVERIFY(!high.oneWay && high.widthM == 5.6 && high.points[1].widthM == 4.5);
        QCOMPARE(*high.speedMps, fromMph(20));
        QVERIFY(roadCalled(level, "Mill Lane").oneWay);
    }

    void aDataTableRowMayHoldAWholeRoad()
    {
        const Level level = imported("---,Road,Points\nR1,Quay,\"((X=0,Y=0),(X=9000,Y=100))\"");
        CHECK_NEAR(roadCalled(level, "R1").points[1].pos, (Vec3{90, -1, 0}), 1e-9);
    }

    void widthsAreKeyedByRoadOrMesh()
    {
        const Level level = withTown("name,width\nHIGH ST,730\nSM_Lane,4.5 m\nLost Road,500");
        QCOMPARE(*roadCalled(level, "high").widthM, 7.3);
        QCOMPARE(*roadCalled(level, "mill").widthM, 4.5);
        CHECK_CONTAINS(whySkipped(level, "Lost Road"), "no road has");
    }

    void whatIsAmbiguousOrBrokenIsRefusedWithItsLine()
    {
        CHECK_CONTAINS(refusalWithTown("name,x,y\nInn,\"1,250\",3"),
                       "line 2, column \"x\": the comma in \"1,250\" could mark");
        CHECK_CONTAINS(refusalWithTown("name,x,y\n\nInn,nan,3"),
                       "line 3, column \"x\": expected a finite number");
        CHECK_CONTAINS(refusalWithTown("name,x,y\nInn,1.2.3,3"), "expected a finite number");
        CHECK_CONTAINS(refusalWithTown("name,x,y\nInn,,3"), "half of the position is missing");
        CHECK_CONTAINS(refusalWithTown("name,x,y\nInn,1,2,3"), "has no heading above it");
        CHECK_CONTAINS(refusalWithTown("name,x,y\n\"Inn,1,2"), "line 2: a quote is never closed");
        CHECK_CONTAINS(refusalWithTown("name,x,y,easting\nInn,1,2,3"), "mean the same");
        CHECK_CONTAINS(refusalWithTown("road,width\nHigh Street,7.3"), "put its unit in the heading");
        CHECK_CONTAINS(refusalWithTown("id,name\n1,Inn"), "holds positions or widths");
    }
};

QTEST_GUILESS_MAIN(TableTest)
#include "table_test.moc"
