// Reads the values that many of OpenDRIVE's XML elements share, and refuses bad ones with their place.
#pragma once

#include "importers/opendrive/network.h"

#include <pugixml.hpp>

namespace kerbside::opendrive {

using Xml = pugi::xml_node;

/// An attribute, which is empty where it is absent.
std::string text(Xml node, const char* name);

template <class Record>
void sortAlong(std::vector<Record>& records)
{
    std::ranges::stable_sort(records, {}, &Record::s);
}

class Elements {
public:
    Elements(const Source& source, Level& level) : m_source(source), m_level(level) {}

    [[noreturn]] void fail(Xml node, const std::string& cause) const;
    /// Lists something as left out of the road that holds `node`, once for each road.
    void leaveOut(Xml node, std::string_view kind, std::string_view reason);

    double number(Xml node, const std::string& name, std::optional<double> absent = {}) const;
    Cubic cubic(Xml node, const std::string& suffix = {}) const;
    /// From the children called `element`, each of which starts at `fromS` plus its attribute `start`.
    Profile profile(Xml parent, const char* element, const char* start = "s", double fromS = 0) const;
    /// "no limit" and "undefined" give nothing.
    std::optional<double> speed(Xml node);

private:
    const Source& m_source;
    Level& m_level;
    std::set<std::string> m_listed;
};

} // namespace kerbside::opendrive
