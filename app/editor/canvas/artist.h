// What a tiled layer draws: a list of features, each drawn at a level of detail onto ordered sheets.
#pragma once

#include "app/editor/document/town.h"
#include "app/editor/drawing/mesh.h"
#include "core/base/key.h"

#include <map>
#include <optional>

namespace kerbside::editor {

/// From the farthest zoom to the closest.
enum class Detail { Region, Town, Street, Kerb };

struct DetailBand {
    double fromPxPerM;
    /// Some 200 to 1,000 pixels.
    double tileM;
    /// How far a simplified line may stray: under half a pixel, but for the closest zooms.
    double toleranceM;
};

constexpr std::array<DetailBand, 4> detailBands{
    {{0, 2048, 1.2}, {0.4, 512, 0.3}, {1.2, 256, 0.08}, {4, 128, 0.01}}};

constexpr const DetailBand& bandOf(Detail detail)
{
    return detailBands.at(static_cast<std::size_t>(detail));
}

/// One tile's meshes. Each sheet of every tile is drawn before the next sheet of any, so that a casing
/// never covers the road in a neighbouring tile.
struct Sheets {
    Vec2 origin;
    std::map<int, Mesh> byOrder;
    /// Of its features, where each has one.
    std::optional<Key> key;

    Mesh& operator[](int order) { return byOrder.try_emplace(order, origin).first->second; }
};

/// Made and used on worker threads, and never changed once made.
class Artist {
public:
    virtual ~Artist() = default;

    /// The ground that each feature covers. One with an empty box is not drawn.
    virtual std::vector<Box> features() const = 0;
    virtual void draw(std::size_t feature, Detail detail, Sheets& sheets) const = 0;
    /// Of all that a feature's drawing depends on, other than the look and the settings. A tile whose
    /// features all keep their keys through a bake is not drawn again.
    virtual std::optional<Key> keyOf(std::size_t /*feature*/) const { return std::nullopt; }
};

} // namespace kerbside::editor
