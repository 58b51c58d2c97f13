#include "importers/logs/log_columns.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/encoding.h"
#include "importers/common/vocabulary.h"
#include "importers/common/words.h"
#include "importers/table/columns.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside::logs {
namespace {

/// As `bareKey` gives them, the likeliest first. Positions are named as they are in a level's tables.
constexpr std::array<std::pair<Field, std::string_view>, 11> headings{{
    {Field::Time, "t time seconds gametime worldtime simtime elapsed timestamp timesteptime"},
    {Field::Vehicle, "vehicle vehicleid vehiclename cab cabid car carid taxi actor agent id name"},
    {Field::Yaw, "yaw heading rotationyaw rotyaw angle"},
    {Field::Speed, "speed forwardspeed"},
    {Field::Edge, "edge edgeid edgeindex currentedge"},
    {Field::State, "state ridestate"},
    {Field::Offset, "offset laneoffset"},
    {Field::Quote, "quote quoted"},
    {Field::Charge, "charge charged"},
    {Field::Lane, "edgelane"},
    {Field::Type, "vehicletype"},
}};

constexpr std::array<std::pair<table::Role, Field>, 6> positions{{
    {table::Role::X, Field::X},
    {table::Role::Y, Field::Y},
    {table::Role::Z, Field::Z},
    {table::Role::Longitude, Field::Longitude},
    {table::Role::Latitude, Field::Latitude},
    {table::Role::Position, Field::Position},
}};

struct Unit {
    Field field;
    std::string_view name;
    double scale;
};

constexpr std::array<Unit, 17> units{{
    {Field::Time, "s", 1},
    {Field::Time, "sec", 1},
    {Field::Time, "seconds", 1},
    {Field::Time, "ms", 0.001},
    {Field::Time, "msec", 0.001},
    {Field::Yaw, "deg", 1},
    {Field::Yaw, "degrees", 1},
    {Field::Yaw, "rad", toDegrees(1)},
    {Field::Yaw, "radians", toDegrees(1)},
    {Field::Speed, "mps", 1},
    {Field::Speed, "ms", 1},
    {Field::Speed, "cms", 0.01},
    {Field::Speed, "kph", fromKph(1)},
    {Field::Speed, "kmh", fromKph(1)},
    {Field::Speed, "mph", fromMph(1)},
    {Field::Offset, "m", 1},
    {Field::Offset, "cm", 0.01},
}};

bool identifyOwn(const std::string& word, LogColumn& column)
{
    for (const auto& [field, names] : headings) {
        const std::vector<std::string_view> known = splitList(names, ' ');
        for (std::size_t rank = 0; rank < known.size(); ++rank) {
            if (!word.starts_with(known[rank])) {
                continue;
            }
            const std::string_view rest = std::string_view(word).substr(known[rank].size());
            const auto* const unit = std::ranges::find_if(
                units, [rest, own = field](const Unit& one) { return one.field == own && one.name == rest; });
            if (rest.empty() || unit != units.end()) {
                column.field = field;
                column.scale = rest.empty() ? 0 : unit->scale;
                column.rank = rank + 1;
                return true;
            }
        }
    }
    return false;
}

bool identify(std::string_view text, LogColumn& column)
{
    if (identifyOwn(bareKey(text), column)) {
        return true;
    }
    const table::Column shared = table::columnCalled(sameWord(text, "loc") ? "pos" : std::string(text), "");
    for (const auto& [role, field] : positions) {
        if (role == shared.role) {
            column.field = field;
            column.scale = shared.unit.empty() ? 0 : parseLength("1 " + shared.unit, 1).value_or(0);
            column.rank = 1;
            return true;
        }
    }
    return false;
}

} // namespace

LogColumn logColumnCalled(std::string_view heading, const std::string& rules)
{
    LogColumn column{std::string(heading)};
    for (const std::string_view rule : splitList(rules, ';')) {
        const std::size_t equals = rule.rfind('=');
        const std::string_view field = trimmed(rule.substr(equals + 1));
        if (!sameWord(trimmed(rule.substr(0, equals)), heading)) {
            continue;
        }
        if (!field.empty() && !sameWord(field, "ignore") && !identify(field, column)) {
            throw InputError(fmt::format(
                "log.columns: {} is not a kind of column, such as t, vehicle, x or yaw", excerpt(field)));
        }
        column.rank = 0;
        return column;
    }
    identify(heading, column);
    return column;
}

void LogRow::set(const LogColumn& column, std::string_view cell)
{
    if (!columns[column.field] || column.rank < columns[column.field]->rank) {
        columns[column.field] = &column;
        cells[column.field] = cell;
    }
}

bool LogRow::isSample() const
{
    const bool hasAxes = columns[Field::X] && (columns[Field::Y] || columns[Field::Z]);
    const bool hasDegrees = columns[Field::Longitude] && columns[Field::Latitude];
    return columns[Field::Time] && (hasAxes || hasDegrees || columns[Field::Position]);
}

} // namespace kerbside::logs
