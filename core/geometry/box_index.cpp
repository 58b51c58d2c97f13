// A tree over the boxes in Morton order. A re-bake builds a dozen of these over a whole town, which takes a
// tenth as long as packing R-trees would.
#include "core/geometry/box_index.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>

namespace kerbside {
namespace {

/// Along each axis. A town of 30 km has cells of under a metre.
constexpr unsigned cellBits = 15;
constexpr std::size_t boxesPerLeaf = 8;

struct Placed {
    std::uint32_t code = 0;
    std::uint32_t position = 0;
};

/// Puts a zero before each bit.
std::uint32_t spreadOut(std::uint32_t bits)
{
    bits = (bits | bits << 8U) & 0x00ff00ffU;
    bits = (bits | bits << 4U) & 0x0f0f0f0fU;
    bits = (bits | bits << 2U) & 0x33333333U;
    return (bits | bits << 1U) & 0x55555555U;
}

void sortByCode(std::vector<Placed>& all)
{
    constexpr unsigned digitBits = 10;
    constexpr std::uint32_t digits = 1U << digitBits;
    std::vector<Placed> sorted(all.size());
    for (unsigned shift = 0; shift < 2 * cellBits; shift += digitBits) {
        std::array<std::uint32_t, digits> next{};
        for (const Placed one : all) {
            ++next[(one.code >> shift) % digits];
        }
        std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
        for (const Placed one : all) {
            sorted[next[(one.code >> shift) % digits]++] = one;
        }
        all.swap(sorted);
    }
}

/// Leaves out the boxes that are empty.
std::vector<Placed> inMortonOrder(const std::vector<Box>& boxes)
{
    Box centres;
    for (const Box& box : boxes) {
        if (!box.empty()) {
            centres.include(box.centre());
        }
    }
    constexpr double lastCell = (1U << cellBits) - 1;
    const double cellsPerM = lastCell / std::max({centres.size().x, centres.size().y, 1.0});
    const auto codeOf = [](double cell) {
        return spreadOut(static_cast<std::uint32_t>(cell > 0 ? std::min(cell, double{lastCell}) : 0));
    };
    std::vector<Placed> placed;
    placed.reserve(boxes.size());
    for (std::uint32_t position = 0; position < boxes.size(); ++position) {
        if (!boxes[position].empty()) {
            const Vec2 cell = (boxes[position].centre() - centres.low) * cellsPerM;
            placed.push_back({codeOf(cell.x) | codeOf(cell.y) << 1U, position});
        }
    }
    sortByCode(placed);
    return placed;
}

/// Without a branch, since no processor could predict one.
bool meet(const Box& one, const Box& other)
{
    const double gapX = std::max(one.low.x - other.high.x, other.low.x - one.high.x);
    const double gapY = std::max(one.low.y - other.high.y, other.low.y - one.high.y);
    return std::max(gapX, gapY) <= 0;
}

} // namespace

struct BoxIndex::Tree {
    /// A node comes straight before all the nodes under it.
    struct Node {
        Box bounds;
        std::uint32_t firstEntry = 0;
        /// Zero unless it is a leaf.
        std::uint32_t entries = 0;
        /// The first node that is not under it.
        std::uint32_t after = 0;
    };

    struct Entry {
        Box box;
        std::uint32_t position = 0;
    };

    std::vector<Node> nodes;
    std::vector<Entry> entries;

    Box addNode(std::span<const Placed> placed, const std::vector<Box>& boxes)
    {
        const std::size_t own = nodes.size();
        nodes.push_back({.firstEntry = static_cast<std::uint32_t>(entries.size())});
        Box bounds;
        const auto include = [&bounds](const Box& box) {
            bounds.include(box.low);
            bounds.include(box.high);
        };
        if (placed.size() <= boxesPerLeaf) {
            for (const Placed one : placed) {
                include(entries.emplace_back(Entry{boxes[one.position], one.position}).box);
            }
            nodes[own].entries = static_cast<std::uint32_t>(placed.size());
        } else {
            // The highest bit in which the codes differ halves the cell that holds them all.
            const std::uint32_t bit = std::bit_floor(placed.front().code ^ placed.back().code);
            const auto upper =
                std::ranges::partition_point(placed, [bit](Placed one) { return (one.code & bit) == 0; });
            const std::size_t lower =
                bit == 0 ? placed.size() / 2 : static_cast<std::size_t>(upper - placed.begin());
            include(addNode(placed.first(lower), boxes));
            include(addNode(placed.subspan(lower), boxes));
        }
        nodes[own].bounds = bounds;
        nodes[own].after = static_cast<std::uint32_t>(nodes.size());
        return bounds;
    }

    /// Stops, and gives true, once `isEnough` is true of a position.
    template <class Test>
    bool visit(const Box& area, const Test& isEnough) const
    {
        for (std::size_t at = 0; at < nodes.size();) {
            const Node& node = nodes[at];
            if (!meet(node.bounds, area)) {
                at = node.after;
                continue;
            }
            for (const Entry& entry : std::span(entries).subspan(node.firstEntry, node.entries)) {
                if (meet(entry.box, area) && isEnough(entry.position)) {
                    return true;
                }
            }
            ++at;
        }
        return false;
    }
};

BoxIndex::BoxIndex(const std::vector<Box>& boxes)
{
    const std::vector<Placed> placed = inMortonOrder(boxes);
    if (placed.empty()) {
        return;
    }
    Tree tree;
    tree.nodes.reserve(placed.size() / 2);
    tree.entries.reserve(placed.size());
    tree.addNode(placed, boxes);
    m_tree = std::make_shared<const Tree>(std::move(tree));
}

void BoxIndex::search(const Box& area, std::vector<std::size_t>& found) const
{
    found.clear();
    if (m_tree) {
        m_tree->visit(area, [&found](std::size_t position) {
            found.push_back(position);
            return false;
        });
        std::ranges::sort(found);
    }
}

bool BoxIndex::anyOverlaps(const Box& area) const
{
    return m_tree && m_tree->visit(area, [](std::size_t) { return true; });
}

} // namespace kerbside
