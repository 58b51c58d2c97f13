// Reads the JSON files that Kerbside keeps beside a game's own, and says where a fault is.
#pragma once

#include "app/storage/project_fields.h"
#include "core/base/input_error.h"
#include "core/base/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace kerbside::stored {

using Json = nlohmann::json;

/// Beyond any coordinate that a level may have.
constexpr double largestNumber = 1e9;

/// Throws InputError with `name`, the line and the cause.
Json parsed(std::string_view text, const std::string& name);

/// Reads one value, and knows where it is in the file.
class Reader {
public:
    Reader(const Json& json, std::string file, std::string path)
        : m_json(json), m_file(std::move(file)), m_path(std::move(path))
    {
    }

    [[noreturn]] void fail(const std::string& cause) const { throw InputError(m_file, m_path, cause); }

    void expect(bool holds, std::string_view what) const
    {
        if (!holds) {
            fail(fmt::format("expected {}", what));
        }
    }

    const Json& json() const { return m_json; }

    std::optional<Reader> member(const std::string& key)
    {
        expect(m_json.is_object(), "an object");
        m_known.insert(key);
        if (!m_json.contains(key)) {
            return std::nullopt;
        }
        return Reader(m_json[key], m_file, m_path.empty() ? key : m_path + "." + key);
    }

    std::vector<Reader> items() const
    {
        expect(m_json.is_array(), "a list");
        std::vector<Reader> all;
        all.reserve(m_json.size());
        for (std::size_t i = 0; i < m_json.size(); ++i) {
            all.emplace_back(m_json[i], m_file, fmt::format("{}[{}]", m_path, i));
        }
        return all;
    }

    template <class T>
    Reader& may(const std::string& key, T& value)
    {
        if (std::optional<Reader> found = member(key)) {
            found->read(value);
        }
        return *this;
    }

    template <class T>
    Reader& need(const std::string& key, T& value)
    {
        expect(member(key).has_value(), fmt::format("the key \"{}\"", key));
        return may(key, value);
    }

    void refuseUnknownKeys() const
    {
        for (auto entry = m_json.begin(); entry != m_json.end(); ++entry) {
            if (!m_known.contains(entry.key())) {
                fail(fmt::format("the key \"{}\" is not known", entry.key()));
            }
        }
    }

    std::size_t indexAmong(const auto& words) const
    {
        const auto found = std::ranges::find(words, m_json.is_string() ? m_json.get<std::string>() : "");
        expect(found != words.end(), joined({words.begin(), words.end()}, " or "));
        return static_cast<std::size_t>(found - words.begin());
    }

    template <class T>
    void read(T& value)
    {
        if constexpr (std::is_same_v<T, bool>) {
            expect(m_json.is_boolean(), "true or false");
            value = m_json.get<bool>();
        } else if constexpr (std::is_same_v<T, double>) {
            expect(m_json.is_number() && std::abs(m_json.get<double>()) <= largestNumber,
                   "a number of at most a billion");
            value = m_json.get<double>();
        } else if constexpr (std::is_same_v<T, int>) {
            double number = 0;
            read(number);
            expect(number == std::floor(number), "a whole number");
            value = static_cast<int>(number);
        } else if constexpr (std::is_same_v<T, std::string>) {
            expect(m_json.is_string(), "text in quotes");
            value = m_json.get<std::string>();
        } else if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(indexAmong(stored::wordsOf(value)));
        } else if constexpr (std::is_same_v<T, Vec2> || std::is_same_v<T, Vec3>) {
            std::array<double, sizeof(T) / sizeof(double)> numbers{};
            read(numbers);
            value = std::apply([](auto... each) { return T{each...}; }, numbers);
        } else if constexpr (requires { value.has_value(); }) {
            read(value.emplace());
        } else if constexpr (requires { value.begin(); }) {
            if constexpr (requires { value.resize(0); }) {
                value.resize(items().size());
            }
            std::vector<Reader> all = items();
            expect(all.size() == value.size(), "a list of " + std::to_string(value.size()));
            for (std::size_t i = 0; i < all.size(); ++i) {
                all[i].read(value[i]);
            }
        } else {
            stored::fields(*this, value);
            refuseUnknownKeys();
        }
    }

private:
    const Json& m_json;
    std::string m_file;
    std::string m_path;
    std::set<std::string> m_known;
};

} // namespace kerbside::stored
