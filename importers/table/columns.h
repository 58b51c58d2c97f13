// What a table's headings mean.
#pragma once

#include <string>
#include <vector>

namespace kerbside::table {

enum class Role {
    Other,
    /// A DataTable's row name, which stands in for a missing id.
    RowName,
    Id,
    X,
    Y,
    Z,
    Longitude,
    Latitude,
    /// One cell holds a whole position, or a list of them.
    Position,
    Points,
    Address,
    Number,
    Name,
    Landmark,
    /// The road that a point belongs to, or the street of a door.
    Road,
    Order,
    Width,
    Surface,
    /// The heading is a key of the tag vocabulary.
    Tag,
    /// A list of whole tags.
    Tags,
};

struct Column {
    std::string heading;
    Role role = Role::Other;
    /// The vocabulary's key for a `Tag`.
    std::string key;
    /// From a heading such as "Width (cm)" or "speed_mph", or empty.
    std::string unit;
};

/// `rules` are those of the setting import.columns. Throws InputError for a rule that names no role.
Column columnCalled(const std::string& heading, const std::string& rules);

/// One name for each kind of column, as a rule may give it.
std::vector<std::string> columnKinds();

} // namespace kerbside::table
