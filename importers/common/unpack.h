// Opens gzip and bzip2 files.
#pragma once

#include "core/base/progress.h"

#include <string>
#include <string_view>

namespace kerbside {

bool isPacked(std::string_view bytes);

/// Throws InputError, naming `file`, for data that is damaged, cut short or holds too much.
std::string unpacked(const std::string& file, std::string_view bytes, const Progress& progress);

} // namespace kerbside
