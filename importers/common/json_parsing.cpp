#include "importers/common/json.h"

#include "core/base/input_error.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"
#include "importers/common/words.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace kerbside {
namespace {

[[noreturn]] void refuseTooMany(const std::string& file)
{
    throw InputError(file, "", fmt::format("it holds over the limit of {} values", limits::objects));
}

/// Counts the commas between values and the brackets that open on one, which takes no memory.
bool holdsTooMany(std::string_view text, const Progress& progress)
{
    // With its comma, the shortest value takes two bytes.
    if (text.size() < 2 * limits::objects) {
        return false;
    }
    std::size_t values = 1;
    bool quoted = false;
    bool escaped = false;
    bool opened = false;
    for (std::size_t at = 0; at < text.size() && values <= limits::objects; at += limits::megabyte) {
        progress.throwIfCancelled();
        for (const char byte : text.substr(at, limits::megabyte)) {
            if (quoted) {
                quoted = escaped || byte != '"';
                escaped = !escaped && byte == '\\';
            } else if (byte > ' ') {
                values += byte == ',' || (opened && byte != ']' && byte != '}') ? 1 : 0;
                opened = byte == '[' || byte == '{';
                quoted = byte == '"';
            }
        }
    }
    return values > limits::objects;
}

} // namespace

/// Takes nlohmann's stream of events. A flat list is a fraction of the size of its own tree.
class JsonFile::Builder {
public:
    Builder(JsonFile& file, std::string_view text, const Progress& progress)
        : m_file(file), m_text(text), m_progress(progress)
    {
    }

    bool null() { return add(JsonKind::Null); }
    bool boolean(bool value) { return add(JsonKind::Flag, value ? 1 : 0); }
    bool number_integer(std::int64_t value) { return addWhole(value); }
    bool number_unsigned(std::uint64_t value) { return addWhole(value); }
    bool number_float(double value, const std::string& /*text*/) { return add(JsonKind::Number, value); }
    bool string(const std::string& text) { return add(JsonKind::Text, 0, keep(text)); }
    bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(JsonKind::Object); }
    bool start_array(std::size_t /*size*/) { return open(JsonKind::Array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(const std::string& name)
    {
        m_key = keep(name);
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string& /*token*/,
                     const nlohmann::json::exception& error)
    {
        const std::size_t offset = std::min(std::max<std::size_t>(bytesRead, 1) - 1, m_text.size());
        throw InputError(m_file.m_name, lineAndColumn(m_text, offset), cause(offset, error));
    }

private:
    std::string cause(std::size_t offset, const nlohmann::json::exception& error) const
    {
        constexpr int numberOverflow = 406;
        const std::string_view rest = m_text.substr(offset);
        const std::string_view word = m_text.substr(m_text.find_last_of(" \n\t[,:-", offset) + 1, 3);
        if (error.id == numberOverflow || sameWord(word, "nan") || sameWord(word, "inf")) {
            return "this number is not finite";
        }
        if (rest.empty()) {
            return "the file ends in the middle of its JSON, so it may have been cut short";
        }
        const std::size_t previous = m_text.substr(0, offset).find_last_not_of(" \n\t");
        if ((rest[0] == ']' || rest[0] == '}') && previous < offset && m_text[previous] == ',') {
            return "JSON allows no comma before a closing bracket";
        }
        std::string_view detail = error.what();
        detail.remove_prefix(std::min(detail.size(), detail.find(" - ") + 3));
        return fmt::format("this is not valid JSON: {}", detail.substr(0, detail.find("; last read")));
    }

    Span keep(const std::string& text)
    {
        const auto start = static_cast<std::uint32_t>(m_file.m_texts.size());
        m_file.m_texts += text;
        return {start, static_cast<std::uint32_t>(text.size())};
    }

    /// Long ids keep every digit, which a double would not.
    template <class Whole>
    bool addWhole(Whole value)
    {
        constexpr double exactBelow = 1e15;
        const auto number = static_cast<double>(value);
        return add(JsonKind::Number, number,
                   std::abs(number) < exactBelow ? Span{} : keep(std::to_string(value)));
    }

    bool add(JsonKind kind, double number = 0, Span text = {})
    {
        constexpr std::size_t valuesPerCheck = 4096;
        if (m_file.m_values.size() >= limits::objects) {
            refuseTooMany(m_file.m_name);
        }
        if (m_file.m_values.size() % valuesPerCheck == 0) {
            m_progress.throwIfCancelled();
        }
        const auto end = static_cast<std::uint32_t>(m_file.m_values.size() + 1);
        m_file.m_values.push_back({number, std::exchange(m_key, {}), text, end, kind});
        return true;
    }

    bool open(JsonKind kind)
    {
        if (m_open.size() >= limits::nesting) {
            throw InputError(
                m_file.m_name, "",
                fmt::format("its brackets are nested over the limit of {} deep", limits::nesting));
        }
        m_open.push_back(m_file.m_values.size());
        return add(kind);
    }

    bool close()
    {
        m_file.m_values[m_open.back()].end = static_cast<std::uint32_t>(m_file.m_values.size());
        m_open.pop_back();
        return true;
    }

    JsonFile& m_file;
    std::string_view m_text;
    const Progress& m_progress;
    Span m_key;
    std::vector<std::size_t> m_open;
};

JsonFile::JsonFile(const Source& source, const Progress& progress) : m_name(source.name)
{
    constexpr bool strict = true;
    constexpr bool ignoreComments = true;
    if (holdsTooMany(source.content, progress)) {
        refuseTooMany(m_name);
    }
    Builder builder(*this, source.content, progress);
    nlohmann::json::sax_parse(source.content, &builder, nlohmann::json::input_format_t::json, strict,
                              ignoreComments);
}

} // namespace kerbside
