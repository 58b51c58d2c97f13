#include "core/run/stored_sample.h"

namespace kerbside {

std::vector<Sample> asStored(std::vector<Sample> samples)
{
    const auto round = [](double& value, double perUnit) {
        value = fromStoredUnits(toStoredUnits(value, perUnit), perUnit);
    };
    for (Sample& sample : samples) {
        round(sample.t, storedPerSecond);
        round(sample.pos.x, storedPerMetre);
        round(sample.pos.y, storedPerMetre);
        round(sample.pos.z, storedPerMetre);
        round(sample.heading, storedPerRadian);
        round(sample.speedMps, storedPerMetre);
        round(sample.steering, storedPerRadian);
        round(sample.offsetM, storedPerMetre);
    }
    return samples;
}

} // namespace kerbside
