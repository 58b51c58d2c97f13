// Road and doors that only the edge of the map has cut off.
#include "core/editing/fixes.h"
#include "core/editing/stop_editing.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// A square of two-way road from (0, 0) to (200, 200), on a map that ends 300 m beyond it.
Town square()
{
    Town town;
    town.road({{0, 0}, {200, 0}, {200, 200}, {0, 200}, {0, 0}}, "Ring");
    town.door("1 Ring", {50, 8});
    town.door("2 Ring", {50, 192});
    town.level.bounds = {{-300, -300}, {500, -300}, {500, 500}, {-300, 500}};
    return town;
}

/// The codes that are about being cut off, each with its road or door.
QString cutOff(const Town& town)
{
    const auto baked = town.baked();
    QStringList found;
    for (const char* code : {"trap", "island", "unserved", "map-edge"}) {
        for (const Problem& problem : problemsWith(*baked, code)) {
            const Level& level = *baked->level;
            const std::string& id =
                problem.place ? level.places[problem.place].id : level.roads[problem.road].id;
            found.append(QString::fromStdString(problem.code + " " + id));
        }
    }
    return found.join(", ");
}

} // namespace

class MapEdgeTest : public QObject {
    Q_OBJECT

private slots:
    void aOneWayRoadOffTheMapIsANoteAndSoIsItsDoor()
    {
        Town town = square();
        town.oneWay({{200, 100}, {520, 100}}, "Out");
        town.door("9 Out", {400, 108});
        QCOMPARE(cutOff(town), "map-edge Out, map-edge 9 Out");
        for (const Problem& problem : problemsWith(*town.baked(), "map-edge")) {
            QCOMPARE(problem.severity, Severity::Note);
        }
        town.level.bounds.clear();
        QCOMPARE(cutOff(town), "trap Out, unserved 9 Out");
    }

    void aRoadMayStopFiveMetresShortOfTheEdge()
    {
        const auto comingFrom = [](double x) {
            Town town = square();
            town.oneWay({{x, 100}, {200, 100}}, "In");
            return cutOff(town);
        };
        QCOMPARE(comingFrom(496), "map-edge In");
        QCOMPARE(comingFrom(494), "island In");
    }

    void anIslandIsRealUnlessItReachesTheEdge()
    {
        Town town = square();
        town.road({{400, -200}, {600, -200}}, "Border");
        town.road({{-200, -200}, {-100, -200}}, "Lonely");
        QCOMPARE(cutOff(town), "island Lonely, map-edge Border");
    }

    void aDeadEndOffARoadThatIsCutOffIsStillATrap()
    {
        Town town = square();
        town.oneWay({{200, 100}, {520, 100}}, "Out");
        town.oneWay({{350, 100}, {350, 250}}, "Blind");
        QCOMPARE(cutOff(town), "trap Blind, map-edge Out");

        town.fix("trap", "Make it two-way");
        QCOMPARE(town.project.edits.size(), 1U);
        QCOMPARE(cutOff(town), "map-edge Out");
    }

    void aRoadThatComesInAndLeadsNowhereIsReal()
    {
        Town town = square();
        town.oneWay({{600, 400}, {400, 400}}, "Blind");
        QCOMPARE(cutOff(town), "island Blind");
    }

    void aDoorFarFromAnyRoadIsAnErrorOnlyOnTheMap()
    {
        Town town = square();
        town.door("inside", {400, 400});
        town.door("outside", {600, 400});
        QCOMPARE(cutOff(town), "unserved inside, map-edge outside");
        const auto baked = town.baked();
        disableStop(town.project, *baked, placeCalled(*baked, "outside"));
        QCOMPARE(cutOff(town), "unserved inside");
    }

    void aTownThatNoCabCanWorkStaysAnError()
    {
        Town town;
        town.oneWay({{0, 0}, {200, 0}}, "Through");
        town.level.bounds = {{10, -50}, {190, -50}, {190, 50}, {10, 50}};
        QCOMPARE(cutOff(town), "island Through");
    }
};

QTEST_APPLESS_MAIN(MapEdgeTest)
#include "map_edge_test.moc"
