// Every way through a junction, whether cabs take it or not.
#pragma once

#include "app/editor/base/path.h"
#include "app/editor/document/town.h"

#include <QString>

namespace kerbside::editor {

struct TurnChoice {
    EdgeId from;
    EdgeId to;
    /// Left positive. Half a turn for a U-turn, towards the far side of the road.
    double angle = 0;
    /// Absent where cabs make the turn.
    std::optional<ClosedTurn::Why> closed;
    Path path;
    /// "the left turn from High Street into Mill Lane".
    QString name;

    QString stepName() const;
    void toggle(Project& project, const Bake& bake) const;
};

/// By approach, and from left to right.
std::vector<TurnChoice> turnChoices(const Town& town, JunctionId junction);

} // namespace kerbside::editor
