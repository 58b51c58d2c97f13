// Routes, turn rules, and what is said when there is no route.
#include "core/base/units.h"
#include "core/runtime/base/random.h"
#include "core/runtime/routing/beacons.h"
#include "core/runtime/routing/search.h"
#include "core/trips/quote.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <algorithm>
#include <map>

using namespace kerbside;
using namespace kerbside::test;

namespace {

constexpr Vec2 east{1, 0};
constexpr Vec2 north{0, 1};
constexpr Vec2 west{-1, 0};

Travel whole(const Lane& lane)
{
    return travelAlong(lane, lane.lengthM());
}

/// Relaxes every turn until nothing improves. Gives the travel from one edge's start to each other's, by at
/// least one turn.
std::map<EdgeId, Travel> slowTravel(const Graph& graph, EdgeId source)
{
    std::map<EdgeId, Travel> best;
    for (bool improved = true; improved;) {
        improved = false;
        for (const Turn& turn : graph.turns) {
            if (turn.from != source && !best.contains(turn.from)) {
                continue;
            }
            const Travel before = turn.from == source ? Travel() : best[turn.from];
            const Travel travel = before + whole(graph.edges[turn.from].lane) + whole(turn.lane);
            if (!best.contains(turn.to) || travel < best[turn.to]) {
                best[turn.to] = travel;
                improved = true;
            }
        }
    }
    return best;
}

std::optional<Travel> slowRoute(const Graph& graph, LanePoint from, LanePoint to)
{
    const Travel ends = travelAlong(graph.edges[to.edge].lane, to.alongM) -
                        travelAlong(graph.edges[from.edge].lane, from.alongM);
    if (from.edge == to.edge && from.alongM <= to.alongM) {
        return ends;
    }
    const std::map<EdgeId, Travel> best = slowTravel(graph, from.edge);
    return best.contains(to.edge) ? std::optional(best.at(to.edge) + ends) : std::nullopt;
}

LanePoint randomSpot(const Graph& graph, Random& random)
{
    const EdgeId edge(random.below(graph.edges.size()));
    return {edge, random.fraction() * graph.edges[edge].lane.lengthM()};
}

/// A ladder of ways: "a", "b" and "c" run east along the bottom, "top" runs above, and two rungs join them.
Town ladder(double middleM = 100)
{
    Town town;
    town.way({{-100, 0}, {0, 0}}, "a");
    town.way({{0, 0}, {middleM, 0}}, "b");
    town.way({{middleM, 0}, {300, 0}}, "c");
    town.way({{0, 0}, {-20, 100}}, "first rung");
    town.way({{middleM, 0}, {middleM + 20, 100}}, "second rung");
    town.way({{-20, 100}, {middleM + 20, 100}}, "top");
    return town;
}

std::string roadsBetween(const Bake& bake, LanePoint from, LanePoint to)
{
    const Route route = Router(*bake.graph, *bake.routing).route(from, to).value();
    std::string roads;
    for (const EdgeId edge : route.edges) {
        roads += (roads.empty() ? "" : ", ") + roadOf(bake, edge);
    }
    return roads;
}

Quote quoteFor(const Town& town, const std::string& from, const std::string& to)
{
    const auto baked = town.baked();
    Router router(*baked->graph, *baked->routing);
    return quoteJourney(*baked, router, placeCalled(*baked, from), placeCalled(*baked, to));
}

} // namespace

class RoutingTest : public QObject {
    Q_OBJECT

private slots:
    void theFastRoutersEqualASlowObviousOne()
    {
        int routes = 0;
        int failures = 0;
        int ruledOut = 0;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Town town = randomTown(seed);
            town.set("routing.tableEdges", seed % 2 == 0 ? "0" : "1500");
            const auto baked = town.baked();
            const Graph& graph = *baked->graph;
            QCOMPARE(baked->routing->table.has_value(), seed % 2 == 1);
            Router router(graph, *baked->routing);
            if (seed % 4 == 0) {
                router.prepareForMany();
            }
            Random random(seed);
            for (int i = 0; i < 25; ++i) {
                const LanePoint from = randomSpot(graph, random);
                const LanePoint to =
                    i % 5 == 0 ? LanePoint{from.edge, from.alongM / 2} : randomSpot(graph, random);
                const std::optional<Travel> expected = slowRoute(graph, from, to);
                const std::optional<Route> route = router.route(from, to);
                QCOMPARE(route.has_value(), expected.has_value());
                QVERIFY(router.travel(from, {&to, 1}).front() == expected);
                ++(route ? routes : failures);
                if (!route) {
                    QVERIFY(!findBlockage(*baked->level, graph, from, to).message.empty());
                    continue;
                }
                QVERIFY(route->travel == *expected);
                QVERIFY(router.mayArriveWithin(from, to, expected->seconds()));
                ruledOut += router.mayArriveWithin(from, to, expected->seconds() / 2) ? 0 : 1;

                const std::vector<Vec3> path = routePath(graph, *route);
                double lengthM = 0;
                for (std::size_t k = 1; k < path.size(); ++k) {
                    lengthM += (path[k] - path[k - 1]).length();
                }
                CHECK_NEAR(lengthM, expected->lengthM(), 0.05);
            }
        }
        QVERIFY(routes > 300 && failures > 30);
        QVERIFY(ruledOut > routes / 2);
    }

    void beaconsShortenASearchAndLeaveItsAnswerEvenWithTolls()
    {
        std::ptrdiff_t plainStates = 0;
        std::ptrdiff_t guidedStates = 0;
        const auto isReached = [](Cost cost) { return cost != noRoute; };
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const auto baked = randomTown(seed).baked();
            const Graph& graph = *baked->graph;
            const Beacons beacons(graph, *baked->routing);
            Search plain(graph, *baked->routing);
            Search guided(graph, *baked->routing);
            Random random(seed);
            std::vector<Cost> tolls(graph.edges.size());
            for (int i = 0; i < 40; ++i) {
                tolls[random.below(tolls.size())] =
                    toCost({static_cast<std::int64_t>(random.below(30'000)), 0});
                const StateId from(random.below(graph.moves.edgeOf.size()));
                const EdgeId to = randomSpot(graph, random).edge;
                const auto costOf = [&](const Search& search) {
                    Cost least = search.costs()[Moves::plainState(to).index()];
                    for (const StateId state : baked->routing->extraStates[to]) {
                        least = std::min(least, search.costs()[state.index()]);
                    }
                    return least;
                };
                plain.runTo(from, to, tolls);
                guided.runTo(from, to, tolls, &beacons);
                QCOMPARE(costOf(guided), costOf(plain));
                plainStates += std::ranges::count_if(plain.costs(), isReached);
                guidedStates += std::ranges::count_if(guided.costs(), isReached);
            }
        }
        QVERIFY(guidedStates < plainStates);
    }

    void eachRowOfTheTableIsWhatASearchGivesEvenWhereRoutesTie()
    {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const auto baked = (seed == 0 ? gridTown(5) : randomTown(seed)).baked();
            const RouteTable& table = baked->routing->table.value();
            Search search(*baked->graph, *baked->routing);
            for (std::size_t from = 0; from < table.states; ++from) {
                search.runToAll(StateId(from));
                for (std::size_t to = 0; to < table.states; ++to) {
                    const std::size_t pair = from * table.states + to;
                    QCOMPARE(table.cost[pair], search.costs()[to]);
                    QVERIFY(table.cost[pair] == noRoute || table.lastMove[pair] == search.lastMoves()[to]);
                }
            }
        }
    }

    void unroutablePairsEqualASlowCount()
    {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const auto baked = randomTown(seed).baked();
            const Graph& graph = *baked->graph;
            std::int64_t unroutable = 0;
            for (const JunctionId from : graph.junctions.ids()) {
                Table<JunctionId, bool> reached(graph.junctions.size());
                reached[from] = true;
                for (const EdgeId first : graph.junctions[from].out) {
                    reached[graph.edges[first].to] = true;
                    for (const auto& [edge, travel] : slowTravel(graph, first)) {
                        reached[graph.edges[edge].to] = true;
                    }
                }
                unroutable += std::ranges::count(reached, false);
            }
            QCOMPARE(baked->routing->summary.unroutable, unroutable);
        }
    }

    void timeOnAStraightIsLengthOverSpeed()
    {
        Town town;
        town.road({{0, 0}, {500, 0}}).speedMps = 10;
        town.door("a", {100, 6});
        town.door("b", {400, 6});
        const Quote quote = quoteFor(town, "a", "b");
        QCOMPARE(quote.route->travel.millimetres, 300'000);
        QCOMPARE(quote.route->travel.milliseconds, 30'000);
    }

    void aLongerRoadWinsWhereItIsQuicker()
    {
        Town town = ladder();
        town.level.roads[RoadId(1)].speedMps = fromMph(2);
        const auto baked = town.baked();
        QCOMPARE(roadsBetween(*baked, laneAt(*baked, {-50, 0}, east), laneAt(*baked, {200, 0}, east)),
                 "a, first rung, top, second rung, c");
    }

    void aBannedTurnIsDrivenRound()
    {
        Town town = ladder();
        town.rule(TurnRule::Kind::Ban, {"a", "first rung"});
        const auto baked = town.baked();
        QCOMPARE(roadsBetween(*baked, laneAt(*baked, {-50, 0}, east), laneAt(*baked, {40, 100}, west)),
                 "a, b, second rung, top");
        QCOMPARE(roadsBetween(*baked, laneAt(*baked, {-50, 0}, east), laneAt(*baked, {-10, 50}, north)),
                 "a, b, c, c, b, first rung");
    }

    void aCompulsoryTurnBansTheOthers()
    {
        Town town = ladder();
        town.rule(TurnRule::Kind::Only, {"a", "first rung"});
        const auto baked = town.baked();
        QCOMPARE(roadsBetween(*baked, laneAt(*baked, {-50, 0}, east), laneAt(*baked, {200, 0}, east)),
                 "a, first rung, top, second rung, c");
    }

    void aBanByWayOfARoadBindsOnlyThoseWhoCameThatWay_data()
    {
        QTest::addColumn<double>("middleM");
        QTest::addColumn<QString>("tableEdges");
        QTest::newRow("table") << 100.0 << "1500";
        QTest::newRow("search") << 100.0 << "0";
        QTest::newRow("within one junction") << 6.0 << "1500";
    }

    void aBanByWayOfARoadBindsOnlyThoseWhoCameThatWay()
    {
        QFETCH(double, middleM);
        QFETCH(QString, tableEdges);
        Town town = ladder(middleM);
        town.rule(TurnRule::Kind::Ban, {"a", "b", "c"});
        town.set("routing.tableEdges", tableEdges.toStdString());
        const auto baked = town.baked();
        const std::string b = middleM > 10 ? "b, " : "";
        const LanePoint onA = laneAt(*baked, {-50, 0}, east);
        const LanePoint onC = laneAt(*baked, {200, 0}, east);
        CHECK_CONTAINS(roadsBetween(*baked, onA, onC), "rung, top, ");
        QCOMPARE(roadsBetween(*baked, onA, laneAt(*baked, {middleM + 10, 50}, north)),
                 "a, " + b + "second rung");
        QCOMPARE(roadsBetween(*baked, laneAt(*baked, {-10, 50}, -north), onC), "first rung, " + b + "c");
    }

    void aRuleWhoseRoadsDoNotMeetIsReported()
    {
        Town town = ladder();
        town.rule(TurnRule::Kind::Ban, {"a", "c"});
        QCOMPARE(problemsWith(*town.baked(), "unused-turn-rule").size(), 1U);
    }

    void aFailedRouteNamesTheGap()
    {
        Town town;
        town.road({{0, 0}, {300, 0}}, "Long Road");
        town.road({{303, 0}, {500, 0}}, "Far Road");
        town.door("here", {50, 6});
        town.door("there", {450, 6});
        const Quote quote = quoteFor(town, "here", "there");
        QVERIFY(!quote.route);
        QCOMPARE(quote.blockage.value().cause, "gap");
        CHECK_NEAR(quote.blockage->reached, Vec3(300, 0, 0), 1e-6);
        CHECK_CONTAINS(quote.refusal,
                       "as far as Long Road. No road joins it to Far Road, which is across a gap of 3.0 m");
    }

    void aFailedRouteNamesTheOneWay()
    {
        Town town;
        town.road({{0, 0}, {300, 0}}, "Long Road");
        town.oneWay({{500, 0}, {300, 0}}, "Inbound Street");
        town.door("here", {50, 6});
        town.door("there", {450, -6});
        const Quote quote = quoteFor(town, "here", "there");
        QCOMPARE(quote.blockage.value().cause, "one-way");
        CHECK_NEAR(quote.blockage->reached, Vec3(300, 0, 0), 1e-6);
        CHECK_CONTAINS(quote.refusal, "Inbound Street is one-way against it");
    }
};

QTEST_GUILESS_MAIN(RoutingTest)
#include "routing_test.moc"
