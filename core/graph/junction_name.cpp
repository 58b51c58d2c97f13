#include "core/graph/junction_name.h"

#include "core/base/text.h"
#include "core/graph/road_rank.h"

#include <algorithm>

namespace kerbside {

std::string junctionInWords(const Level& level, const Graph& graph, JunctionId id)
{
    std::vector<EdgeId> edges = graph.junctions[id].in;
    std::ranges::copy(graph.junctions[id].out, std::back_inserter(edges));
    const auto roadOf = [&](EdgeId edge) -> const Road& { return level.roads[graph.edges[edge].road]; };
    std::ranges::stable_sort(edges, std::greater(), [&](EdgeId edge) { return classRank(roadOf(edge)); });
    std::vector<std::string> names;
    for (const EdgeId edge : edges) {
        const std::string& name = roadOf(edge).name;
        if (!name.empty() && names.size() < 2 && std::ranges::count(names, name) == 0) {
            names.push_back(name);
        }
    }
    return names.empty() ? "A junction of unnamed roads" : joined(names, " and ");
}

} // namespace kerbside
