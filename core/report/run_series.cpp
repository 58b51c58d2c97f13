#include "core/report/run_series.h"

#include "core/base/units.h"

#include <algorithm>

namespace kerbside {

void RunSeries::add(const Sample& sample, const LaneReading& reading)
{
    laneErrorM.add(sample.t, reading.errorM);
    heightM.add(sample.t, sample.pos.z - reading.believed.z);
    if (vehicle) {
        speed.add(sample.t, toMph(std::abs(sample.speedMps)));
        limit.add(sample.t, toMph(reading.limitMps));
    } else if (reading.limitMps > 0) {
        speed.add(sample.t, 100 * std::abs(sample.speedMps) / reading.limitMps);
    }
    if (const std::optional<double> percent = comfort.add(sample)) {
        discomfort.add(sample.t, *percent);
    }
    if (sample.payment) {
        quotes.add(sample.t, static_cast<double>(sample.payment->quote));
        charges.add(sample.t, static_cast<double>(sample.payment->charge));
    }
}

void RunSeries::addMeanSpeeds(std::span<const Sample> samples, std::span<const LaneReading> readings)
{
    // A game may log each vehicle at a moment of its own.
    constexpr double togetherS = 1;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Sample& sample = samples[index];
        if (std::floor(sample.t / togetherS) != std::floor(pace.t / togetherS)) {
            if (pace.limitsMps > 0) {
                meanSpeed.add(pace.t, 100 * pace.speedsMps / pace.limitsMps);
            }
            pace = {sample.t};
        }
        const bool isAtKerb = sample.speedMps == 0 && sample.offsetM != 0;
        if (!isAtKerb && sample.state != RideState::Waiting && sample.state != RideState::Arrived) {
            pace.speedsMps += std::abs(sample.speedMps);
            pace.limitsMps += readings[index].limitMps;
        }
    }
}

void RunSeries::setWaits(const Table<RideId, Ride>& rides)
{
    std::vector<std::pair<double, double>> pickups;
    for (const Ride& ride : rides) {
        if (const std::optional<double> waitS = ride.waitS();
            waitS && (!vehicle || ride.vehicle == vehicle)) {
            pickups.emplace_back(ride.requestedAt + *waitS, *waitS);
        }
    }
    std::ranges::sort(pickups);
    waitsS = {};
    for (const auto& [t, waitS] : pickups) {
        waitsS.add(t, waitS);
    }
}

void extendStrips(StateStrips& strips, std::span<const Sample> samples)
{
    for (const Sample& sample : samples) {
        while (!strips.contains(sample.vehicle)) {
            strips.add({});
        }
        std::vector<StatePeriod>& periods = strips[sample.vehicle];
        const bool stayed = !periods.empty() && sample.t - periods.back().span.toT <= longestDrawnGapS;
        if (stayed) {
            periods.back().span.toT = sample.t;
        }
        if (!stayed || periods.back().state != sample.state) {
            periods.push_back({{sample.t, sample.t}, sample.state});
        }
    }
}

} // namespace kerbside
