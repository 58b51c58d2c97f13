#include "app/editor/scene/camera.h"

#include "app/editor/base/round_step.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr int nudgeMs = 140;
constexpr int flightMs = 380;
constexpr double zoomStep = 2;
/// A centimetre to a pixel.
constexpr double closestPxPerM = 100;
constexpr double streetPxPerM = 7;
/// The town may shrink to this part of the map.
constexpr double smallestTown = 0.25;
constexpr double framedPart = 0.92;
constexpr double shortestScaleBarPx = 56;

} // namespace

Camera::Camera()
{
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& fraction) {
        if (gliding()) {
            glideStep(fraction.toDouble());
        }
    });
}

void Camera::resize(Vec2 sizePx)
{
    m_view.sizePx = sizePx;
    if (m_fitted) {
        fitAtOnce();
    } else {
        emit moved();
    }
}

void Camera::fit()
{
    glideTo(framing(m_town), flightMs);
    m_fitted = true;
    emit steered();
}

void Camera::fitAtOnce()
{
    jumpTo(framing(m_town));
    m_fitted = true;
}

void Camera::zoomIn()
{
    zoomAt(m_view.sizePx * 0.5, zoomStep);
}

void Camera::zoomOut()
{
    zoomAt(m_view.sizePx * 0.5, 1 / zoomStep);
}

void Camera::zoomAt(Vec2 screen, double factor)
{
    View to = m_view;
    to.pxPerM = heading().pxPerM * factor;
    to = limited(to);
    to.centre = to.centre + m_view.toWorld(screen) - to.toWorld(screen);
    glideTo(to, nudgeMs);
}

void Camera::drag(Vec2 byPx)
{
    View to = m_view;
    to.centre = to.toWorld(to.sizePx * 0.5 - byPx);
    jumpTo(to);
    emit steered();
}

void Camera::glideBy(Vec2 byPx)
{
    View to = heading();
    to.centre = to.toWorld(to.sizePx * 0.5 + byPx);
    glideTo(to, nudgeMs);
    emit steered();
}

void Camera::show(const Box& area)
{
    View to = framing(area);
    // Leaves some of its surroundings in view.
    to.pxPerM = std::min(to.pxPerM * 0.8, streetPxPerM);
    glideTo(to, flightMs);
    emit steered();
}

void Camera::track(Vec2 spot)
{
    if (gliding()) {
        m_to.centre = spot;
    } else {
        jumpTo({spot, m_view.pxPerM, m_view.sizePx, m_view.up});
    }
}

void Camera::turnTo(Vec2 up)
{
    if (up != m_view.up) {
        m_view.up = up;
        m_to.up = up;
        emit moved();
    }
}

View Camera::framing(const Box& area) const
{
    const Vec2 size = area.grown(1).size();
    const double pxPerM =
        std::min(std::max(m_view.sizePx.x, 1.0) / size.x, std::max(m_view.sizePx.y, 1.0) / size.y);
    return {area.centre(), std::min(pxPerM * framedPart, closestPxPerM), m_view.sizePx, m_view.up};
}

View Camera::limited(View view) const
{
    view.pxPerM = std::clamp(view.pxPerM, framing(m_town).pxPerM * smallestTown, closestPxPerM);
    const Box reach = m_town.grown(m_town.size().length());
    view.centre = {std::clamp(view.centre.x, reach.low.x, reach.high.x),
                   std::clamp(view.centre.y, reach.low.y, reach.high.y)};
    return view;
}

void Camera::jumpTo(const View& view)
{
    m_glide.stop();
    m_fitted = false;
    m_view = limited(view);
    emit moved();
}

void Camera::glideTo(const View& view, int milliseconds)
{
    m_glide.stop();
    m_fitted = false;
    m_from = m_view;
    m_to = limited(view);
    m_glide.setDuration(milliseconds);
    m_glide.start();
}

void Camera::glideStep(double fraction)
{
    m_view.pxPerM = m_from.pxPerM * std::pow(m_to.pxPerM / m_from.pxPerM, fraction);
    // Moving the centre in step with the metres in a pixel holds the spot under the cursor still.
    const double change = m_from.pxPerM / m_to.pxPerM - 1;
    const double along = std::abs(change) < 1e-6 ? fraction : (m_from.pxPerM / m_view.pxPerM - 1) / change;
    m_view.centre = mix(m_from.centre, m_to.centre, along);
    emit moved();
}

double Camera::scaleBarM() const
{
    return roundStep(shortestScaleBarPx / m_view.pxPerM);
}

QString Camera::scaleBarText() const
{
    const double metres = scaleBarM();
    return metres < 1000 ? QString::number(metres) + " m" : QString::number(metres / 1000) + " km";
}

} // namespace kerbside::editor
