// Writes the part of a town's file that holds its tariff.
#pragma once

#include "core/bake.h"
#include "core/town/part_writer.h"

namespace kerbside {

flatbuffers::Offset<schema::Tariff> writeFareParts(flatbuffers::FlatBufferBuilder& builder, const Bake& bake);

} // namespace kerbside
