// Writes the parts of a town's file that say what vehicles there are and what they do.
#pragma once

#include "core/bake.h"
#include "core/runtime/town/town_generated.h"

namespace kerbside {

struct VehicleParts {
    template <class Item>
    using List = flatbuffers::Offset<flatbuffers::Vector<Item>>;

    List<flatbuffers::Offset<schema::VehicleType>> types;
    flatbuffers::Offset<schema::FleetRules> rules;
    List<flatbuffers::Offset<schema::BusRoute>> busRoutes;
    List<flatbuffers::Offset<schema::Rank>> ranks;
    List<const schema::Stop*> starts;
    List<const schema::Gate*> entrances;
    List<const schema::Gate*> exits;
};

VehicleParts writeVehicleParts(flatbuffers::FlatBufferBuilder& builder, const Bake& bake);

} // namespace kerbside
