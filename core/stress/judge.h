// Watches one stress run, and says whether it has passed or how it has failed.
#pragma once

#include "core/stress/stress.h"

#include <optional>

namespace kerbside {

class Judge {
public:
    Judge(const Bake& bake, EdgeId edge, std::size_t entry);

    /// Samples come in time order. `aim` is the waypoint that the driver is making for.
    void watch(const Sample& sample, Vec3 aim);

    bool hasPassed() const { return m_back && m_reachedEnd && !m_strayed && !m_failure; }
    const std::optional<StressFailure>& failure() const { return m_failure; }

private:
    void watchLane(const Sample& sample);
    void watchMotion(const Sample& sample, const Sample& last, Vec3 aim);
    StressFailure failureAt(const Sample& sample, std::string kind, std::string message) const;

    const Bake& m_bake;
    EdgeId m_edge;
    std::size_t m_entry;
    std::optional<Sample> m_last;
    Vec3 m_lastAim;
    bool m_back = false;
    bool m_reachedEnd = false;
    /// It was late back, or has left its lane again. An orbit or a skip may yet say why.
    std::optional<StressFailure> m_strayed;
    std::optional<StressFailure> m_failure;

    /// The turning done since the waypoint last moved on, and where that waypoint was.
    double m_turned = 0;
    Vec3 m_turnedAbout;
    /// How much further the waypoint has lately moved than the vehicle has.
    double m_shedM = 0;
    double m_movedAt = 0;
    double m_offLaneS = 0;
    double m_belowS = 0;
};

} // namespace kerbside
