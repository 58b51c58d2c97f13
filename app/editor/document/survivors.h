// Finds the same things again in another bake, where their indices are different.
#pragma once

#include "app/editor/document/subject.h"
#include "app/editor/document/town.h"

namespace kerbside::editor {

/// Places, stands and buildings go by id, roads by id and position, and junctions and problems by position. A
/// stretch that has been cut in two survives as both, and one that has been closed as the closed road.
std::vector<Subject> survivors(const Town& before, const std::vector<Subject>& subjects, const Town& after);

/// The place, stand, building or bus route with this id, or every part of the road.
std::vector<Subject> subjectsWithId(const Town& town, const std::string& id);

/// A stretch or a closed road, as it is drawn.
struct RoadPiece {
    Subject subject;
    RoadId road;
    const std::vector<CentrePoint>* centre = nullptr;
};

std::optional<RoadPiece> roadPieceOf(const Town& town, const Subject& subject);
std::vector<RoadPiece> roadPieces(const Town& town);

} // namespace kerbside::editor
