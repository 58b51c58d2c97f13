#include "core/project/vehicle_types.h"

#include "core/base/text.h"
#include "core/base/units.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

bool isTypeName(std::string_view name)
{
    constexpr std::size_t mostLetters = 32;
    return !name.empty() && name.size() <= mostLetters && name.front() >= 'a' &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

/// "key=number", as a trimmed key and its number.
std::optional<std::pair<std::string, double>> parseAssignment(std::string_view text)
{
    const std::size_t equals = text.find('=');
    const auto number =
        equals == std::string_view::npos ? std::nullopt : parseNumber(trimmed(text.substr(equals + 1)));
    return number ? std::optional(std::pair(asciiLower(trimmed(text.substr(0, equals))), *number))
                  : std::nullopt;
}

std::optional<WrittenType> parseType(std::string_view text)
{
    const std::size_t colon = std::min(text.find(':'), text.size());
    WrittenType type{asciiLower(trimmed(text.substr(0, colon)))};
    for (const std::string_view part : splitList(text.substr(std::min(colon + 1, text.size())), ',')) {
        const auto given = parseAssignment(part);
        const auto* measure = std::ranges::find_if(vehicleMeasures, [&given](const VehicleMeasure& one) {
            return given && asciiLower(one.key) == given->first;
        });
        if (measure == vehicleMeasures.end() || given->second < measure->lowest ||
            given->second > measure->highest) {
            return std::nullopt;
        }
        type.values.at(static_cast<std::size_t>(measure - vehicleMeasures.begin())) = given->second;
    }
    return isTypeName(type.name) && type.name != "cab" ? std::optional(type) : std::nullopt;
}

} // namespace

std::optional<std::vector<WrittenType>> parseVehicleTypes(std::string_view text)
{
    constexpr std::size_t mostTypes = 32;
    std::vector<WrittenType> types;
    for (const std::string_view part : splitList(text, ';')) {
        const std::optional<WrittenType> type = parseType(part);
        if (!type || types.size() == mostTypes ||
            std::ranges::count(types, type->name, &WrittenType::name) > 0) {
            return std::nullopt;
        }
        types.push_back(*type);
    }
    return types;
}

std::string vehicleTypesText(const std::vector<WrittenType>& types)
{
    std::vector<std::string> parts;
    for (const WrittenType& type : types) {
        std::vector<std::string> values;
        for (std::size_t i = 0; i < vehicleMeasures.size(); ++i) {
            if (type.values.at(i)) {
                values.push_back(fmt::format("{}={}", vehicleMeasures.at(i).key, *type.values.at(i)));
            }
        }
        parts.push_back(values.empty() ? type.name : type.name + ": " + joined(values, ", "));
    }
    return joined(parts, "; ");
}

VehicleTypes vehicleTypes(const Settings& settings)
{
    VehicleTypes types;
    types.add({"cab", settings.cab});
    for (const WrittenType& written :
         parseVehicleTypes(settings.vehicles.types).value_or(std::vector<WrittenType>())) {
        VehicleType type{written.name, settings.cab};
        for (std::size_t i = 0; i < vehicleMeasures.size(); ++i) {
            const auto member = vehicleMeasures.at(i).member;
            double& value = member != nullptr ? type.size.*member : type.topSpeedMph;
            value = written.values.at(i).value_or(value);
        }
        // No body's centre can drive a circle as small as half its wheelbase, and no axle lies outside its
        // body.
        constexpr double tightestShare = 0.6;
        type.size.wheelbaseM =
            std::min(type.size.wheelbaseM, std::max(type.size.lengthM, settings.cab.wheelbaseM));
        type.size.turningRadiusM = std::max(type.size.turningRadiusM, tightestShare * type.size.wheelbaseM);
        types.add(std::move(type));
    }
    return types;
}

VehicleTypeId typeNamed(const VehicleTypes& types, std::string_view name)
{
    const auto found = std::ranges::find(types, asciiLower(trimmed(name)), &VehicleType::name);
    return found == types.end() ? VehicleTypeId()
                                : VehicleTypeId(static_cast<std::size_t>(found - types.begin()));
}

std::optional<std::vector<std::pair<std::string, double>>> parseMix(std::string_view text)
{
    std::vector<std::pair<std::string, double>> mix;
    double total = 0;
    for (std::string_view part : splitList(text, ',')) {
        part.remove_suffix(part.ends_with('%') ? 1 : 0);
        const auto share = parseAssignment(part);
        if (!share || !isTypeName(share->first) || share->second < 0 ||
            std::ranges::count(mix, share->first, &std::pair<std::string, double>::first) > 0) {
            return std::nullopt;
        }
        total += share->second;
        mix.push_back(*share);
    }
    return total <= 100 ? std::optional(mix) : std::nullopt;
}

double designRadiusM(const Settings& settings)
{
    const VehicleTypes types = vehicleTypes(settings);
    const VehicleTypeId id = typeNamed(types, settings.roads.designVehicle);
    return std::max(steerableRadiusM(settings.cab), id ? steerableRadiusM(types[id].size) : 0);
}

} // namespace kerbside
