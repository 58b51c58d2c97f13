// The declaration of every setting. Level files, `--set`, the window and the reference page all read it.
#pragma once

#include "core/project/settings.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace kerbside {

struct SettingSpec {
    enum class Kind { Number, Integer, Flag, Choice, Text };

    std::string key;
    Kind kind = Kind::Number;
    std::string unit;
    /// The range of a number or an integer, both ends included.
    double lowest = 0;
    double highest = 0;
    std::vector<std::string> choices;
    std::string defaultValue;
    std::string help;
    /// What a value must be, to follow "expected": "a number from 1 to 20".
    std::string expected;
    /// Stores the text's value, or returns false and changes nothing.
    std::function<bool(Settings&, std::string_view)> write;
    std::function<std::string(const Settings&)> read;
};

const std::vector<SettingSpec>& allSettings();
/// Null for an unknown key.
const SettingSpec* settingWithKey(std::string_view key);

const Settings& defaultSettings();

/// Throws InputError with the cause: an unknown key and the nearest known one, or what was expected.
void applySetting(Settings& settings, std::string_view key, std::string_view value);

} // namespace kerbside
