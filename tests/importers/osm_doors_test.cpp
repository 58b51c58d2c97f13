#include "tests/importers/osm_xml.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

std::string streetOfStop(const Bake& bake, const std::string& place)
{
    return bake.level->roads[bake.graph->edges[verdictOf(bake, place).stop.value().lanePoint.edge].road].name;
}

std::string addressesOf(const Level& level)
{
    std::vector<std::string> addresses;
    for (const Place& place : level.places) {
        addresses.push_back(place.address);
    }
    return joined(addresses, "|");
}

Level withRange(const std::string& first, const std::string& last, const std::string& tags,
                const std::string& more = "")
{
    return imported(file(row() + way(1, {1, 5}) + node(6, 0, 9, "addr:housenumber=" + first) +
                         node(7, 60, 9, "addr:housenumber=" + last) + more +
                         way(2, {6, 7}, "addr:interpolation=" + tags)));
}

} // namespace

class OsmDoorsTest : public QObject {
    Q_OBJECT

private slots:
    void anAddressMayUseAnyOfItsStreetsNames()
    {
        const std::string text = fixtureText("osm/street-other-name.osm");
        for (const char* key :
             {"name:left", "name:cy", "name:right:en", "name:zh-Hant", "alt_name", "old_name"}) {
            const auto baked = Town{imported(replaced(text, "name:left", key))}.baked();
            QCOMPARE(streetOfStop(*baked, "n5"), "Abbey Row - Castle Row");
            CHECK_NEAR(verdictOf(*baked, "n5").stop->walkM, 15.2, 0.05);
        }
        const auto unrelated = Town{imported(replaced(text, "name:left", "name:etymology"))}.baked();
        QCOMPARE(streetOfStop(*unrelated, "n5"), "Back Lane");
        QVERIFY((roadWith("primary|name=A|alt_name=B;C|name:en=A").otherNames ==
                 std::vector<std::string>{"B", "C"}));
    }

    void aPointInsideABuildingUsesItsEntrance()
    {
        const std::string text = fixtureText("osm/point-in-building.osm");
        const auto baked = Town{imported(text)}.baked();
        QCOMPARE(streetOfStop(*baked, "The Roxy"), "North Street");
        CHECK_NEAR(placeCalled(*baked->level, "The Roxy").pos, Vec3(0, 30, 0), 0.05);

        const std::string name = R"(<tag k="name" v="The Roxy"/>)";
        const Level addressed = imported(replaced(text, name, name + tagged("addr:street=South Street")));
        CHECK_NEAR(placeCalled(addressed, "The Roxy").pos, Vec3(0, -10, 0), 0.05);
        const Level shopFront = imported(replaced(text, "52.0002696", "52.0001078"));
        CHECK_NEAR(placeCalled(shopFront, "The Roxy").pos, Vec3(0, -28, 0), 0.05);
    }

    void aRangeHasADoorForEachNumber()
    {
        const Level level = importedFixture("osm/interpolation.osm");
        QCOMPARE(level.places.size(), 5U);
        CHECK_NEAR(placeCalled(level, "3 Elm Road").pos, Vec3(-20, 10, 0), 0.05);
        QCOMPARE(placeCalled(level, "7 Elm Road").id, "w102/7");

        QCOMPARE(addressesOf(withRange("8", "5", "all")), "8|5|7|6");
        QCOMPARE(addressesOf(withRange("1", "10", "3")), "1|10|4|7");
        QCOMPARE(addressesOf(withRange("4", "4C", "alphabetic")), "4|4C|4A|4B");
        QCOMPARE(addressesOf(withRange("1", "7", "odd", node(8, 30, 20, "addr:housenumber=3"))), "1|7|3|5");
    }

    void aRangeGivesItsStreetToEveryDoor()
    {
        const auto baked = Town{importedFixture("osm/interpolation-street.osm")}.baked();
        QCOMPARE(baked->level->places.size(), 5U);
        for (const Place& place : baked->level->places) {
            QCOMPARE(streetOfStop(*baked, place.id), "Elm Road");
        }
    }

    void aRangeThatCannotBeFilledIsReported()
    {
        for (const Level& level :
             {withRange("1", "8", "odd"), withRange("1", "401", "odd"), withRange("1", "x", "all"),
              withRange("1", "9", "odd|addr:inclusion=potential")}) {
            QCOMPARE(level.places.size(), 2U);
            QVERIFY(!whySkipped(level, "w2").empty());
        }
    }

    void eachOfSeveralNumbersIsAnAddress()
    {
        const std::string text = fixtureText("osm/two-numbers.osm");
        QCOMPARE(addressesOf(imported(text)), "12 R1|14 R1");
        QCOMPARE(placeCalled(imported(text), "12 R1").id, "n30");
        QCOMPARE(addressesOf(imported(replaced(text, "12;14", "12a, 14"))), "12a R1|14 R1");
        QCOMPARE(addressesOf(imported(replaced(text, "12;14", "Flat 2, 14"))), "Flat 2, 14 R1");
        QCOMPARE(addressesOf(imported(replaced(text, "12;14", "12-16"))), "12-16 R1");
        QCOMPARE(
            addressesOf(imported(replaced(text, "12;14", R"(12-16"/><tag k="addr:interpolation" v="even)"))),
            "12 R1|14 R1|16 R1");
    }

    void aBuildingWithNoNodesIsAtTheCentreThatOverpassGives()
    {
        QCOMPARE(addressesOf(importedFixture("osm/overpass-center.osm")), "1 R1");
        const Level level =
            imported(file(row() + way(1, {1, 5}) + R"(<way id="2"><center lat="0.0001" lon="0.001"/>)" +
                          tagged("addr:housenumber=4") + "</way>"));
        CHECK_NEAR(placeCalled(level, "w2").pos, Vec3(111.32, 11.06, 0), 0.02);
    }

    void aPlaceOnAnotherContinentIsLeftOut()
    {
        const Level level = imported(file(row() + way(1, {1, 5}) + node(9, 5e6, 0, "addr:housenumber=4")));
        CHECK_CONTAINS(whySkipped(level, "n9"), "near the roads");
    }
};

QTEST_GUILESS_MAIN(OsmDoorsTest)
#include "osm_doors_test.moc"
