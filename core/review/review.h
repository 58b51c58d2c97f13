// The review of a run. It sees only samples, as they pass, and so treats every run alike.
#pragma once

#include "core/bake.h"
#include "core/review/lane_error.h"

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kerbside {

/// The kinds of incident that a review looks for.
inline constexpr std::array<std::string_view, 1> incidentKinds{"off-lane"};

struct Incident {
    std::string kind;
    VehicleId vehicle;
    double t = 0;
    Vec3 pos;
    std::string message;
};

/// The fleet's lane error over one second.
struct LaneErrorSecond {
    double t = 0;
    double meanM = 0;
    double maxM = 0;
};

class Review {
public:
    explicit Review(std::shared_ptr<const Bake> bake);

    /// Samples must come in time order.
    void add(std::span<const Sample> samples);

    LaneErrorFigures laneError() const { return m_tally.figures(); }
    /// One entry for each second that has samples. The last may still grow.
    const std::vector<LaneErrorSecond>& laneErrorBySecond() const { return m_seconds; }
    const std::vector<Incident>& incidents() const { return m_incidents; }

private:
    /// A vehicle's present spell off its lane.
    struct Excursion {
        std::optional<Sample> start;
        bool reported = false;
    };

    void chart(double t, double errorM);
    void watchOffLane(const Sample& sample, double errorM);

    std::shared_ptr<const Bake> m_bake;
    LaneErrorGauge m_gauge;
    LaneErrorTally m_tally;
    std::vector<LaneErrorSecond> m_seconds;
    std::size_t m_samplesThisSecond = 0;
    std::vector<Excursion> m_excursions;
    std::vector<Incident> m_incidents;
};

} // namespace kerbside
