#include "importers/table/columns.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "importers/common/encoding.h"
#include "importers/common/vocabulary.h"
#include "importers/common/words.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace kerbside::table {
namespace {

/// Headings as `bareKey` gives them. A tag's key is its first.
constexpr std::array<std::pair<Role, std::string_view>, 27> headings{{
    {Role::Id, "id uid key placeid roadid"},
    {Role::X, "x posx positionx locationx locx worldx xpos east easting"},
    {Role::Y, "y posy positiony locationy locy worldy ypos north northing"},
    {Role::Z, "z posz positionz locationz locz worldz zpos elevation altitude"},
    {Role::Longitude, "longitude lon lng long"},
    {Role::Latitude, "latitude lat"},
    {Role::Position, "position pos location worldlocation door doorlocation doorposition"},
    {Role::Points, "points splinepoints"},
    {Role::Address, "address addr fulladdress streetaddress"},
    {Role::Number, "number no housenumber houseno addrhousenumber"},
    {Role::Name, "name label placename displayname title"},
    {Role::Landmark, "landmark islandmark"},
    {Role::Road, "road roadname street streetname addrstreet spline"},
    {Role::Order, "order index point pointindex seq sequence"},
    {Role::Width, "width roadwidth carriagewaywidth"},
    {Role::Surface, "surface mesh meshname staticmesh"},
    {Role::Tags, "tags"},
    {Role::Tag, "speed speedlimit maxspeed"},
    {Role::Tag, "class roadclass highway"},
    {Role::Tag, "oneway"},
    {Role::Tag, "roundabout"},
    {Role::Tag, "closed loop"},
    {Role::Tag, "section"},
    {Role::Tag, "obstacle"},
    {Role::Tag, "radius"},
    {Role::Tag, "height"},
    {Role::Tag, "address2"},
}};

/// `names` has spaces between them.
bool isListed(std::string_view word, std::string_view names)
{
    for (std::size_t at = names.find(word); at < names.size(); at = names.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || names[at - 1] == ' ') && (end == names.size() || names[end] == ' ')) {
            return true;
        }
    }
    return false;
}

bool identify(std::string_view word, Column& column)
{
    for (const auto& [role, names] : headings) {
        if (isListed(word, names)) {
            column.role = role;
            column.key = names.substr(0, names.find(' '));
            return true;
        }
    }
    return false;
}

bool identifyWithUnit(std::string_view text, Column& column)
{
    const std::string word = bareKey(text);
    if (word.empty()) {
        return false;
    }
    if (identify(word, column)) {
        return true;
    }
    for (const std::string_view unit :
         {"cm", "metres", "meters", "m", "feet", "ft", "mph", "kph", "kmh", "deg"}) {
        if (word.ends_with(unit) &&
            identify(std::string_view(word).substr(0, word.size() - unit.size()), column)) {
            column.unit = unit;
            return true;
        }
    }
    return false;
}

} // namespace

Column columnCalled(const std::string& heading, const std::string& rules)
{
    Column column;
    column.heading = heading;
    for (const std::string_view rule : splitList(rules, ';')) {
        const std::size_t equals = rule.rfind('=');
        const std::string_view role = trimmed(rule.substr(equals + 1));
        if (!sameWord(trimmed(rule.substr(0, equals)), heading)) {
            continue;
        }
        if (!role.empty() && !sameWord(role, "ignore") && !identifyWithUnit(role, column)) {
            throw InputError(fmt::format(
                "import.columns: {} is not a kind of column, such as x, address or width", excerpt(role)));
        }
        return column;
    }
    if (heading == "---") {
        column.role = Role::RowName;
    } else {
        identifyWithUnit(heading, column);
    }
    return column;
}

std::vector<std::string> columnKinds()
{
    std::vector<std::string> kinds;
    kinds.reserve(headings.size());
    for (const auto& [role, names] : headings) {
        kinds.emplace_back(splitList(names, ' ').front());
    }
    return kinds;
}

} // namespace kerbside::table
