// The sections and values of Godot's text scenes and resources.
#pragma once

#include "importers/common/source.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace kerbside::godot {

struct SceneFile;

/// A view of one value, in the file whose resources it can name. An absent value is empty.
struct Value {
    const SceneFile* file = nullptr;
    std::string_view text;

    explicit operator bool() const { return file != nullptr; }
    double number(double absent) const;
    /// Of an array, typed or not, or the arguments of a constructor such as Vector3(1, 2, 3).
    std::vector<Value> items() const;
    std::vector<double> numbers() const;
    /// Text without its quotes, also from a NodePath or a StringName. Anything else as it is written.
    std::string string() const;
    /// Of a dictionary.
    std::vector<std::pair<std::string, Value>> entries() const;
    [[noreturn]] void fail(const std::string& cause) const;
};

using Values = std::map<std::string, Value, std::less<>>;

Value valueIn(const Values& values, std::string_view key);

struct Section {
    /// Such as "node" or "sub_resource".
    Value kind;
    Values header;
    Values properties;
};

/// Its values point into it, so it stays where it is made.
struct SceneFile {
    explicit SceneFile(Source text);
    SceneFile(const SceneFile&) = delete;
    SceneFile& operator=(const SceneFile&) = delete;

    Source source;
    std::vector<Section> nodes;
    /// Paths by id.
    std::map<std::string, std::string> externals;
    /// By id. A resource file's own has the empty id.
    std::map<std::string, Section> resources;
};

/// The path that an ExtResource(...) names, or nothing for any other value.
std::string externalPath(const Value& reference);

} // namespace kerbside::godot
