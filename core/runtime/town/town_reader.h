// The checks through which every value of a town's file passes.
#pragma once

#include "core/runtime/town/town.h"
#include "core/runtime/town/town_generated.h"

#include <span>
#include <string>

namespace kerbside::runtime {

/// A value that fails its check is noted and replaced by a harmless one, so reading can go on to the end of a
/// part.
class TownReader {
public:
    /// No position is further than this from the origin, and no length is greater.
    static constexpr double furthestM = 1e8;

    explicit TownReader(std::size_t fileSize) : m_unspent(fileSize) {}

    /// What was first found wrong, or null.
    const char* fault() const { return m_fault; }

    bool require(bool holds, const char* what)
    {
        m_fault = holds || m_fault != nullptr ? m_fault : what;
        return holds;
    }

    /// Not-a-number fails too.
    template <class Number>
    Number within(Number value, double least, double most, const char* what)
    {
        const auto wide = static_cast<double>(value);
        return require(wide >= least && wide <= most, what) ? value : static_cast<Number>(least);
    }

    template <class Number>
    Number metres(Number value, const char* what)
    {
        return within(value, -furthestM, furthestM, what);
    }

    Vec3 point(const schema::Point& from)
    {
        return {metres(from.x(), "a position"), metres(from.y(), "a position"),
                metres(from.z(), "a position")};
    }

    template <class IdType>
    IdType index(std::uint32_t value, std::size_t count, const char* what)
    {
        return require(value < count, what) ? IdType(value) : IdType();
    }

    template <class Enum>
    Enum choice(std::uint8_t value, Enum last, const char* what)
    {
        return static_cast<Enum>(within(value, 0, static_cast<int>(last), what));
    }

    Stop stop(const schema::Stop& from, const LaneNetwork& network)
    {
        const char* const what = "a stop";
        return {.lanePoint = lanePoint(from.edge(), from.along_m(), network, what),
                .pos = point(from.pos()),
                .forward = {within(from.forward_x(), -2, 2, what), within(from.forward_y(), -2, 2, what)},
                .kerb = point(from.kerb()),
                .nudgeM = within(from.nudge_m(), 0, 1e4, what),
                .farKerb = from.far_kerb()};
    }

    LanePoint lanePoint(std::uint32_t edgeIndex, double alongM, const LaneNetwork& network, const char* what)
    {
        const auto edge = index<EdgeId>(edgeIndex, network.edges.size(), what);
        // A lane keeps its length as a float, which may round down.
        return {edge, within(alongM, 0, edge ? network.edges[edge].lane.lengthM() * 1.001 : 0, what)};
    }

    std::string text(const flatbuffers::String* from)
    {
        return from != nullptr && spend(from->size()) ? from->str() : std::string();
    }

    std::span<const std::uint8_t> bytes(const flatbuffers::Vector<std::uint8_t>* from)
    {
        return from != nullptr && spend(from->size()) ? std::span(from->data(), from->size())
                                                      : std::span<const std::uint8_t>();
    }

    /// Calls `read` with each item of a list, which may be absent, until there is a fault.
    template <class Item, class Read>
    void each(const flatbuffers::Vector<Item>* list, const Read& read)
    {
        const std::uint32_t count = list != nullptr ? list->size() : 0;
        using Stored = std::remove_pointer_t<Item>;
        // The verifier checks only that a list's length is aligned, and a struct of doubles needs more.
        require(count == 0 || reinterpret_cast<std::uintptr_t>(list->Data()) % alignof(Stored) == 0,
                "a list's position");
        if (spend(count * sizeof(Stored))) {
            for (std::uint32_t i = 0; i < count && m_fault == nullptr; ++i) {
                read(list->Get(i));
            }
        }
    }

private:
    /// Many tables of a small file could point at one long list, and so fill the game's memory.
    bool spend(std::size_t bytes)
    {
        m_unspent -= require(bytes <= m_unspent, "a list's length") ? bytes : 0;
        return m_fault == nullptr;
    }

    std::size_t m_unspent;
    const char* m_fault = nullptr;
};

} // namespace kerbside::runtime
