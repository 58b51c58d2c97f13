// The marks of the designer's edits, which the map and the tools that preview them draw alike.
#pragma once

#include "app/editor/drawing/mesh.h"
#include "core/bake.h"
#include "core/stops/kerb_sides.h"

namespace kerbside::editor {

namespace style {

constexpr Colour pinned{0xffffff};
constexpr Colour noStopping{0xf0e442};
constexpr Colour rank{0x56b4e9};
constexpr Colour start{0xe6eaf0};
constexpr Colour shut{0xf4713b};
constexpr Colour drawn{0x56b4e9};
constexpr Colour mapEdge{0x7d7596};

constexpr Colour stand(StandKind kind)
{
    return kind == StandKind::Rank ? rank : start;
}

} // namespace style

Path kerbPath(const Bake& bake, const KerbRun& run, KerbSide side);
/// A walk from its door, by its corners, to its end.
Path pathOfWalk(Vec3 door, const std::vector<Vec2>& via, Vec3 end);

void drawRing(Mesh& mesh, Vec2 centre, double radiusM, const Pen& pen);
/// The outline of a cab at true size, with the way that it faces.
void drawParkedCab(Mesh& mesh, const Stop& stop, const CabSettings& cab, Colour colour);
/// A rank is a square with a T, and a start a disc with a chevron.
void drawStand(Mesh& mesh, const Stop& stop, StandKind kind, const CabSettings& cab, Colour colour);
/// A diamond on the kerb.
void drawPinned(Mesh& mesh, const Stop& stop, Colour colour);
void drawNoStopping(Mesh& mesh, const Path& kerb, Colour colour);
/// A disc with a bar.
void drawNoEntry(Mesh& mesh, Vec2 centre, const Pen& pen);

} // namespace kerbside::editor
