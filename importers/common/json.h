// A parsed JSON file whose values know their own path, so that every error can name it.
#pragma once

#include "importers/common/source.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kerbside {

class JsonFile;

enum class JsonKind : std::uint8_t { Null, Flag, Number, Text, Array, Object };

/// A view into a JsonFile. The typed readers throw InputError when the value is something else.
class Json {
public:
    Json(const JsonFile& file, std::size_t index) : m_file(&file), m_index(index) {}

    bool is(JsonKind kind) const;
    /// Its name in the object that holds it.
    std::string_view key() const;
    /// A number, or text that holds one.
    double number() const;
    /// Also takes 0, 1, "yes" and the like.
    bool flag() const;
    /// Any single value as trimmed text. Null is empty.
    std::string text() const;
    std::vector<Json> items() const;
    /// In the file's order.
    std::vector<Json> members() const;
    /// In any letter case. A null member counts as absent.
    std::optional<Json> find(std::string_view key) const;
    Json require(std::string_view key) const;

    /// Such as "roads[3].width".
    std::string path() const;
    [[noreturn]] void fail(const std::string& cause) const;
    /// Fails with "expected `what`, found" and the value.
    [[noreturn]] void expected(std::string_view what) const;

private:
    std::vector<Json> children() const;
    std::string_view rawText() const;

    const JsonFile* m_file;
    std::size_t m_index;
};

class JsonFile {
public:
    /// Takes comments. Throws InputError with the line and column.
    explicit JsonFile(const Source& source, const Progress& progress = {});
    JsonFile(const JsonFile&) = delete;
    JsonFile& operator=(const JsonFile&) = delete;

    Json root() const { return {*this, 0}; }

private:
    friend class Json;
    class Builder;

    struct Span {
        std::uint32_t start = 0;
        std::uint32_t size = 0;
    };

    /// Values lie in the file's order, each container before its contents.
    struct Value {
        double number = 0;
        Span key;
        Span text;
        /// The index after this value and all that it holds.
        std::uint32_t end = 0;
        JsonKind kind = JsonKind::Null;
    };

    std::string_view textAt(Span span) const { return {m_texts.data() + span.start, span.size}; }

    std::string m_name;
    std::vector<Value> m_values;
    std::string m_texts;
};

} // namespace kerbside
