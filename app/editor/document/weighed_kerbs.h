// The kerbs that were weighed for a door, and in a few words why each won or lost.
#pragma once

#include "app/editor/base/map_style.h"
#include "app/editor/document/town.h"

#include <QString>

namespace kerbside::editor {

struct WeighedKerb {
    Kerb kerb;
    bool won = false;
    QString why;
    Colour colour;
};

/// The door's stop, if it has one, and then the nearest of those that lost.
std::vector<WeighedKerb> weighedKerbs(const Town& town, PlaceId place);

} // namespace kerbside::editor
