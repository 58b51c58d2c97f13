// Tells a file's format from its content.
#pragma once

#include "importers/common/source.h"

namespace kerbside {

enum class Format { Unknown, Json, OpenStreetMap };

Format recognise(const Source& source);

} // namespace kerbside
