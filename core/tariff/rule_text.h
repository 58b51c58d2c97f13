// The text in which settings hold times of day, time bands, classes of cab and the profile of a day.
#pragma once

#include "core/tariff/tariff.h"

#include <vector>

namespace kerbside {

/// The minutes since midnight, from "7:30" or "07:30". "24:00" is allowed, for the end of a band.
std::optional<std::int32_t> parseTimeOfDay(std::string_view text);

/// From "22:00-06:00=1.5, 07:30-09:30=1.2". Nothing where two overlap, or a factor has over three decimals.
std::optional<std::vector<TimeBand>> parseBands(std::string_view text);
std::string bandsText(const std::vector<TimeBand>& bands);

/// A class of cab as the designer has written it.
struct WrittenClass {
    /// Of a vehicle type.
    std::string name;
    /// For each of `tariffConstants`. One that is absent is the cab's, raised by `extraPercent`.
    std::array<std::optional<Money>, tariffConstants.size()> constants;
    std::int64_t extraPercent = 0;

    Tariff tariffBeside(const Tariff& cab) const;
    bool operator==(const WrittenClass&) const = default;
};

/// From "van: extraPercent=25, base=400; limousine: perKm=1500".
std::optional<std::vector<WrittenClass>> parseClasses(std::string_view text);
std::string classesText(const std::vector<WrittenClass>& classes);

/// 24 weights with commas between them, not all zero, or none at all.
std::optional<std::vector<double>> parseDayProfile(std::string_view text);
std::string dayProfileText(const std::vector<double>& weights);

} // namespace kerbside
