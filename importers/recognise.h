// Tells a file's format from its content.
#pragma once

#include "importers/common/source.h"

namespace kerbside {

enum class Format { Unknown, OtherText, Json, OpenStreetMap, OpenDrive, Unreal, Godot };

Format recognise(const Source& source);

/// Why a file of unknown format is refused, with what to do about the kinds that people often try.
std::string whatItIs(const Source& source);

} // namespace kerbside
