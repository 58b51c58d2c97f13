// The runs under review, and the vehicle that is chosen in them.
#pragma once

#include "app/editor/runs/shown_run.h"

namespace kerbside::editor {

/// Either run may be null.
struct Reviewed {
    ShownRunPtr first;
    ShownRunPtr second;
    /// Of the first run.
    VehicleId vehicle;

    /// Added to the second run's times, so that the two start together.
    double shiftS() const
    {
        return first && second ? first->report.span.fromT - second->report.span.fromT : 0;
    }
    /// The second run's vehicle of the same name.
    VehicleId twin() const;
};

} // namespace kerbside::editor
