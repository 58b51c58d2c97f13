// The headings under which problems are grouped.
#pragma once

#include "core/level/problem.h"

#include <QString>

namespace kerbside::editor {

/// Problems of one severity with the same heading are one group. A trap, an island and the doors on them
/// share the heading of their cause.
QString causeHeading(const Problem& problem);

} // namespace kerbside::editor
