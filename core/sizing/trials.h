// Runs of a fleet that measure only how well it serves its passengers, on several seeds at once.
#pragma once

#include "core/bake.h"
#include "core/runtime/driving/drivers.h"
#include "core/runtime/town/town.h"

namespace kerbside {

/// One run, after the fleet has had time to spread out.
struct Trial {
    /// Of every request. One that was given up, or never answered, counts for as long as it had waited.
    std::vector<double> waitsS;
    std::size_t givenUp = 0;
    /// The share of the time that a cab has a job, from 0 to 1.
    double utilisation = 0;
    /// In minor units.
    double takingsPerCabHour = 0;
    /// The cabs that could have been hired, every `TrialTown::lookEveryS`.
    std::vector<std::vector<Opening>> looks;
};

/// A town whose demand and clock are held at the busiest hour of its day.
class TrialTown {
public:
    static constexpr std::size_t seeds = 6;
    static constexpr double lookEveryS = 15;

    /// Throws InputError where there is no demand, or there are fewer than two places to ride between.
    TrialTown(const Bake& bake, const Progress& progress);

    const Bake& bake() const { return m_bake; }
    const runtime::Town& town() const { return *m_town; }
    /// Absent where every hour is alike.
    std::optional<int> busiestHour() const { return m_busiestHour; }
    double requestsPerHour(std::size_t cabs) const;
    bool hasRoomFor(std::size_t cabs) const;

    /// One for each seed. With the town's own demand, a seed has the same requests whatever the number of
    /// cabs.
    std::vector<Trial> run(std::size_t cabs, const Progress& progress) const;

private:
    Trial runOne(std::size_t cabs, std::uint64_t seed, const Progress& progress) const;

    Bake m_bake;
    std::optional<int> m_busiestHour;
    std::shared_ptr<const runtime::Town> m_town;
};

} // namespace kerbside
