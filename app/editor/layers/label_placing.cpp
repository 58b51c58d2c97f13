#include "app/editor/layers/label_placing.h"

#include "core/base/units.h"

#include <algorithm>
#include <map>

namespace kerbside::editor {
namespace {

constexpr double cellPx = 4;
/// A street's name bends at joints this far apart.
constexpr double jointPx = 12;
constexpr double sharpestJoint = fromDegrees(17);
constexpr double mostBend = fromDegrees(60);
/// A street's name is tried at spots between this far apart and twice as far.
constexpr double tryEveryPx = 24;
constexpr double repeatPx = 380;
/// No name is shorter, so a shorter street need not be measured.
constexpr double shortestNamePx = 36;
constexpr double markerPx = 6;
constexpr double sideStreetsFromPxPerM = 0.28;
constexpr double doorNumbersFromPxPerM = 4.5;
/// Kept clear for the scale bar and the credit, and for the zoom buttons at the top right.
constexpr double footPx = 28;
constexpr Vec2 buttonsPx{44, 100};
/// A deck this much higher than a street is another road, not the street's own ramp.
constexpr double overheadM = 2;

class Placer {
public:
    Placer(const MapNames& names, const View& view, const TextSize& sizeOf)
        : m_names(names), m_view(view), m_area(view.area()), m_sizeOf(sizeOf),
          m_columns(cellOf(view.sizePx.x) + 1), m_taken(m_columns * (cellOf(view.sizePx.y) + 1), 0)
    {
    }

    std::vector<Label> labels;

    /// Keeps other labels off a landmark's marker.
    void reserve(Vec2 world)
    {
        if (const Box marker = Box::around(m_view.toScreen(world), markerPx - 2); onScreen(marker)) {
            take(marker);
        }
    }

    void placeBeside(const MapNames::Spot& spot, LabelKind kind)
    {
        if (!m_area.overlaps(Box::around(spot.pos, 0))) {
            return;
        }
        const Vec2 size = m_sizeOf(kind, spot.text);
        const double clearPx = markerPx + cellPx + (kind == LabelKind::Door ? -5 : 0);
        const Vec2 reach = size * 0.5 + Vec2{clearPx, clearPx};
        std::array<Vec2, 4> sides{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
        std::ranges::sort(sides, std::greater(),
                          [back = m_view.turned(spot.back)](Vec2 side) { return side.dot(back); });
        for (const Vec2 side : sides) {
            const Vec2 away{side.x * reach.x, -side.y * reach.y};
            const Vec2 loose = m_view.toScreen(spot.pos) + away - size * 0.5;
            // On whole pixels, so that level text is sharp.
            const Vec2 corner{std::round(loose.x), std::round(loose.y)};
            if (claim({Box{corner, corner + size}})) {
                const Vec2 start = corner + Vec2{0, size.y / 2};
                labels.push_back({kind, spot.text, {start, start + Vec2{size.x, 0}}, size.y});
                return;
            }
        }
    }

    void placeAlong(const MapNames::Street& street)
    {
        const double lengthM = street.path.back().alongM;
        if (lengthM * m_view.pxPerM < shortestNamePx || !street.bounds.overlaps(m_area)) {
            return;
        }
        // Spots are fixed on the ground for a whole octave of zoom, so that names hold still.
        const double stepM = std::exp2(std::ceil(std::log2(tryEveryPx / m_view.pxPerM)));
        const auto tries = static_cast<int>(lengthM / stepM);
        // From the middle outwards, with a coarse round first, whose spots a pan seldom changes.
        for (const int stride : {8, 1}) {
            for (int index = 0; index <= tries / stride; ++index) {
                const int steps = (index + 1) / 2 * (index % 2 == 0 ? stride : -stride);
                tryAt(street, lengthM / 2 + steps * stepM);
            }
        }
    }

private:
    static std::size_t cellOf(double px) { return static_cast<std::size_t>(std::max(px, 0.0) / cellPx); }

    void tryAt(const MapNames::Street& street, double middleM)
    {
        const Vec2 world = pointAlong(street.path, middleM).pos.xy();
        if (!m_area.overlaps(Box::around(world, 0))) {
            return;
        }
        std::vector<Vec2>& namesakes = m_written[street.name];
        const auto tooNear = [&](Vec2 other) { return distance(other, world) * m_view.pxPerM < repeatPx; };
        if (std::ranges::any_of(namesakes, tooNear)) {
            return;
        }
        const LabelKind streetKind =
            street.roadClass <= RoadClass::Main ? LabelKind::MainStreet : LabelKind::Street;
        const LabelKind kind = street.line == LineKind::Waterway ? LabelKind::Water : streetKind;
        const Vec2 size = m_sizeOf(kind, street.name);
        std::vector<Vec2> spine = spineAlong(street.path, middleM, size.x);
        std::vector<Box> boxes;
        boxes.reserve(spine.size());
        for (const Vec2 joint : spine) {
            boxes.push_back(Box::around(joint, size.y / 2));
        }
        if (!spine.empty() && claim(boxes)) {
            namesakes.push_back(world);
            labels.push_back({kind, street.name, std::move(spine), size.y});
        }
    }

    /// Empty where the street is too short, too crooked or under a bridge there.
    std::vector<Vec2> spineAlong(const Path& path, double middleM, double widthPx) const
    {
        const double widthM = widthPx / m_view.pxPerM;
        if (middleM < widthM / 2 || middleM + widthM / 2 > path.back().alongM) {
            return {};
        }
        const auto segments = static_cast<int>(std::ceil(widthPx / jointPx));
        std::vector<Vec2> spine;
        double bend = 0;
        for (int joint = 0; joint <= segments; ++joint) {
            const double alongM = middleM + widthM * (static_cast<double>(joint) / segments - 0.5);
            const Vec3 pos = pointAlong(path, alongM).pos;
            if (underDeck(pos)) {
                return {};
            }
            spine.push_back(m_view.toScreen(pos.xy()));
            if (joint >= 2) {
                const auto last = spine.rbegin();
                const double turn = std::abs(angleBetween(last[1] - last[2], last[0] - last[1]));
                bend += turn;
                if (turn > sharpestJoint || bend > mostBend) {
                    return {};
                }
            }
        }
        if (spine.back().x < spine.front().x) {
            std::ranges::reverse(spine);
        }
        return spine;
    }

    bool underDeck(Vec3 pos) const
    {
        std::vector<std::size_t> nearby;
        // Zoomed out, a name spans many streets anyway, and only has to miss the deck itself.
        m_names.deckIndex.search(Box::around(pos.xy(), std::min(jointPx / 2 / m_view.pxPerM, 8.0)), nearby);
        return std::ranges::any_of(
            nearby, [&](std::size_t index) { return m_names.decks[index].pos.z > pos.z + overheadM; });
    }

    bool onScreen(const Box& box) const
    {
        const bool underButtons = box.high.x > m_view.sizePx.x - buttonsPx.x && box.low.y < buttonsPx.y;
        return !underButtons && box.low.x >= 0 && box.low.y >= 0 && box.high.x < m_view.sizePx.x &&
               box.high.y < m_view.sizePx.y - footPx;
    }

    bool isFree(const Box& box) const
    {
        if (!onScreen(box)) {
            return false;
        }
        for (std::size_t row = cellOf(box.low.y); row <= cellOf(box.high.y); ++row) {
            for (std::size_t column = cellOf(box.low.x); column <= cellOf(box.high.x); ++column) {
                if (m_taken[row * m_columns + column] != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    void take(const Box& box)
    {
        for (std::size_t row = cellOf(box.low.y); row <= cellOf(box.high.y); ++row) {
            std::fill(&m_taken[row * m_columns + cellOf(box.low.x)],
                      &m_taken[row * m_columns + cellOf(box.high.x)] + 1, 1);
        }
    }

    /// Takes all of the boxes or none.
    bool claim(const std::vector<Box>& boxes)
    {
        if (!std::ranges::all_of(boxes, [this](const Box& box) { return isFree(box); })) {
            return false;
        }
        for (const Box& box : boxes) {
            take(box);
        }
        return true;
    }

    const MapNames& m_names;
    View m_view;
    Box m_area;
    const TextSize& m_sizeOf;
    std::size_t m_columns;
    std::vector<std::uint8_t> m_taken;
    /// Where each street's name already stands.
    std::map<std::string_view, std::vector<Vec2>> m_written;
};

} // namespace

std::vector<Label> placeLabels(const MapNames& names, const View& view, const TextSize& sizeOf,
                               const SceneryLook& shown)
{
    Placer placer(names, view, sizeOf);
    const auto placeLandmarks = [&] {
        for (const MapNames::Spot& landmark : names.landmarks) {
            placer.reserve(landmark.pos);
        }
        for (const MapNames::Spot& landmark : names.landmarks) {
            placer.placeBeside(landmark, LabelKind::Landmark);
        }
    };
    // A few landmarks are what people steer by. Where there are hundreds, the streets come first.
    const bool fewLandmarks = names.landmarksFromPxPerM == 0;
    if (fewLandmarks) {
        placeLandmarks();
    }
    for (const MapNames::Street& street : names.streets) {
        if ((street.roadClass <= RoadClass::Main || view.pxPerM >= sideStreetsFromPxPerM) &&
            (!street.line || shown.shows(*street.line))) {
            placer.placeAlong(street);
        }
    }
    if (!fewLandmarks && view.pxPerM >= 2 * names.landmarksFromPxPerM) {
        placeLandmarks();
    }
    if (view.pxPerM >= doorNumbersFromPxPerM) {
        for (const MapNames::Spot& door : names.doors) {
            placer.placeBeside(door, LabelKind::Door);
        }
    }
    return std::move(placer.labels);
}

} // namespace kerbside::editor
