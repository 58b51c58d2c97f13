// How each kind of setting is parsed, checked and printed, for setting_list.cpp to declare settings with.
#pragma once

#include "core/project/setting_list.h"

#include <cstddef>

namespace kerbside::setting {

/// Finds a setting's member in a Settings.
template <class T>
using Field = std::function<T&(Settings&)>;

struct Range {
    double lowest;
    double highest;
};

struct About {
    std::string key;
    std::string defaultValue;
    std::string help;
};

SettingSpec described(About about, SettingSpec::Kind kind, std::string expected);

/// Wires a spec to its member. `parse` gives an empty optional for a bad value.
template <class T, class Parse, class Print>
SettingSpec bound(SettingSpec spec, const Field<T>& field, const Parse& parse, const Print& print)
{
    spec.write = [field, parse](Settings& all, std::string_view text) {
        const std::optional<T> value = parse(text);
        if (value) {
            field(all) = *value;
        }
        return value.has_value();
    };
    spec.read = [field, print](const Settings& all) -> std::string {
        Settings copy = all;
        return print(field(copy));
    };
    return spec;
}

SettingSpec number(About about, std::string unit, Range range, const Field<double>& field);
SettingSpec integer(About about, std::string unit, Range range, const Field<std::int64_t>& field);
/// An integer that may also be "none".
SettingSpec optionalInteger(About about, std::string unit, Range range,
                            const Field<std::optional<std::int64_t>>& field);
/// A number that may also be "none".
SettingSpec optionalNumber(About about, std::string unit, Range range,
                           const Field<std::optional<double>>& field);
SettingSpec flag(About about, const Field<bool>& field);
SettingSpec shortText(About about, const Field<std::string>& field);
/// Any text, such as a path.
SettingSpec longText(About about, const Field<std::string>& field);
/// Text that `isSound` takes. `expected` follows the word "expected" in a message.
SettingSpec checkedText(About about, std::string expected,
                        const std::function<bool(std::string_view)>& isSound,
                        const Field<std::string>& field);
/// A name that is safe in generated code.
SettingSpec identifier(About about, const Field<std::string>& field);
/// An identifier of ASCII letters, digits and underscores that is none of the `reserved` words, which have
/// spaces between them.
SettingSpec codeName(About about, std::string_view language, std::string_view reserved,
                     const Field<std::string>& field);
/// A range of money, or the word `absent`.
SettingSpec optionalRange(About about, const std::string& absent,
                          const Field<std::optional<MoneyRange>>& field);
/// A whole tariff, or "none".
SettingSpec optionalTariff(About about, const Field<std::optional<Tariff>>& field);
/// Rules that read "from=to", with semicolons between them.
SettingSpec mapping(About about, const Field<std::string>& field);
SettingSpec cornerTable(About about, const Field<CornerSpeeds>& field);
SettingSpec choiceByIndex(About about, const std::vector<std::string>& choices,
                          const std::function<std::size_t(Settings&)>& get,
                          const std::function<void(Settings&, std::size_t)>& set);

/// Text that stands for a value. `parse` gives an empty optional for text that does not.
template <class T, class Parse, class Print>
SettingSpec parsed(About about, std::string expected, Parse parse, Print print, const Field<T>& field)
{
    return bound(described(std::move(about), SettingSpec::Kind::Text, std::move(expected)), field, parse,
                 print);
}

/// `choices` are in the order of the enum's values.
template <class Enum>
SettingSpec choice(About about, const std::vector<std::string>& choices, const Field<Enum>& field)
{
    return choiceByIndex(
        std::move(about), choices, [field](Settings& all) { return static_cast<std::size_t>(field(all)); },
        [field](Settings& all, std::size_t index) { field(all) = static_cast<Enum>(index); });
}

} // namespace kerbside::setting
