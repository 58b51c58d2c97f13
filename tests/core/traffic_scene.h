// Careful drivers who are each sent to one spot, with a record of where they went.
#pragma once

#include "core/runtime/careful/careful_drivers.h"
#include "core/runtime/routing/router.h"
#include "core/town/town_file.h"
#include "tests/support/town.h"

#include <algorithm>

namespace kerbside::test {

constexpr Vec2 east{1, 0};
constexpr Vec2 north{0, 1};

/// Whether any point on the outline of one default cab lies within the other.
inline bool reachesInto(const Sample& a, const Sample& b)
{
    const Vec2 own = direction(a.heading);
    const Vec2 other = direction(b.heading);
    for (int along = -5; along <= 5; ++along) {
        for (const double across : {-0.9, 0.0, 0.9}) {
            const Vec2 point = (a.pos - b.pos).xy() + own * (0.45 * along) + own.left() * across;
            if (std::abs(other.dot(point)) < 2.25 && std::abs(other.cross(point)) < 0.9) {
                return true;
            }
        }
    }
    return false;
}

inline bool anyTouch(const std::vector<Sample>& cabs)
{
    for (const Sample& a : cabs) {
        for (const Sample& b : cabs) {
            if (a.vehicle != b.vehicle && std::abs(a.pos.x - b.pos.x) < 5 && (a.pos - b.pos).length() < 5 &&
                reachesInto(a, b)) {
                return true;
            }
        }
    }
    return false;
}

struct Trip {
    Pose from;
    Pose to;
    double speedMps = 0;
};

/// Cabs that each drive to one spot and park there.
class Scene {
public:
    using Company = runtime::CarefulDrivers::Company;

    Scene(const Town& town, const std::vector<Trip>& trips, Company company = Company::Traffic)
        : m_bake(town.baked()), m_tracks(trips.size())
    {
        std::vector<Start> starts;
        for (const Trip& trip : trips) {
            starts.push_back(cleanStart(*m_bake->graph, laneAt(*m_bake, trip.from.pos, trip.from.forward)));
            starts.back().speedMps = trip.speedMps;
        }
        m_drivers = std::make_unique<runtime::CarefulDrivers>(runtimeTownOf(*m_bake), starts, 1, company);
        for (std::size_t i = 0; i < trips.size(); ++i) {
            if (trips[i].from.pos == trips[i].to.pos) {
                m_drivers->send(VehicleId(i), {.from = starts[i].spot, .to = starts[i].spot}, 0.0);
            } else {
                send(i, trips[i].to);
            }
        }
    }

    void send(std::size_t cab, Pose to)
    {
        const Opening opening = m_drivers->opening(VehicleId(cab));
        const Stop stop = stopAt(*m_bake->stops, laneAt(*m_bake, to.pos, to.forward));
        Router router(*m_bake->graph, *m_bake->routing);
        m_drivers->send(VehicleId(cab), router.route(opening.from, stop.lanePoint, opening.history).value(),
                        stop.nudgeM);
    }

    /// False if any two touch.
    bool play(double seconds)
    {
        bool touched = false;
        for (int step = 0; step < seconds * 20; ++step) {
            m_drivers->sense();
            m_drivers->steer();
            m_drivers->move();
            std::vector<Sample> cabs;
            for (std::size_t i = 0; i < m_tracks.size(); ++i) {
                cabs.push_back(m_drivers->sample(VehicleId(i)));
                m_tracks[i].push_back(cabs.back());
            }
            touched = touched || anyTouch(cabs);
        }
        return !touched;
    }

    bool isParked(std::size_t cab) const { return m_drivers->isParked(VehicleId(cab)); }
    bool isInTheWay(std::size_t cab) const { return m_drivers->isInTheWay(VehicleId(cab)); }
    const Bake& bake() const { return *m_bake; }
    /// A sample for each step of 0.05 s.
    const std::vector<Sample>& track(std::size_t cab) const { return m_tracks[cab]; }
    const Sample& now(std::size_t cab) const { return m_tracks[cab].back(); }

    /// The sample, and its step, at which a cab came nearest a point.
    std::pair<Sample, std::ptrdiff_t> nearest(std::size_t cab, Vec2 point) const
    {
        const auto found = std::ranges::min_element(
            m_tracks[cab], {}, [point](const Sample& sample) { return distance(sample.pos.xy(), point); });
        return {*found, found - m_tracks[cab].begin()};
    }

    double timeAt(std::size_t cab, Vec2 point) const
    {
        return static_cast<double>(nearest(cab, point).second + 1) / 20;
    }

    bool getsThereFirst(std::size_t cab, std::size_t other, Vec2 point) const
    {
        return nearest(cab, point).second < nearest(other, point).second;
    }

    double slowestWithin(std::size_t cab, Vec2 point, double radiusM) const
    {
        double slowest = 1e9;
        for (const Sample& sample : m_tracks[cab]) {
            slowest =
                distance(sample.pos.xy(), point) < radiusM ? std::min(slowest, sample.speedMps) : slowest;
        }
        return slowest;
    }

private:
    std::shared_ptr<const Bake> m_bake;
    std::unique_ptr<Drivers> m_drivers;
    std::vector<std::vector<Sample>> m_tracks;
};

inline Trip eastwards(double fromX, double toX, double speedMps = 0)
{
    return {{{fromX, 0}, east}, {{toX, 0}, east}, speedMps};
}

inline Trip westwards(double fromX, double toX, double speedMps = 0)
{
    return {{{fromX, 0}, -east}, {{toX, 0}, -east}, speedMps};
}

} // namespace kerbside::test
