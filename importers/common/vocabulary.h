// The one vocabulary of Unreal tags, Godot groups and metadata, GeoJSON properties and table columns.
#pragma once

#include "core/level/level.h"
#include "importers/common/context.h"
#include "importers/common/space.h"

#include <memory>
#include <string>
#include <vector>

namespace kerbside {

/// What an object's tags say about it.
struct Marks {
    /// Absent where the tags do not say.
    std::optional<bool> isRoad;
    std::string roadName;
    std::optional<bool> oneWay;
    /// One-way against the order of its points.
    bool reversed = false;
    bool roundabout = false;
    bool closed = false;
    std::optional<double> widthM;
    std::optional<double> speedMps;
    std::optional<RoadClass> roadClass;
    std::optional<int> section;
    std::string surface;
    /// Forward and backward. A single number is the lanes of both directions together, with -1 after it.
    std::optional<std::array<int, 2>> lanes;

    std::string name;
    std::vector<std::string> addresses;
    bool landmark = false;
    std::string landmarkName;

    /// From the tags Building and Water.
    std::optional<AreaKind> area;
    /// It is tagged `Building:no`, so its address does not make it a house.
    bool notBuilding = false;

    bool obstacle = false;
    /// The junction nearest to it has traffic signals.
    bool hasSignals = false;
    std::optional<double> radiusM;
    std::optional<double> heightM;

    /// Tags in the vocabulary whose values make no sense.
    std::vector<std::string> unreadable;

    /// For a road that inherits tags: its owner's doors and faults stay with the owner.
    void takePlaceFrom(const Marks& own);
};

class Vocabulary {
public:
    /// Applies the rules of the setting import.tags, and notes in the context each tag that would need one.
    Vocabulary(Space space, const Context& context);

    /// Each tag is "Key", "Key:value" or "Key=value". The object's `label` is matched by the rules only.
    Marks read(const std::vector<std::string>& tags, const std::string& label = {}) const;

private:
    struct Rules;

    Space m_space;
    TagPatterns* m_ownTags;
    std::shared_ptr<const Rules> m_rules;
};

/// The street of text such as "12 High Street" or "3a, Mill Lane", or nothing if it is not an address.
std::string_view streetOfAddress(std::string_view text);

/// ASCII letters and digits only, in lower case: "One Way" and "one_way" give "oneway".
std::string bareKey(std::string_view key);

} // namespace kerbside
