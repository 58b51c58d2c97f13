// Typed indices, and the array that only its own kind of index can open.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

namespace kerbside {

/// An index into one kind of table. The default refers to nothing, and looking it up throws.
template <class Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : m_index(static_cast<std::uint32_t>(index)) {}

    constexpr std::size_t index() const { return m_index; }
    constexpr explicit operator bool() const { return m_index != none; }
    constexpr auto operator<=>(const Id&) const = default;

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t m_index = none;
};

/// Every id below a count, for use in a range-for.
template <class IdType>
class IdRange {
public:
    struct Iterator {
        std::size_t index;

        IdType operator*() const { return IdType(index); }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };

    explicit IdRange(std::size_t count) : m_count(count) {}
    Iterator begin() const { return {0}; }
    Iterator end() const { return {m_count}; }

private:
    std::size_t m_count;
};

/// A vector indexed by one type of id, always bounds-checked.
template <class IdType, class T>
class Table {
public:
    Table() = default;
    explicit Table(std::size_t count, const T& value = T()) : m_items(count, value) {}

    decltype(auto) operator[](IdType id) { return m_items.at(id.index()); }
    decltype(auto) operator[](IdType id) const { return m_items.at(id.index()); }

    IdType add(T item)
    {
        m_items.push_back(std::move(item));
        return IdType(m_items.size() - 1);
    }

    /// Replaces an item or, one past the last, adds it.
    void renew(IdType id, T item)
    {
        if (contains(id)) {
            m_items[id.index()] = std::move(item);
        } else {
            m_items.push_back(std::move(item));
        }
    }

    bool contains(IdType id) const { return id.index() < m_items.size(); }
    IdRange<IdType> ids() const { return IdRange<IdType>(m_items.size()); }
    std::size_t size() const { return m_items.size(); }
    bool empty() const { return m_items.empty(); }
    void reserve(std::size_t count) { m_items.reserve(count); }
    auto begin() { return m_items.begin(); }
    auto end() { return m_items.end(); }
    auto begin() const { return m_items.begin(); }
    auto end() const { return m_items.end(); }

private:
    std::vector<T> m_items;
};

using RoadId = Id<struct RoadTag>;
using PlaceId = Id<struct PlaceTag>;
using JunctionId = Id<struct JunctionTag>;
using StretchId = Id<struct StretchTag>;
using EdgeId = Id<struct EdgeTag>;
using TurnId = Id<struct TurnTag>;
using LaneId = Id<struct LaneTag>;
using SignalId = Id<struct SignalTag>;
using StateId = Id<struct StateTag>;
using VehicleId = Id<struct VehicleTag>;
using RideId = Id<struct RideTag>;
using ZoneId = Id<struct ZoneTag>;
using VehicleTypeId = Id<struct VehicleTypeTag>;

/// The cab is the first vehicle type of every town.
inline constexpr VehicleTypeId cabType(0);

} // namespace kerbside
