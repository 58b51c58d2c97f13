// Writes a small OpenStreetMap file in a few lines.
#pragma once

#include "core/base/text.h"
#include "tests/importers/files.h"

#include <fmt/core.h>

#include <stdexcept>

namespace kerbside::test {

/// `tags` reads "key=value|key=value".
inline std::string tagged(std::string_view tags)
{
    std::string xml;
    for (const std::string_view tag : splitList(tags, '|')) {
        xml += fmt::format(R"(<tag k="{}" v="{}"/>)", tag.substr(0, tag.find('=')),
                           tag.substr(tag.find('=') + 1));
    }
    return xml;
}

/// At the equator a degree is 111,319.5 m of longitude and 110,574.3 m of latitude.
inline std::string node(int id, double eastM, double northM, std::string_view tags = "")
{
    return fmt::format(R"(<node id="{}" lon="{:.7f}" lat="{:.7f}">{}</node>)", id, eastM / 111319.5,
                       northM / 110574.3, tagged(tags));
}

inline std::string way(int id, std::initializer_list<int> nodes,
                       std::string_view tags = "highway=residential")
{
    std::string xml = fmt::format(R"(<way id="{}">)", id);
    for (const int ref : nodes) {
        xml += fmt::format(R"(<nd ref="{}"/>)", ref);
    }
    return xml + tagged(tags) + "</way>";
}

/// `members` reads "from w1|via n2".
inline std::string relation(int id, std::string_view members, std::string_view tags)
{
    std::string xml = fmt::format(R"(<relation id="{}">)", id);
    for (const std::string_view member : splitList(members, '|')) {
        const auto words = splitList(member, ' ');
        xml += fmt::format(R"(<member type="{}" ref="{}" role="{}"/>)", words[1][0] == 'n' ? "node" : "way",
                           words[1].substr(1), words[0]);
    }
    return xml + tagged(tags) + "</relation>";
}

inline std::string file(const std::string& body)
{
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<osm version=\"0.6\">" + body + "</osm>";
}

/// Nodes 1 to 5 run east along y = 0, 100 m apart and centred on the origin.
inline std::string row(std::string_view middleTags = "")
{
    return node(1, -200, 0) + node(2, -100, 0) + node(3, 0, 0, middleTags) + node(4, 100, 0) +
           node(5, 200, 0);
}

inline Level withWay(const std::string& tags)
{
    return imported(file(row() + way(1, {1, 2}, "highway=" + tags) + way(2, {2, 5})));
}

inline Road roadWith(const std::string& tags)
{
    return roadCalled(withWay(tags), "w1");
}

inline double heightAt(const Road& road, Vec2 spot)
{
    for (std::size_t index = 1; index < road.points.size(); ++index) {
        const Vec3 from = road.points[index - 1].pos;
        const Vec3 to = road.points[index].pos;
        if (distanceToSegment(from.xy(), to.xy(), spot) < 0.1) {
            return mix(from.z, to.z, nearestFraction(from.xy(), to.xy(), spot));
        }
    }
    throw std::runtime_error("the spot is not on the road");
}

} // namespace kerbside::test
