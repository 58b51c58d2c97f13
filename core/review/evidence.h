// Which parts of a run's samples its source gave, and which were worked out from the positions.
#pragma once

namespace kerbside {

/// A simulation gives everything. Keep this with a recorded run, since its review depends on it.
struct Evidence {
    /// Without them, each sample's edge is the one that its track was matched to.
    bool edges = true;
    bool headings = true;
    bool speeds = true;
    bool heights = true;
    bool states = true;
    bool offsets = true;

    bool operator==(const Evidence&) const = default;
};

} // namespace kerbside
