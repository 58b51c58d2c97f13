// What makes an edit's own values usable, whether it comes from a tool or from a file.
#pragma once

#include "core/project/edits.h"

namespace kerbside {

/// Gives the edit back, or throws InputError with the cause.
Edit checkEdit(Edit edit);

} // namespace kerbside
