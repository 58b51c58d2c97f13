// A fleet working a town. The same town, seed and inputs always give the same run.
#pragma once

#include "core/runtime/fleet/advisers.h"
#include "core/runtime/fleet/bus_service.h"
#include "core/runtime/fleet/dispatch.h"
#include "core/runtime/fleet/other_traffic.h"

#include <array>
#include <functional>

namespace kerbside::runtime {

struct FleetOptions {
    /// The town's buses, patrol cars and other traffic come after them.
    std::size_t cabs = 0;
    std::uint64_t seed = 1;
    /// The town's own, as well as those that the host books.
    bool hasPassengers = true;
    /// Where it is given, these drive in place of the careful drivers, and `careful()` is null.
    std::function<std::unique_ptr<Drivers>(std::span<const Start>, std::uint64_t seed)> otherDrivers;
};

class Fleet {
public:
    /// Null, with a clause in `refusal`, where the town has no room for that many vehicles.
    static std::unique_ptr<Fleet> create(std::shared_ptr<const Town> town, const FleetOptions& options,
                                         std::string& refusal);
    /// One with this many slots, which is fit only to be restored into.
    static std::unique_ptr<Fleet> blank(std::shared_ptr<const Town> town, std::size_t slots);

    Fleet(const Fleet&) = delete;
    Fleet& operator=(const Fleet&) = delete;

    /// Advances by the town's step, in this order: sense, decide, steer, move. It allocates no memory.
    void step();
    double time() const { return static_cast<double>(m_steps) * m_town->settings.fleet.stepS; }

    const Town& town() const { return *m_town; }
    const Jobs& jobs() const { return m_jobs; }
    const Drivers& drivers() const { return *m_drivers; }
    const Decisions& decisions() const { return m_decisions; }
    const Advisers& advisers() const { return m_advisers; }
    Dispatch& dispatch() { return m_dispatch; }
    const Dispatch& dispatch() const { return m_dispatch; }

    bool has(VehicleId vehicle) const { return m_jobs.contains(vehicle) && m_jobs[vehicle].isPresent; }
    /// "cab-1", with a closing zero.
    std::array<char, 24> nameOf(VehicleId vehicle) const;
    /// As it is now, with no payment.
    Sample sampleOf(VehicleId vehicle) const;
    /// Every vehicle's sample where one fell due in the last step, or at the start. Otherwise it is empty.
    std::span<const Sample> newSamples() const { return m_samples; }

    /// The rest need the careful drivers.
    CarefulDrivers* careful() const { return m_careful; }
    /// On the free spot nearest a position, or on any. None where there is no room, or no route for a bus.
    /// A bus joins the route that has the fewest.
    VehicleId add(VehicleRole role, std::optional<Vec3> nearTo);
    void remove(VehicleId vehicle);
    void setViewer(const std::optional<Viewer>& viewer) { m_cars.setViewer(viewer); }
    void persist(Archive& archive);

private:
    Fleet(std::shared_ptr<const Town> town, const FleetOptions& options, std::span<const Start> starts,
          Random random);

    /// Gives the job its number.
    void enrol(VehicleId vehicle, Job job);
    void takeOff(VehicleId vehicle);
    void guideCars();
    void countCabs();
    std::optional<LanePoint> freeSpot(VehicleTypeId type, std::optional<Vec3> nearTo);
    void sampleIfDue();

    std::shared_ptr<const Town> m_town;
    Pool m_pool;
    Random m_random;
    std::unique_ptr<Drivers> m_drivers;
    CarefulDrivers* m_careful;
    PlaceOdds m_odds;
    Jobs m_jobs;
    /// How many of each role there have ever been.
    std::array<std::uint32_t, 4> m_enrolled{};
    Decisions m_decisions;
    Dispatch m_dispatch;
    Advisers m_advisers;
    BusService m_buses;
    OtherTraffic m_cars;
    /// The slots of the cars that are off the map, the longest gone first.
    PoolList<VehicleId> m_away;
    std::uint64_t m_steps = 0;
    double m_nextSampleAt = 0;
    std::vector<Sample> m_samples;
};

} // namespace kerbside::runtime
