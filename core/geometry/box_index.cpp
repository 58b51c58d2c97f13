#include "core/geometry/box_index.h"

#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include <algorithm>

namespace kerbside {
namespace {

namespace geometry = boost::geometry;
using TreePoint = geometry::model::point<double, 2, geometry::cs::cartesian>;
using TreeBox = geometry::model::box<TreePoint>;
using Entry = std::pair<TreeBox, std::size_t>;

TreeBox toTreeBox(const Box& box)
{
    return {{box.low.x, box.low.y}, {box.high.x, box.high.y}};
}

} // namespace

struct BoxIndex::Tree {
    geometry::index::rtree<Entry, geometry::index::linear<16>> entries;
};

BoxIndex::BoxIndex(const std::vector<Box>& boxes)
{
    std::vector<Entry> entries;
    entries.reserve(boxes.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (!boxes[i].empty()) {
            entries.emplace_back(toTreeBox(boxes[i]), i);
        }
    }
    m_tree = std::make_shared<const Tree>(Tree{{entries.begin(), entries.end()}});
}

void BoxIndex::search(const Box& area, std::vector<std::size_t>& found) const
{
    found.clear();
    if (!m_tree) {
        return;
    }
    const auto keep = [&found](const Entry& entry) { found.push_back(entry.second); };
    m_tree->entries.query(geometry::index::intersects(toTreeBox(area)),
                          boost::make_function_output_iterator(keep));
    std::ranges::sort(found);
}

} // namespace kerbside
