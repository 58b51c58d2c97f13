// The careful drivers: each keeps to its line, and all of them share the road.
#pragma once

#include "core/runtime/base/random.h"
#include "core/runtime/careful/lights.h"
#include "core/runtime/careful/traffic.h"

namespace kerbside::runtime {

/// The host's threads. `run` calls `work` on disjoint runs that cover 0 to `count`.
struct ParallelLoop {
    using Work = void (*)(void* job, std::size_t first, std::size_t last);

    void (*run)(void* user, std::size_t count, Work work, void* job) = nullptr;
    void* user = nullptr;
};

class CarefulDrivers final : public Drivers {
public:
    /// One cab that will always have the town to itself needs no traffic, whose tables are as large as the
    /// town.
    enum class Company { Alone, Traffic };

    CarefulDrivers(std::shared_ptr<const Town> town, std::span<const Start> starts, std::uint64_t seed,
                   Company company);

    void sense() override;
    void steer() override;
    void move() override;

    Opening opening(VehicleId vehicle) const override;
    void send(VehicleId vehicle, const Route& route, std::optional<double> nudgeM) override;
    void release(VehicleId vehicle) override;
    bool isParked(VehicleId vehicle) const override { return m_cabs[vehicle].isAtStop(); }
    bool isInTheWay(VehicleId vehicle) const override;
    bool isUnderWay(VehicleId vehicle) const override;
    Sample sample(VehicleId vehicle) const override;
    Outlook outlook(VehicleId vehicle) const override;
    bool canBeSent(VehicleId vehicle) const override { return !m_traffic || m_traffic->canBeSent(vehicle); }

    void lend(ParallelLoop loop) { m_loop = loop; }
    const Cab& cab(VehicleId vehicle) const { return m_cabs[vehicle]; }

    /// The rest need `Company::Traffic`.
    Traffic& traffic() { return *m_traffic; }
    const Traffic& traffic() const { return *m_traffic; }
    /// Plans each cab's way ahead now, or the first step would take many times as long as the rest.
    void warmUp();
    /// Into the slot of one that was removed, or a new slot at the end.
    void add(VehicleId vehicle, const Start& start);
    void remove(VehicleId vehicle);
    void persist(Archive& archive);

private:
    /// When a cab last looked for the level's obstacles.
    struct Probed {
        std::uint64_t revision = 0;
        double atM = 0;

        void persist(Archive& archive) { archive(revision, atM); }
    };

    void put(VehicleId vehicle, const Start& start);
    template <class Visit>
    void forEachAttentive(const Visit& visit) const;
    void planAhead(Cab& cab) const;
    double settledUntilM(VehicleId id) const;
    void keepCourseAhead(VehicleId id, Cab& cab);
    void probeAhead(VehicleId id, Cab& cab);

    std::shared_ptr<const Town> m_town;
    Pool m_pool;
    Random m_random;
    Cabs m_cabs;
    Table<VehicleId, Probed> m_probed;
    std::optional<Traffic> m_traffic;
    ParallelLoop m_loop;
};

} // namespace kerbside::runtime
