// What the inspector says about each kind of thing on the map.
#pragma once

#include "app/editor/document/town.h"
#include "app/editor/models/row.h"
#include "app/editor/runs/fleet_run.h"
#include "app/editor/scene/titles.h"

namespace kerbside::editor {

struct Description {
    /// "Door", "Road", "Cab".
    QString kind;
    QString summary;
    std::vector<Row> facts;
    /// Things to do with it that are worth a line each: a door's kerbs, a junction's turns.
    QString listTitle;
    std::vector<Row> list;
};

Description describe(const std::vector<Subject>& subjects);
/// With no subject, describes the town.
Description describe(const Town& town, const FleetFrame& frame, const FleetFigures& figures,
                     const Subject& subject);

} // namespace kerbside::editor
