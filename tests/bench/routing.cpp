// Times the all-pairs table against Boost.Graph's Dijkstra from each source, and checks that they agree.
#include "core/bake.h"
#include "core/base/parallel.h"
#include "core/routing/route_table.h"
#include "importers/import.h"
#include "tests/bench/timing.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

using namespace kerbside;
using namespace kerbside::bench;

namespace {

struct Weight {
    Cost cost = 0;
};

/// Boost.Graph's quickest form for a graph that never changes.
using PeerGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Weight,
                                                     boost::no_property, std::uint32_t, std::uint32_t>;

PeerGraph peerGraphOf(const Bake& town)
{
    const Moves& moves = town.graph->moves;
    std::vector<std::pair<std::size_t, std::size_t>> arcs;
    std::vector<Weight> weights;
    for (std::size_t move = 0; move < moves.all.size(); ++move) {
        arcs.emplace_back(town.routing->moveFrom[move].index(), moves.all[move].to.index());
        weights.push_back({town.routing->moveCost[move]});
    }
    return {boost::edges_are_sorted, arcs.begin(), arcs.end(), weights.begin(),
            static_cast<std::uint32_t>(moves.edgeOf.size())};
}

std::vector<Cost> peerTable(const PeerGraph& graph)
{
    const std::size_t states = boost::num_vertices(graph);
    std::vector<Cost> costs(states * states);
    std::vector<std::uint32_t> before(states * states);
    for (std::uint32_t from = 0; from < states; ++from) {
        boost::dijkstra_shortest_paths_no_color_map(graph, from,
                                                    boost::weight_map(boost::get(&Weight::cost, graph))
                                                        .distance_map(&costs[from * states])
                                                        .predecessor_map(&before[from * states]));
    }
    return costs;
}

void time(const std::string& name, const std::function<void()>& work)
{
    std::vector<double> times(101);
    for (double& milliseconds : times) {
        milliseconds = millisecondsOf(work);
    }
    reportTimes(name, times);
}

void measure(const std::string& path)
{
    const auto town = bake(std::make_shared<const Level>(importLevel({path})));
    const PeerGraph peer = peerGraphOf(*town);
    RouteTable table;
    std::vector<Cost> peerCosts;
    const auto own = [&] { table = buildRouteTable(*town->graph, *town->routing); };
    time("peer", [&] { peerCosts = peerTable(peer); });
    time("table", own);
    withThreads(1, [&] { time("table on one thread", own); });

    // From a state to itself, the table holds the way round and the peer holds zero.
    for (std::size_t pair = 0; pair < peerCosts.size(); ++pair) {
        if (pair % (table.states + 1) != 0 && table.cost[pair] != peerCosts[pair]) {
            throw std::runtime_error("the two tables differ");
        }
    }
    report("states", static_cast<double>(table.states));
}

} // namespace

int main(int argc, char** argv)
{
    return reportingErrors([&] {
        if (argc != 2) {
            throw std::runtime_error("usage: bench_routing LEVEL");
        }
        measure(argv[1]);
    });
}
