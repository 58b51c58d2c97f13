// How far back from its joints each lane must end for the turns there to fit.
#pragma once

#include "core/base/progress.h"
#include "core/network/turns/bans.h"
#include "core/network/turns/turn_memory.h"
#include "core/project/settings.h"

#include <array>

namespace kerbside {

/// The least lane that is left between two junctions.
constexpr double shortestLaneM = 1;

struct Setbacks {
    /// At each end of each strip: where its lanes stop, and how far back that may still be moved.
    Table<StretchId, std::array<double, 2>> atEndsM;
    Table<StretchId, std::array<double, 2>> limitsM;
    /// Strips too short for the turns at their two ends. Each lies inside one junction.
    Table<StretchId, bool> inside;

    double startM(Pass pass) const { return atEndsM[pass.strip].at(pass.firstEnd()); }
    double endM(Pass pass) const { return atEndsM[pass.strip].at(pass.lastEnd()); }
};

/// Each covers the joint's arms, in order, and the bans on them.
Table<JointId, Key> keyJoints(const Layout& layout, const Bans& bans);

/// A first estimate, from each joint's own arms taken as straight.
Setbacks estimateSetbacks(const Layout& layout, const Bans& bans, const Table<JointId, Key>& keys,
                          const Settings& settings, const Recall& recall, const Progress& progress);

} // namespace kerbside
