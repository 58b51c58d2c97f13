#include "app/editor/workspaces/review/time_tracks.h"

#include "app/editor/base/wording.h"
#include "app/editor/workspaces/review/review_rows.h"
#include "core/format/json_writer.h"
#include "core/report/time_plot.h"

#include <QGuiApplication>
#include <QPainter>

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double pxPerTick = 76;
/// The foot of the ruler, where the incidents are.
constexpr double markerPx = 13;
/// Above and below a chart.
constexpr double padPx = 5;

QColor inkOf(Colour colour)
{
    QColor ink(colour.rgb);
    ink.setAlphaF(static_cast<float>(colour.alpha));
    return ink;
}

/// From a plot's values to a track's pixels.
struct Axes {
    const TimePlot& plot;
    QSizeF size;

    double y(double value) const { return padPx + (1 - plot.y(value)) * (size.height() - 2 * padPx); }
    QPointF at(double t, double value) const { return {plot.x(t) * size.width(), y(value)}; }
};

void drawBand(QPainter& painter, const Axes& axes, const std::vector<Extent>& piece, QColor ink)
{
    QPolygonF highs;
    QPolygonF lows;
    for (const Extent& point : piece) {
        highs.append(axes.at(point.t, point.high));
        lows.append(axes.at(point.t, point.low));
    }
    QPolygonF band = highs;
    std::ranges::reverse_copy(lows, std::back_inserter(band));
    // Smoothing a polygon this jagged takes longer than a frame, and the lines cover its edges anyway.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(ink.red(), ink.green(), ink.blue(), 56));
    painter.drawPolygon(band);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 0));
    painter.drawPolyline(highs);
    painter.setPen(QPen(QColor(ink.red(), ink.green(), ink.blue(), 130), 0));
    painter.drawPolyline(lows);
}

void drawSeries(QPainter& painter, const Axes& axes, const PlotSeries& series, QColor accent)
{
    const std::array inks{accent, inkOf(style::marking), inkOf(style::warning)};
    const QColor ink = inks.at(static_cast<std::size_t>(series.role));
    // A quote is a ring, which an equal charge fills.
    const bool ring = series.role == PlotSeries::Role::Reference;
    for (const std::vector<Extent>& piece : series.pieces) {
        if (piece.size() > 1) {
            drawBand(painter, axes, piece, ink);
            continue;
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(ink, 0));
        painter.setBrush(ring ? QBrush() : QBrush(ink));
        const double radiusPx = ring ? 3.5 : 2;
        for (const float value : {piece.front().low, piece.front().high}) {
            painter.drawEllipse(axes.at(piece.front().t, value), radiusPx, radiusPx);
        }
    }
}

/// On a veil, which keeps it legible over the lines.
void drawAxisLabel(QPainter& painter, const QRectF& area, Qt::Alignment corner, const QString& text)
{
    const QRectF box = painter.boundingRect(area.adjusted(4, 1, 0, -1), static_cast<int>(corner), text);
    painter.fillRect(box.adjusted(-3, 0, 3, 0), inkOf(style::ground.faded(0.75)));
    painter.setPen(inkOf(style::note));
    painter.drawText(box, text);
}

} // namespace

TimeTrack::TimeTrack(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    connect(this, &TimeTrack::changed, this, &QQuickItem::update);
}

void TimeTrack::setWorkspace(ReviewWorkspace* workspace)
{
    if (m_workspace == nullptr && workspace != nullptr) {
        m_workspace = workspace;
        const auto redraw = [this] {
            if (isVisible()) {
                update();
            }
        };
        connect(workspace, &ReviewWorkspace::seriesChanged, this, redraw);
        connect(workspace->lists(), &ReviewLists::changed, this, redraw);
        connect(workspace->playhead(), &Playhead::viewChanged, this, redraw);
        connect(this, &QQuickItem::visibleChanged, this, redraw);
        emit changed();
    }
}

void TimeTrack::paint(QPainter* painter)
{
    if (m_workspace != nullptr && m_workspace->inFront() && m_workspace->reviewed().first &&
        m_workspace->playhead()->whole().seconds() > 0) {
        QFont font = QGuiApplication::font();
        font.setPixelSize(10);
        painter->setFont(font);
        draw(*painter, m_workspace->reviewed().first->report);
    }
}

double TimeTrack::xOf(double t) const
{
    return m_workspace->playhead()->placeOf(t) * width();
}

double TimeTrack::mostTicks() const
{
    return width() / pxPerTick;
}

void RulerTrack::draw(QPainter& painter, const RunReport& report)
{
    for (const TimeTick& tick : timeTicks(workspace()->playhead()->view(), report.clockZero(), mostTicks())) {
        const double x = std::floor(xOf(tick.t));
        painter.fillRect(QRectF(x, 3, 1, height()), inkOf(style::white.faded(0.14)));
        painter.setPen(inkOf(style::parapet));
        if (x + 4 + painter.fontMetrics().horizontalAdvance(asText(tick.label)) < width()) {
            painter.drawText(QPointF(x + 4, 13), asText(tick.label));
        }
    }
    const Incident* chosen = workspace()->lists()->chosenIncident();
    if (chosen != nullptr) {
        const double from = std::max(xOf(chosen->t), 0.0);
        const double to = std::clamp(xOf(chosen->endT), from, std::max(from, width()));
        painter.fillRect(QRectF(from, height() - markerPx / 2 - 2, to - from, 4),
                         inkOf(style::error.faded(0.45)));
    }
    const auto mark = [&](double x, Colour colour) {
        const double y = height() - markerPx / 2;
        painter.setBrush(inkOf(colour));
        painter.drawPolygon(QPolygonF({{x, y - 5.5}, {x + 5, y}, {x, y + 5.5}, {x - 5, y}}));
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(inkOf(style::shadow), 0));
    double freeFromX = -markerPx;
    for (const Incident* incident : workspace()->lists()->listed()) {
        if (const double x = xOf(incident->t); x >= freeFromX && x < width() + markerPx) {
            mark(x, style::error);
            freeFromX = x + 3;
        }
    }
    if (chosen != nullptr) {
        mark(xOf(chosen->t), style::white);
    }
}

int RulerTrack::incidentAt(QPointF point) const
{
    if (workspace() == nullptr || point.y() < height() - markerPx || point.y() > height()) {
        return -1;
    }
    const std::vector<const Incident*>& listed = workspace()->lists()->listed();
    const auto awayPx = [&](const Incident* incident) { return std::abs(xOf(incident->t) - point.x()); };
    const auto nearest = std::ranges::min_element(listed, {}, awayPx);
    return nearest != listed.end() && awayPx(*nearest) <= markerPx / 2
               ? static_cast<int>(nearest - listed.begin())
               : -1;
}

QString RulerTrack::describe(int row) const
{
    // A binding may ask before the workspace has been set.
    if (workspace() == nullptr) {
        return {};
    }
    const RowList& incidents = *workspace()->lists()->incidents();
    return row >= 0 && row < incidents.count() ? incidents.row(row).detail : QString();
}

void ChartTrack::componentComplete()
{
    TimeTrack::componentComplete();
    const auto reread = [this] {
        if (isVisible()) {
            emit readingChanged();
        }
    };
    connect(workspace()->playhead(), &Playhead::moved, this, reread);
    connect(workspace(), &ReviewWorkspace::seriesChanged, this, reread);
    connect(this, &QQuickItem::visibleChanged, this, reread);
    connect(this, &ChartTrack::chartChanged, this, &TimeTrack::changed);
}

void ChartTrack::draw(QPainter& painter, const RunReport& report)
{
    const Reviewed& reviewed = workspace()->reviewed();
    const VehicleSeries& series = workspace()->series();
    const TimePlot plot =
        plotOf(static_cast<RunChart>(m_chart), report.bake->settings, *series.first(reviewed),
               {series.second(reviewed), reviewed.shiftS()}, workspace()->playhead()->view(),
               static_cast<std::size_t>(std::max(width(), 1.0)));
    const Axes axes{plot, size()};
    for (const TimeTick& tick : timeTicks(plot.span, report.clockZero(), mostTicks())) {
        painter.fillRect(QRectF(std::floor(xOf(tick.t)), 0, 1, height()), inkOf(style::white.faded(0.05)));
    }
    painter.fillRect(QRectF(0, std::floor(axes.y(0)), width(), 1), inkOf(style::white.faded(0.1)));
    for (const PlotSeries& one : plot.series) {
        drawSeries(painter, axes, one, accent());
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(inkOf(style::error.faded(0.7)), 1, Qt::DashLine));
    for (const double limit : plot.limits) {
        painter.drawLine(QLineF(0, axes.y(limit), width(), axes.y(limit)));
    }
    drawAxisLabel(painter, boundingRect(), Qt::AlignTop, asText(plot.label(plot.high)));
    if (plot.low < 0) {
        drawAxisLabel(painter, boundingRect(), Qt::AlignBottom, asText(plot.label(plot.low)));
    }
}

QString ChartTrack::readingOf(const RunSeries* series, double t) const
{
    const ShownRunPtr& run = workspace()->reviewed().first;
    return series != nullptr && run
               ? asText(readingAt(static_cast<RunChart>(m_chart), run->report.bake->settings, *series, t))
               : QString();
}

QString ChartTrack::reading() const
{
    return workspace() == nullptr ? QString()
                                  : readingOf(workspace()->series().first(workspace()->reviewed()),
                                              workspace()->playhead()->t());
}

QString ChartTrack::secondReading() const
{
    if (workspace() == nullptr) {
        return {};
    }
    const Reviewed& reviewed = workspace()->reviewed();
    return readingOf(workspace()->series().second(reviewed),
                     workspace()->playhead()->t() - reviewed.shiftS());
}

StripTrack::StripTrack(QQuickItem* parent) : TimeTrack(parent)
{
    connect(this, &StripTrack::vehicleChanged, this, &TimeTrack::changed);
}

void StripTrack::draw(QPainter& painter, const RunReport& report)
{
    const VehicleId vehicle(static_cast<std::size_t>(m_vehicle));
    if (!report.strips.contains(vehicle)) {
        return;
    }
    // Never under a pixel wide, so that nothing brief is lost.
    const auto fill = [&](TimeSpan span, double top, double bottom, Colour colour) {
        const double from = std::floor(std::max(xOf(span.fromT), -2.0));
        const double to = std::min(xOf(span.toT), width());
        if (to >= from) {
            painter.fillRect(QRectF(from, top, std::max(std::floor(to) - from, 1.0), bottom - top),
                             inkOf(colour));
        }
    };
    for (const StatePeriod& period : report.strips[vehicle]) {
        fill(period.span, 3, height() - 4, stripColour(period.state));
    }
    for (const Incident* incident : workspace()->lists()->listed()) {
        if (incident->vehicle == vehicle) {
            fill({incident->t, incident->t}, 0, height() - 1, style::white);
            fill({incident->t, incident->endT}, height() - 3, height() - 1, style::error);
        }
    }
}

} // namespace kerbside::editor
