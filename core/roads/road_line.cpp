#include "core/roads/road_line.h"

#include "core/geometry/eigen_views.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <limits>

namespace kerbside {
namespace {

constexpr int samplesPerSpan = 10;
/// Enough halvings to place a key within a micrometre on a span of a kilometre.
constexpr int halvings = 30;

Vec3 unit(Vec3 vector)
{
    const double length = vector.length();
    return length > 0 ? vector * (1 / length) : Vec3{1, 0, 0};
}

Vec3 bankedRight(Vec3 forward, double bank)
{
    const Vec2 level = forward.xy().length() > 0 ? forward.xy().unit() : Vec2{1, 0};
    const Vec3 right = atHeight(-level.left(), 0);
    return bank == 0 ? right : toVec3(Eigen::AngleAxisd(bank, asEigen(forward)) * asEigen(right));
}

double wrapped(double value, double period)
{
    return period > 0 ? value - period * std::floor(value / period) : 0;
}

} // namespace

Vec3 RoadLine::Span::pos(double t) const
{
    const double rest = 1 - t;
    return mix(from.pos, to.pos, t * t * (3 - 2 * t)) + leave() * (t * rest * rest) -
           arrive() * (t * t * rest);
}

Vec3 RoadLine::Span::velocity(double t) const
{
    return (to.pos - from.pos) * (6 * t * (1 - t)) + leave() * ((1 - t) * (1 - 3 * t)) +
           arrive() * (t * (3 * t - 2));
}

Vec3 RoadLine::Span::forward(double t) const
{
    // A point with a zero tangent has its direction just beside it.
    constexpr double besideT = 1e-6;
    const Vec3 exact = velocity(t);
    return unit(exact.length() > 0 ? exact : velocity(std::clamp(t, besideT, 1 - besideT)));
}

Vec3 RoadLine::Span::right(double t) const
{
    const double before = std::min(std::floor(t * samplesPerSpan), samplesPerSpan - 1.0);
    const auto sample = [this](double index) {
        const double at = index / samplesPerSpan;
        return bankedRight(forward(at), mix(from.bank, to.bank, at));
    };
    return unit(mix(sample(before), sample(before + 1), t * samplesPerSpan - before));
}

// Two-point Gaussian quadrature on each tenth.
double RoadLine::Span::lengthTo(double t) const
{
    if (!from.leave && !to.arrive) {
        return (to.pos - from.pos).length() * t;
    }
    const double step = t / samplesPerSpan;
    const double aside = step / 2 * std::numbers::inv_sqrt3;
    double lengthM = 0;
    for (int i = 0; i < samplesPerSpan; ++i) {
        const double middle = (i + 0.5) * step;
        lengthM += (velocity(middle - aside).length() + velocity(middle + aside).length()) * step / 2;
    }
    return lengthM;
}

double RoadLine::Span::beyondM(Vec2 point, double t) const
{
    return right(t).xy().unit().cross(point - pos(t).xy());
}

double RoadLine::Span::crossing(Vec2 point, double low, double high) const
{
    for (int i = 0; i < halvings; ++i) {
        const double middle = (low + high) / 2;
        (beyondM(point, middle) > 0 ? low : high) = middle;
    }
    return (low + high) / 2;
}

RoadLine::RoadLine(const Road& road, double widthM) : m_road(&road), m_widthM(widthM), m_startsM{0}
{
    const std::size_t points = road.points.size();
    const std::size_t spans = points < 2 ? 0 : points - (road.closed ? 0 : 1);
    for (std::size_t i = 0; i < spans; ++i) {
        m_startsM.push_back(m_startsM.back() + spanAt(i).lengthTo(1));
    }
}

RoadLine::Span RoadLine::spanAt(std::size_t index) const
{
    return {m_road->points.at(index), m_road->points[(index + 1) % m_road->points.size()]};
}

std::pair<std::size_t, double> RoadLine::locate(double key) const
{
    const auto last = static_cast<double>(spanCount());
    key = isClosed() ? wrapped(key, last) : std::clamp(key, 0.0, last);
    const double span = std::min(std::floor(key), last - 1);
    return {static_cast<std::size_t>(span), key - span};
}

double RoadLine::distanceAt(double key) const
{
    const auto [span, t] = locate(key);
    return m_startsM.at(span) + spanAt(span).lengthTo(t);
}

double RoadLine::keyAt(double distanceM) const
{
    distanceM = isClosed() ? wrapped(distanceM, lengthM()) : std::clamp(distanceM, 0.0, lengthM());
    const auto after = std::upper_bound(m_startsM.begin() + 1, m_startsM.end() - 1, distanceM);
    const auto index = static_cast<std::size_t>(after - m_startsM.begin()) - 1;
    const Span span = spanAt(index);
    double low = 0;
    double high = 1;
    for (int i = 0; i < halvings; ++i) {
        const double middle = (low + high) / 2;
        (m_startsM[index] + span.lengthTo(middle) < distanceM ? low : high) = middle;
    }
    return static_cast<double>(index) + (low + high) / 2;
}

RoadFrame RoadLine::frameAt(double key) const
{
    const auto [index, t] = locate(key);
    const Span span = spanAt(index);
    return {span.pos(t), span.forward(t), span.right(t),
            mix(span.from.widthM.value_or(m_widthM), span.to.widthM.value_or(m_widthM), t)};
}

// A cubic lies within its Bezier control points.
Box RoadLine::boundsOf(std::size_t index) const
{
    const Span span = spanAt(index);
    Box box;
    for (const Vec3 point : {span.from.pos, span.from.pos + span.leave() * (1.0 / 3),
                             span.to.pos - span.arrive() * (1.0 / 3), span.to.pos}) {
        box.include(point.xy());
    }
    return box.grown(std::max(span.from.widthM.value_or(m_widthM), span.to.widthM.value_or(m_widthM)) / 2);
}

double RoadLine::keyBeside(Vec2 point, std::size_t index) const
{
    const Span span = spanAt(index);
    double best = distance(point, span.from.pos.xy()) < distance(point, span.to.pos.xy()) ? 0 : 1;
    double leastM = distance(point, span.pos(best).xy());
    bool crosses = false;
    for (int i = 0; i < samplesPerSpan; ++i) {
        const double low = static_cast<double>(i) / samplesPerSpan;
        const double high = static_cast<double>(i + 1) / samplesPerSpan;
        if (span.beyondM(point, low) >= 0 && span.beyondM(point, high) <= 0) {
            const double t = span.crossing(point, low, high);
            const double awayM = distance(point, span.pos(t).xy());
            // On a banked slope the cross-section is a little askew, so an end can be a hair nearer.
            constexpr double askew = 1.05;
            if (awayM < leastM * (crosses ? 1 : askew)) {
                best = t;
                leastM = awayM;
                crosses = true;
            }
        }
    }
    return static_cast<double>(index) + best;
}

double RoadLine::keyFollowing(Vec2 point, double key) const
{
    const auto [first, t] = locate(key);
    const std::size_t count = spanCount() * samplesPerSpan;
    std::size_t piece =
        first * samplesPerSpan +
        std::min<std::size_t>(static_cast<std::size_t>(t * samplesPerSpan), samplesPerSpan - 1);
    int lastWay = 0;
    for (std::size_t step = 0; step < count; ++step) {
        const std::size_t index = piece / samplesPerSpan;
        const Span span = spanAt(index);
        const double low = static_cast<double>(piece % samplesPerSpan) / samplesPerSpan;
        const double high = low + 1.0 / samplesPerSpan;
        const int way = span.beyondM(point, high) > 0 ? 1 : span.beyondM(point, low) < 0 ? -1 : 0;
        if (way == 0) {
            return static_cast<double>(index) + span.crossing(point, low, high);
        }
        // It is past an end, or in the wedge outside a corner.
        if (way == -lastWay || (!isClosed() && piece == (way > 0 ? count - 1 : 0))) {
            return static_cast<double>(index) + (way > 0 ? high : low);
        }
        lastWay = way;
        piece = (piece + (way > 0 ? 1 : count - 1)) % count;
    }
    return key;
}

} // namespace kerbside
