// Works out from the conflicts which lengths of lane must be kept clear, and who goes first.
#pragma once

#include "core/conflicts/conflicts.h"

namespace kerbside {

ConflictMap mapConflicts(const Streets& streets, const EarlierConflicts* earlier, const Progress& progress);

} // namespace kerbside
