// A run's review as JUnit XML, for a nightly build's page.
#pragma once

#include "core/report/provenance.h"

namespace kerbside {

/// What a build holds a run to.
struct Verdicts {
    /// The kinds whose incidents fail a test. Those of other kinds are only listed.
    std::vector<std::string> failingKinds;
    /// A sentence for each threshold that was broken.
    std::vector<std::string> brokenThresholds;
};

/// One test for each kind of incident, so that a build's page can follow each from night to night, and one
/// for the thresholds.
std::string junitReport(const RunReport& report, const RunFiles& files, const Verdicts& verdicts);

} // namespace kerbside
