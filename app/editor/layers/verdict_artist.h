// Marks every door with the kind of verdict that it got.
#pragma once

#include "app/editor/canvas/artist.h"
#include "app/editor/canvas/map_look.h"
#include "app/editor/drawing/symbols.h"

namespace kerbside::editor {

/// From the least in need of a look to the most.
enum class VerdictKind { OwnStreet, NearestKerb, Pinned, Disabled, Overridden, Unserved };

struct VerdictStyle {
    const char* name;
    Colour colour;
    bool stops;
};

constexpr std::array<VerdictStyle, 6> verdictStyles{{{"Own street", style::stop, true},
                                                     {"Nearest kerb", style::lastResort, true},
                                                     {"Pinned", {0x56b4e9}, true},
                                                     {"Disabled", style::note, false},
                                                     {"Overridden", style::offNetwork, true},
                                                     {"Unserved", style::error, false}}};

inline VerdictKind kindOf(const Verdict& verdict)
{
    if (!verdict.stop) {
        return verdict.disabled ? VerdictKind::Disabled : VerdictKind::Unserved;
    }
    if (verdict.pinned) {
        return verdict.overridden == Refusal::None ? VerdictKind::Pinned : VerdictKind::Overridden;
    }
    return verdict.namedStreet ? VerdictKind::OwnStreet : VerdictKind::NearestKerb;
}

inline const VerdictStyle& styleOf(const Verdict& verdict)
{
    return verdictStyles.at(static_cast<std::size_t>(kindOf(verdict)));
}

class VerdictArtist : public Artist {
public:
    VerdictArtist(TownPtr town, const MapLook& look) : m_town(std::move(town)), m_shown(look.verdicts) {}
    static const void* stageOf(const Bake& bake) { return bake.stops.get(); }

    std::vector<Box> features() const override
    {
        std::vector<Box> boxes;
        for (const PlaceId id : IdRange<PlaceId>(m_shown ? m_town->level().places.size() : 0)) {
            boxes.push_back(Box::around(m_town->level().places[id].pos.xy(), 1));
        }
        return boxes;
    }

    void draw(std::size_t feature, Detail detail, Sheets& sheets) const override
    {
        const Verdict& verdict = m_town->stops().verdicts[PlaceId(feature)];
        const Vec2 door = m_town->level().places[PlaceId(feature)].pos.xy();
        constexpr std::array<double, detailBands.size()> radiusPx{1.3, 2.2, 3.2, 4};
        // The usual verdict is drawn smaller, so that the others can be picked out.
        const double size = kindOf(verdict) == VerdictKind::OwnStreet ? 0.7 : 1.2;
        const Pen pen{styleOf(verdict).colour, 0.5, size * radiusPx.at(static_cast<std::size_t>(detail))};
        Mesh& mesh = sheets[static_cast<int>(kindOf(verdict))];
        if (verdict.stop) {
            mesh.dot(door, pen);
        } else {
            drawCross(mesh, door, {pen.colour, 0.7, pen.leastPx + 1});
        }
    }

private:
    TownPtr m_town;
    bool m_shown;
};

} // namespace kerbside::editor
