#include "app/editor/panels/verdict_tags.h"

#include "app/editor/document/weighed_kerbs.h"
#include "app/editor/layers/place_artist.h"

#include <QColor>
#include <QFontMetricsF>

namespace kerbside::editor {
namespace {

constexpr double tagHeightPx = 18;
constexpr double paddingPx = 6;
/// Kept clear round a door or a kerb's mark.
constexpr double markPx = 7;

QRectF around(Vec2 centre, Vec2 half)
{
    return {centre.x - half.x, centre.y - half.y, 2 * half.x, 2 * half.y};
}

/// Beside `mark` and as nearly as can be in the direction `away`, where nothing is yet.
std::optional<QRectF> roomFor(Vec2 half, Vec2 mark, Vec2 away, const std::vector<QRectF>& taken)
{
    for (const double turn : {0.0, 0.8, -0.8, 1.57, -1.57, 2.3, -2.3, 3.14}) {
        const Vec2 way = direction(away.heading() + turn);
        const double clearPx = markPx + 2;
        const double outPx = std::min((half.x + clearPx) / std::max(std::abs(way.x), 1e-6),
                                      (half.y + clearPx) / std::max(std::abs(way.y), 1e-6));
        const QRectF box = around(mark + way * outPx, half);
        if (std::ranges::none_of(taken, [&box](const QRectF& other) { return other.intersects(box); })) {
            return box;
        }
    }
    return std::nullopt;
}

} // namespace

VerdictTags::VerdictTags(Scene& scene, const ToolBox& tools) : m_scene(scene), m_tools(tools)
{
    connect(&scene.selection(), &Selection::selectedChanged, this, &VerdictTags::refresh);
    // The tools also signal whenever the view moves.
    connect(&tools, &ToolBox::changed, this, &VerdictTags::refresh);
}

QFont VerdictTags::font()
{
    QFont font;
    font.setPixelSize(11);
    return font;
}

void VerdictTags::refresh()
{
    if (QVariantList tags = placed(); tags != m_tags) {
        m_tags = std::move(tags);
        emit changed();
    }
}

QVariantList VerdictTags::placed() const
{
    const Selection& selection = m_scene.selection();
    const auto* place = std::get_if<PlaceId>(&selection.selected());
    const View& view = m_scene.camera()->view();
    if (place == nullptr || selection.all().size() > 1 || view.pxPerM < stopsFromPxPerM ||
        m_tools.dragging()) {
        return {};
    }
    const Town& town = *m_scene.town();
    const Vec2 door = view.toScreen(town.level().places[*place].pos.xy());
    const std::vector<WeighedKerb> kerbs = weighedKerbs(town, *place);
    std::vector<QRectF> taken{around(door, {markPx, markPx})};
    for (const WeighedKerb& weighed : kerbs) {
        taken.push_back(around(view.toScreen(weighed.kerb.stop.kerb.xy()), {markPx, markPx}));
    }
    if (const auto& stop = town.stops().verdicts[*place].stop) {
        const double halfPx = town.bake->settings.cab.widthM / 2 * view.pxPerM;
        taken.push_back(around(view.toScreen(stop->pos.xy()), {halfPx, halfPx}));
    }
    QVariantList tags;
    const QFontMetricsF metrics(font());
    for (const WeighedKerb& weighed : kerbs) {
        const Vec2 mark = view.toScreen(weighed.kerb.stop.kerb.xy());
        const Vec2 half{metrics.horizontalAdvance(weighed.why) / 2 + paddingPx, tagHeightPx / 2};
        if (const auto box = roomFor(half, mark, mark - door, taken)) {
            taken.push_back(*box);
            tags.append(QVariantMap{{"text", weighed.why},
                                    {"colour", QColor(weighed.colour.towards(style::white, 0.25).rgb)},
                                    {"box", QRectF(box->toRect())}});
        }
    }
    return tags;
}

} // namespace kerbside::editor
