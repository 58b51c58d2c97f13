// The order in which the parts of roads are drawn, which their surfaces and their markings share.
#pragma once

#include "app/editor/base/map_style.h"
#include "core/graph/graph.h"

namespace kerbside::editor::road_sheets {

/// The sheets of one tier. Each rank of road has a fill sheet of its own.
enum Sheet { Shadow, Casing, Fill, Markings = Fill + 8, Badges, SheetsPerTier };

constexpr int order(int tier, int sheet)
{
    return tier * SheetsPerTier + sheet;
}

/// What is in a tunnel is dimmed.
constexpr Colour onTier(Colour colour, int tier)
{
    return tier < 0 ? colour.towards(style::ground, 0.6) : colour;
}

inline bool offNetwork(const Graph& graph, const Stretch& stretch)
{
    const auto unserved = [&graph](EdgeId edge) { return edge && graph.edges[edge].reach != Reach::Served; };
    return unserved(stretch.forward) || unserved(stretch.backward);
}

} // namespace kerbside::editor::road_sheets
