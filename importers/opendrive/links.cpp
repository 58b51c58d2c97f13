#include "importers/opendrive/links.h"

#include "importers/common/account.h"
#include "importers/common/limits.h"
#include "importers/opendrive/connecting_road.h"
#include "importers/opendrive/cross_section.h"
#include "importers/opendrive/lane_links.h"

#include <map>

namespace kerbside::opendrive {
namespace {

constexpr std::array<End, 2> bothEnds{0, 1};

class LinkFollower {
public:
    LinkFollower(const Network& network, const Progress& progress, Level& level)
        : m_network(network), m_streets(network.streets), m_progress(progress), m_level(level),
          m_drivable(m_streets.size()), m_reached(m_streets.size())
    {
        m_links.cuts.resize(m_streets.size());
        for (std::size_t index = 0; index < m_streets.size(); ++index) {
            const Street& street = m_streets[index];
            m_indexOf.emplace(street.id, index);
            // A connecting road that leaves the middle of one road for the middle of another is a lay-by or a
            // link road, whose two ends are not one junction.
            m_links.laid.push_back(!street.connecting || !isPlainTurn(street) ||
                                   (street.links[0].s && street.links[1].s));
            if (street.connecting) {
                m_drivable[index] = drivableFrom(street, progress);
            }
        }
    }

    Links follow()
    {
        cutWhereRoadsBranch();
        cutLoops();
        for (std::size_t index = 0; index < m_streets.size(); ++index) {
            m_progress.throwIfCancelled();
            for (const End end : bothEnds) {
                if (!m_streets[index].connecting) {
                    followLink(mouthAt(index, end));
                }
            }
        }
        for (const Connection& connection : m_network.connections) {
            m_progress.throwIfCancelled();
            followConnection(connection);
        }
        for (const auto& [from, to] : m_network.virtualConnections) {
            followVirtual(from, to);
        }
        for (std::size_t index = 0; index < m_streets.size(); ++index) {
            if (!m_links.laid[index] && !m_reached[index] && (m_drivable[index][0] || m_drivable[index][1])) {
                skip(m_level, "connecting road", "no connection that a cab may take leads on to it",
                     m_streets[index].id);
            }
        }
        return std::move(m_links);
    }

private:
    Mouth mouthAt(std::size_t street, End end) const { return {street, m_streets[street].sAt(end), end}; }
    Vec2 posOf(Mouth mouth) const { return m_streets[mouth.street].poseAt(mouth.s).pos; }

    std::optional<std::size_t> streetCalled(const std::string& id) const
    {
        const auto found = m_indexOf.find(id);
        return found == m_indexOf.end() || id.empty() ? std::nullopt : std::optional(found->second);
    }

    std::optional<std::size_t> targetOf(const Link& link) const
    {
        return link.toJunction ? std::nullopt : streetCalled(link.id);
    }

    Mouth endNearest(std::size_t street, Vec2 point) const
    {
        const Mouth start = mouthAt(street, 0);
        const Mouth end = mouthAt(street, 1);
        return distance(posOf(end), point) < distance(posOf(start), point) ? end : start;
    }

    /// Returns where the cut is, which is at an end or at another cut where one is near.
    double cut(std::size_t street, double s)
    {
        constexpr double nearM = 2;
        const double length = m_streets[street].length;
        if (s < nearM || s > length - nearM) {
            return s < length / 2 ? 0 : length;
        }
        std::set<double>& cuts = m_links.cuts[street];
        const auto nearby = cuts.lower_bound(s - nearM);
        return nearby != cuts.end() && *nearby <= s + nearM ? *nearby : *cuts.insert(s).first;
    }

    /// The turns between one end of a side road and an unbroken road make one junction, in the middle of
    /// where they meet that road. Any other link cuts the road where it says.
    void cutWhereRoadsBranch()
    {
        std::map<std::tuple<std::size_t, std::string, std::optional<End>>, std::vector<const Link*>> turns;
        const auto cutAtLink = [this](const Link& link) {
            if (const auto target = targetOf(link); target && link.s) {
                m_cutOf[&link] = cut(*target, *link.s);
            }
        };
        for (std::size_t index = 0; index < m_streets.size(); ++index) {
            for (const End end : bothEnds) {
                const Link& link = m_streets[index].links.at(end);
                const Link& side = m_streets[index].links.at(1 - end);
                if (m_links.laid[index]) {
                    cutAtLink(link);
                } else if (const auto target = targetOf(link); target && link.s) {
                    turns[{*target, side.id, side.contact}].push_back(&link);
                }
            }
        }
        for (const auto& [key, links] : turns) {
            const auto [first, last] =
                std::ranges::minmax(links, {}, [](const Link* link) { return *link->s; });
            const double s = cut(std::get<0>(key), *first->s / 2 + *last->s / 2);
            for (const Link* link : links) {
                m_cutOf[link] = s;
            }
        }
        for (const auto& ends : m_network.virtualConnections) {
            std::ranges::for_each(ends, cutAtLink);
        }
    }

    /// A turn rule names a road and a junction, so it cannot tell apart two ends of a road at one junction.
    void cutLoops()
    {
        for (std::size_t index = 0; index < m_streets.size(); ++index) {
            const auto& [start, end] = m_streets[index].links;
            const bool loops = start.toJunction && end.toJunction && start.id == end.id;
            if (m_links.laid[index] && (loops || (m_drivable[index][0] && m_drivable[index][1]))) {
                cut(index, m_streets[index].length / 2);
            }
        }
    }

    /// The mouths at a link's cut: before it, after it or, where `side` is absent, both.
    std::vector<Mouth> mouthsAtCut(const Link& link, std::optional<End> side) const
    {
        const std::size_t street = *targetOf(link);
        const double s = m_cutOf.at(&link);
        if (!m_links.cuts[street].contains(s)) {
            return {mouthAt(street, s == 0 ? 0 : 1)};
        }
        return side ? std::vector<Mouth>{{street, s, *side}}
                    : std::vector<Mouth>{{street, s, 0}, {street, s, 1}};
    }

    /// What the link at one end of a street leads to. Where it does not say which end, that is the nearer.
    std::vector<Mouth> linked(Mouth from) const
    {
        const Street& street = m_streets[from.street];
        const Link& link = street.links.at(from.end);
        const auto target = targetOf(link);
        if (!target) {
            return {};
        }
        if (!link.s) {
            return {link.contact ? mouthAt(*target, *link.contact) : endNearest(*target, posOf(from))};
        }
        // A road that runs into another at a slant leads one way along it. One that meets it square leads
        // both.
        constexpr double slantCosine = 0.5;
        const double onwards = street.poseAt(from.s).forward.dot(m_streets[*target].poseAt(*link.s).forward) *
                               (from.end == 0 ? -1 : 1);
        return mouthsAtCut(link, std::abs(onwards) < slantCosine ? std::nullopt
                                                                 : std::optional<End>(onwards > 0 ? 0 : 1));
    }

    void followLink(Mouth from)
    {
        const Link& link = m_streets[from.street].links.at(from.end);
        if (!link.toJunction && !link.id.empty() && !targetOf(link)) {
            skip(m_level, "road link", "it names a road that is not in the file", m_streets[from.street].id);
        }
        for (const Mouth to : linked(from)) {
            if (m_streets[to.street].connecting) {
                driveThrough(from, to);
            } else {
                m_links.transfers.push_back({from, to, {}});
                m_links.transfers.push_back({to, from, {}});
            }
        }
    }

    /// Runs along connecting roads, if their lanes allow it, to the road on the far side.
    void driveThrough(Mouth from, Mouth entry, std::vector<LaneIds> lanes = {})
    {
        const std::string& listedAs = m_streets[entry.street].id;
        std::vector<Mouth> next{entry};
        for (std::size_t depth = 0; !next.empty() && m_streets[next.front().street].connecting; ++depth) {
            const Mouth at = next.front();
            if (depth > limits::nesting || !m_drivable[at.street].at(at.end)) {
                return;
            }
            m_reached[at.street] = true;
            const Mouth exit = mouthAt(at.street, 1 - at.end);
            if (m_links.laid[at.street]) {
                m_links.transfers.push_back({from, at, listedAs, std::exchange(lanes, {})});
                from = exit;
            }
            for (LaneIds& pair : lanes) {
                pair[1] = laneBeyond(m_streets[at.street], pair[1], exit.end);
            }
            next = linked(exit);
        }
        for (const Mouth to : next) {
            m_links.transfers.push_back({from, to, listedAs, lanes});
        }
        if (next.empty()) {
            skip(m_level, "junction connection", "it does not lead from one driving lane to another",
                 listedAs);
        }
    }

    /// The end of a street that links to a junction or, where both or neither do, the end nearer a point.
    Mouth endAtJunction(std::size_t street, const std::string& junction, Vec2 point) const
    {
        const auto meets = [&](End end) {
            return m_streets[street].links.at(end).toJunction &&
                   m_streets[street].links.at(end).id == junction;
        };
        return meets(0) == meets(1) ? endNearest(street, point) : mouthAt(street, meets(0) ? 0 : 1);
    }

    void followConnection(const Connection& connection)
    {
        const auto incoming = streetCalled(connection.incoming);
        const auto next = streetCalled(connection.next);
        // In a virtual junction the incoming road may be -1, which leaves it to the connecting road's link.
        if (!next || (!incoming && connection.incoming != "-1")) {
            skip(m_level, "junction connection", "it names a road that is not in the file", connection.next);
            return;
        }
        Mouth entry = mouthAt(*next, connection.contact.value_or(0));
        if (!connection.contact && incoming) {
            entry = endNearest(*next, posOf(endAtJunction(*incoming, connection.junction, posOf(entry))));
        }
        std::vector<Mouth> behind = linked(entry);
        if (incoming && (behind.empty() || behind.front().street != *incoming)) {
            behind = {endAtJunction(*incoming, connection.junction, posOf(entry))};
        }
        for (const Mouth from : behind) {
            const auto barred = [&](LaneIds pair) {
                return isBarred(m_streets[from.street], pair[0], from.s);
            };
            if (connection.lanes.empty() || !std::ranges::all_of(connection.lanes, barred)) {
                driveThrough(from, entry, connection.lanes);
            }
            // A direct junction lists each pair of roads once, for traffic both ways.
            if (!m_streets[entry.street].connecting) {
                m_links.transfers.push_back({entry, from, {}});
            }
        }
    }

    void followVirtual(const Link& from, const Link& to)
    {
        if (!targetOf(from) || !targetOf(to)) {
            skip(m_level, "junction connection", "it names a road that is not in the file", to.id);
            return;
        }
        const auto mouthsOf = [this](const Link& link, bool arriving) {
            if (!link.s) {
                return std::vector{mouthAt(*targetOf(link), link.contact.value_or(arriving ? 1 : 0))};
            }
            return mouthsAtCut(link, link.along ? std::optional<End>(*link.along == arriving ? 1 : 0)
                                                : std::nullopt);
        };
        for (const Mouth arrival : mouthsOf(from, true)) {
            for (const Mouth departure : mouthsOf(to, false)) {
                m_links.transfers.push_back({arrival, departure, to.id});
            }
        }
    }

    const Network& m_network;
    const std::vector<Street>& m_streets;
    const Progress& m_progress;
    Level& m_level;
    std::map<std::string, std::size_t> m_indexOf;
    /// For each connecting road, from each end.
    std::vector<std::array<bool, 2>> m_drivable;
    std::vector<bool> m_reached;
    /// Where each link to the middle of a road cuts that road.
    std::map<const Link*, double> m_cutOf;
    Links m_links;
};

} // namespace

Links followLinks(const Network& network, const Progress& progress, Level& level)
{
    return LinkFollower(network, progress, level).follow();
}

} // namespace kerbside::opendrive
