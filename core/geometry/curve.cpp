#include "core/geometry/curve.h"

#include <algorithm>

namespace kerbside {
namespace {

/// Lengths under this are rounding noise.
constexpr double noLengthM = 1e-7;

} // namespace

void Curve::append(Pose start, double lengthM, double curvature)
{

    // Most curves are a turn's two or three arcs.
    m_arcs.reserve(3);
    if (lengthM > noLengthM) {
        m_arcs.push_back({start, lengthM, curvature, this->lengthM()});
    } else if (m_arcs.empty()) {
        m_arcs.push_back({start, 0, 0, 0});
    }
}

void Curve::append(const Curve& other, double fromM, double toM)
{
    for (std::size_t i = other.indexAt(fromM); i < other.m_arcs.size() && other.m_arcs[i].fromM <= toM; ++i) {
        const Arc& arc = other.m_arcs[i];
        const double first = std::max(fromM, arc.fromM);
        append(arc.at(first - arc.fromM), std::min(toM, arc.toM()) - first, arc.curvature);
    }
}

std::size_t Curve::indexAt(double alongM) const
{
    const auto after = std::upper_bound(m_arcs.begin() + 1, m_arcs.end(), alongM,
                                        [](double along, const Arc& arc) { return along < arc.fromM; });
    return static_cast<std::size_t>(after - m_arcs.begin()) - 1;
}

const Arc& Curve::arcAt(double alongM) const
{
    return m_arcs[indexAt(alongM)];
}

Pose Curve::at(double alongM) const
{
    const Arc& arc = arcAt(alongM);
    return arc.at(std::clamp(alongM - arc.fromM, 0.0, arc.lengthM));
}

Bend Curve::bend(double fromM, double toM) const
{
    // An arc that only touches the range must not count, or rounding would decide whether it does.
    constexpr double touchingM = 1e-4;
    Bend bend;
    for (std::size_t i = indexAt(fromM); i < m_arcs.size() && m_arcs[i].fromM < toM; ++i) {
        const Arc& arc = m_arcs[i];
        const double overlapM = std::min(toM, arc.toM()) - std::max(fromM, arc.fromM);
        bend.turning += std::abs(arc.curvature) * std::max(overlapM, 0.0);
        if (overlapM > std::min(touchingM, arc.lengthM / 2) &&
            std::abs(arc.curvature) > std::abs(bend.sharpest)) {
            bend.sharpest = arc.curvature;
        }
    }
    return bend;
}

std::vector<double> Curve::stations(double fromM, double toM, double spacingM, double sagM) const
{
    // The odd offset keeps a round length from sitting on the boundary between two counts.
    const int steps = std::max(1, static_cast<int>((toM - fromM) / spacingM + 0.6173));
    const double stepM = (toM - fromM) / steps;
    std::vector<double> stations;
    stations.reserve(2 * static_cast<std::size_t>(steps) + 8);
    for (int step = 0; step < steps; ++step) {
        const double startM = fromM + step * stepM;
        const Bend here = bend(startM, startM + stepM);
        // A chord's sag is its length times the angle it spans over 8, or over 4 where the bend is a kink.
        const double sag = stepM * std::min(std::abs(here.sharpest) * stepM / 8, here.turning / 4);
        const int pieces = std::max(1, static_cast<int>(std::ceil(std::sqrt(sag / sagM))));
        for (int piece = 0; piece < pieces; ++piece) {
            stations.push_back(startM + stepM * piece / pieces);
        }
    }
    stations.push_back(toM);
    return stations;
}

} // namespace kerbside
