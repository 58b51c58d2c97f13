// Which of several networks the cabs work.
#include "core/editing/stop_editing.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <QTest>

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// A ring of 800 m in one edge each way, and a one-way link to a yard of 100 m in four edges.
Town ringAndYard()
{
    Town town;
    town.road({{0, 0, 0}, {250, 0, 0}, {250, 150, 0}, {0, 150, 0}}, "Ring Road").closed = true;
    town.oneWay({{250, 75, 0}, {400, 75, 0}}, "Link");
    town.road({{400, 25, 0}, {400, 125, 0}}, "Yard");
    return town;
}

Reach reachAt(const Bake& bake, Vec2 point, Vec2 heading)
{
    return bake.graph->edges[laneAt(bake, point, heading).edge].reach;
}

Reach ringReach(const Bake& bake)
{
    return reachAt(bake, {100, 0}, {1, 0});
}

Reach yardReach(const Bake& bake)
{
    return reachAt(bake, {400, 50}, {0, 1});
}

} // namespace

class ServedNetworkTest : public QObject {
    Q_OBJECT

private slots:
    void theRingWithTheDoorsIsServedAndTheYardIsATrap()
    {
        Town town = ringAndYard();
        town.door("1 Ring Road", {60, 8, 0});
        town.door("3 Ring Road", {180, 8, 0});
        town.door("5 Ring Road", {180, 142, 0});
        town.door("7 Ring Road", {60, 142, 0});
        const auto bake = town.baked();
        QCOMPARE(bake->stops->served, 4U);
        QCOMPARE(yardReach(*bake), Reach::Trap);
    }

    void aShortYardWithMoreDoorsBeatsALongRing()
    {
        Town town = ringAndYard();
        town.door("1 Ring Road", {60, 8, 0});
        town.door("1 Yard", {408, 45, 0});
        town.door("3 Yard", {408, 105, 0});
        const auto bake = town.baked();
        QCOMPARE(bake->stops->served, 2U);
        QCOMPARE(yardReach(*bake), Reach::Served);
        QCOMPARE(ringReach(*bake), Reach::Island);
    }

    void withNoDoorsTheLongestNetworkIsServed()
    {
        const auto bake = ringAndYard().baked();
        QCOMPARE(ringReach(*bake), Reach::Served);
        QCOMPARE(yardReach(*bake), Reach::Trap);
    }

    void aRoadThatCannotHaveStopsWinsNoDoors()
    {
        for (const bool isMotorway : {false, true}) {
            Town town;
            const double z = isMotorway ? 0 : 8;
            Road& bypass = town.road({{0, 40, z}, {900, 40, z}}, "Bypass");
            bypass.roadClass = isMotorway ? RoadClass::Motorway : RoadClass::Residential;
            town.road({{0, 0, 0}, {200, 0, 0}}, "Low Street");
            town.door("1 Low Street", {100, 8, 0});
            QCOMPARE(town.baked()->stops->served, 1U);
        }
    }

    void addedDoorsKeepTheGraphUntilTheyCouldChangeTheChoice()
    {
        Town town = ringAndYard();
        town.door("1 Ring Road", {60, 8, 0});
        town.door("3 Ring Road", {180, 8, 0});
        const auto first = town.baked();

        addPlace(town.project, {.pos = {408, 45, 0}, .address = "1 Yard"});
        const auto second = bake(first->source, town.project, first.get());
        QVERIFY(second->graph == first->graph);

        addPlace(town.project, {.pos = {408, 50, 0}, .address = "3 Yard"});
        const auto tied = bake(first->source, town.project, second.get());
        QCOMPARE(ringReach(*tied), Reach::Served);

        addPlace(town.project, {.pos = {408, 105, 0}, .address = "5 Yard"});
        const auto overtaken = bake(first->source, town.project, tied.get());
        QCOMPARE(yardReach(*overtaken), Reach::Served);
        QCOMPARE(overtaken->stops->served, 3U);
    }
};

QTEST_APPLESS_MAIN(ServedNetworkTest)
#include "served_network_test.moc"
