// Declares a class's methods, properties, signals and constants to Godot, each with its text for the editor's
// help. Types are read from the C++ functions' signatures.
#pragma once

#include "packaging/godot/extension/variant.h"

#include <deque>
#include <functional>
#include <type_traits>
#include <vector>

namespace kerbside::godot {

class FleetNode;

struct Parameter {
    const char* name = "";
    Type type = Type::Any;
    const char* className = "";
    /// Godot counts the references to an object of this class.
    bool counted = false;
};

/// How a C++ type appears in a signature, and how it is read from a Variant of that type.
template <class Value>
struct Bound;

template <Type type, auto convert>
struct BoundAs {
    static constexpr Parameter parameter{.type = type};
    static auto read(const Variant& value) { return (value.*convert)(); }
};
template <>
struct Bound<bool> : BoundAs<Type::Bool, &Variant::toBool> {
};
template <>
struct Bound<std::int64_t> : BoundAs<Type::Int, &Variant::toInt> {
};
template <>
struct Bound<double> : BoundAs<Type::Float, &Variant::toFloat> {
};
template <>
struct Bound<std::string> : BoundAs<Type::String, &Variant::toText> {
};
template <>
struct Bound<Vector3> : BoundAs<Type::Vector3, &Variant::toVector> {
};
template <>
struct Bound<Transform> : BoundAs<Type::Transform, &Variant::toTransform> {
};

/// An index. One that is too large must not wrap round to a valid one.
template <>
struct Bound<std::int32_t> {
    static constexpr Parameter parameter{.type = Type::Int};
    static std::int32_t read(const Variant& value)
    {
        const std::int64_t index = value.toInt();
        return std::in_range<std::int32_t>(index) ? static_cast<std::int32_t>(index) : KB_NONE;
    }
};
template <>
struct Bound<Variant> {
    static constexpr Parameter parameter{};
    static Variant read(const Variant& value) { return value; }
};
template <Type type>
struct Bound<Typed<type>> {
    static constexpr Parameter parameter{.type = type};
    static Typed<type> read(const Variant& value) { return Typed<type>(value); }
};
template <>
struct Bound<PackedScene> {
    static constexpr Parameter parameter{.type = Type::Object, .className = "PackedScene", .counted = true};
    static PackedScene read(const Variant& value) { return {value.isA("PackedScene") ? value : Variant()}; }
};
template <>
struct Bound<Node3D> {
    static constexpr Parameter parameter{.type = Type::Object, .className = "Node3D"};
};

struct Method {
    std::string name;
    std::vector<Parameter> parameters;
    /// For the last parameters.
    std::vector<Variant> defaults;
    bool hasResult = false;
    Parameter result;
    std::function<Variant(FleetNode&, std::span<const Variant>)> run;
};

/// How the inspector edits a property: one of Godot's `PropertyHint` values, and its text.
struct Hint {
    enum Kind : std::uint8_t {
        None = 0,
        Range = 1,
        File = 13,
        Resource = 17,
        Placeholder = 20,
        Entries = 38
    };
    Kind kind = None;
    const char* text = "";
};

class ClassBinding {
public:
    /// The class must be registered already. Godot calls into this object until the class is removed.
    ClassBinding(const char* name, const char* parent) : m_name(name), m_parent(parent) {}

    template <class Result, class... Values>
    void method(const char* name, Result (*function)(FleetNode&, Values...),
                const std::array<const char*, sizeof...(Values)>& names, const char* help,
                std::vector<Variant> defaults = {})
    {
        Method bound{name, {Bound<std::decay_t<Values>>::parameter...}, std::move(defaults)};
        for (std::size_t i = 0; i != names.size(); ++i) {
            bound.parameters[i].name = names[i];
        }
        if constexpr (!std::is_void_v<Result>) {
            bound.hasResult = true;
            bound.result = Bound<Result>::parameter;
        }
        bound.run = [function](FleetNode& node, std::span<const Variant> arguments) {
            return invoke(function, node, arguments, std::index_sequence_for<Values...>());
        };
        add(std::move(bound), help);
    }

    /// Also declares the methods `get_NAME` and `set_NAME`.
    template <class Value>
    void property(const char* name, Value (*get)(FleetNode&), void (*set)(FleetNode&, const Value&),
                  Hint hint, const char* help)
    {
        method((std::string("get_") + name).c_str(), get, {}, "");
        method((std::string("set_") + name).c_str(), set, {"value"}, "");
        Parameter parameter = Bound<Value>::parameter;
        parameter.name = name;
        add(parameter, hint, help);
    }

    /// A heading in the inspector, over the properties that follow.
    void group(const char* title);
    void signal(const char* name, const std::vector<Parameter>& parameters, const char* help);
    void constant(const char* enumName, const char* name, std::int64_t value, const char* help);

    /// Gives the editor the class's page of help.
    void publishHelp(const char* brief, const char* description) const;

private:
    template <class Result, class... Values, std::size_t... index>
    static Variant invoke(Result (*function)(FleetNode&, Values...), FleetNode& node,
                          [[maybe_unused]] std::span<const Variant> arguments, std::index_sequence<index...>)
    {
        if constexpr (std::is_void_v<Result>) {
            function(node, Bound<std::decay_t<Values>>::read(arguments[index])...);
            return {};
        } else {
            return function(node, Bound<std::decay_t<Values>>::read(arguments[index])...);
        }
    }

    void add(Method bound, const char* help);
    void add(const Parameter& property, Hint hint, const char* help);

    const char* m_name;
    const char* m_parent;
    /// A deque, because Godot keeps a pointer to each.
    std::deque<Method> m_methods;
    std::string m_methodHelp;
    std::string m_propertyHelp;
    std::string m_signalHelp;
    std::string m_constantHelp;
};

} // namespace kerbside::godot
