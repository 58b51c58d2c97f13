// What passengers feel: harsh braking, lurches and bumps.
#pragma once

#include "core/project/run_settings.h"
#include "core/runtime/base/run.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace kerbside {

enum class JoltKind : std::uint8_t { HarshBraking, Lurch, Bump };

inline constexpr std::array<std::string_view, 3> joltNames{"Harsh braking", "Lurch", "Bump"};

/// The worst moment of a spell over one of the limits.
struct Jolt {
    JoltKind kind = JoltKind::HarshBraking;
    VehicleId vehicle;
    double t = 0;
    Vec3 pos;
    double mps2 = 0;
};

/// Accelerations are measured over half a second, which a passenger feels and a log's noise does not fill.
class ComfortMeter {
public:
    ComfortMeter() = default;
    /// Where a run gives no states, every vehicle is taken to have a passenger.
    ComfortMeter(const ReviewSettings& limits, bool hasStates);

    /// In time order. Gives the greatest of the three accelerations as a percentage of its limit, for a
    /// vehicle that has a passenger.
    std::optional<double> add(const Sample& sample);

    /// The first few thousand.
    const std::vector<Jolt>& jolts() const { return m_jolts; }
    std::size_t count(JoltKind kind) const { return m_counts.at(static_cast<std::size_t>(kind)); }

private:
    struct Moment {
        double t = 0;
        double z = 0;
        double heading = 0;
        double speedMps = 0;
    };

    struct Spell {
        std::optional<double> seenT;
        /// Its place in `m_jolts`, which may lie beyond the end.
        std::size_t jolt = 0;
    };

    struct Vehicle {
        /// The last second, oldest first.
        std::vector<Moment> recent;
        std::array<Spell, joltNames.size()> spells;
    };

    void note(Spell& spell, const Jolt& jolt);

    std::array<double, joltNames.size()> m_limitsMps2{};
    bool m_hasStates = true;
    std::vector<Vehicle> m_vehicles;
    std::vector<Jolt> m_jolts;
    std::array<std::size_t, joltNames.size()> m_counts{};
};

} // namespace kerbside
