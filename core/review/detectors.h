// The list of every detector.
#pragma once

#include "core/review/detector.h"

namespace kerbside {

/// In the order in which they are called.
std::vector<std::unique_ptr<Detector>> makeDetectors(const ReviewContext& context);

} // namespace kerbside
