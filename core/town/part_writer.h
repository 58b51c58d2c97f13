// What the writers of a town's file share: its lists, texts, points and stops.
#pragma once

#include "core/runtime/network/stop.h"
#include "core/runtime/town/town_generated.h"

#include <string>

namespace kerbside {

/// Each part is made in a statement of its own. Compilers work out a call's arguments in different orders,
/// which would lay the parts out differently.
class PartWriter {
protected:
    template <class Part>
    using Offset = flatbuffers::Offset<Part>;
    template <class Item>
    using List = Offset<flatbuffers::Vector<Item>>;

    template <class Items, class Make>
    using Made = std::invoke_result_t<Make, decltype(*std::declval<const Items&>().begin())>;

    explicit PartWriter(flatbuffers::FlatBufferBuilder& builder) : m_builder(builder) {}

    template <class Tag>
    static std::uint32_t indexOf(Id<Tag> id)
    {
        return static_cast<std::uint32_t>(id.index());
    }

    static schema::Point pointOf(Vec3 pos) { return {pos.x, pos.y, pos.z}; }

    static schema::Stop stopOf(const Stop& stop)
    {
        return {indexOf(stop.lanePoint.edge),
                stop.farKerb,
                stop.lanePoint.alongM,
                pointOf(stop.pos),
                stop.forward.x,
                stop.forward.y,
                pointOf(stop.kerb),
                stop.nudgeM};
    }

    Offset<flatbuffers::String> text(const std::string& value)
    {
        return value.empty() ? 0 : m_builder.CreateString(value);
    }

    template <class Items, class Make>
    static std::vector<Made<Items, Make>> makeEach(const Items& items, const Make& make)
    {
        std::vector<Made<Items, Make>> made;
        for (const auto& item : items) {
            // NOLINTNEXTLINE(performance-inefficient-vector-operation): a range of ids has no size.
            made.push_back(make(item));
        }
        return made;
    }

    template <class Items, class Make>
    List<Made<Items, Make>> tables(const Items& items, const Make& make)
    {
        return m_builder.CreateVector(makeEach(items, make));
    }

    template <class Items, class Make>
    List<const Made<Items, Make>*> structs(const Items& items, const Make& make)
    {
        return m_builder.CreateVectorOfStructs(makeEach(items, make));
    }

    /// An empty list is left out.
    template <class Items, class Make>
    List<const Made<Items, Make>*> anyStructs(const Items& items, const Make& make)
    {
        return items.empty() ? 0 : structs(items, make);
    }

    flatbuffers::FlatBufferBuilder& builder() { return m_builder; }

private:
    flatbuffers::FlatBufferBuilder& m_builder;
};

} // namespace kerbside
