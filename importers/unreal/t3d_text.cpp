#include "importers/unreal/t3d_text.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/bracketed.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"
#include "importers/common/words.h"

#include <fmt/core.h>

namespace kerbside::unreal {
namespace {

/// Takes the first word off a line, where spaces within quotes do not count.
std::string_view takeWord(std::string_view& line)
{
    const std::size_t end = findOutsideBrackets(line, " \t").value_or(line.size());
    const std::string_view word = line.substr(0, end);
    line = trimmed(line.substr(end));
    return word;
}

class BlockReader {
public:
    explicit BlockReader(const Source& source) : m_source(source), m_actors(1)
    {
        m_actors[0].name = "Splines";
    }

    std::vector<Actor> read(const Progress& progress)
    {
        for (std::string_view rest = m_source.content; !rest.empty();) {
            progress.throwIfCancelled();
            const std::size_t end = std::min(rest.find('\n'), rest.size());
            readLine(trimmed(rest.substr(0, end)));
            rest.remove_prefix(std::min(end + 1, rest.size()));
        }
        if (!m_open.empty()) {
            valueOf(m_open.back().kind)
                .fail(fmt::format("this {} block is never ended, so the file may have been cut short",
                                  m_open.back().kind));
        }
        return std::move(m_actors);
    }

private:
    struct Block {
        std::string_view kind;
        std::size_t actor = 0;
        std::optional<std::size_t> object;
        /// Brushes, polygons and the like, whose lines are not properties of the actor.
        bool foreign = false;
    };

    Value valueOf(std::string_view text) const { return {&m_source, text}; }

    Object& target(const Block& block)
    {
        Actor& actor = m_actors[block.actor];
        return block.object ? actor.objects[*block.object] : actor;
    }

    void readLine(std::string_view line)
    {
        std::string_view rest = line;
        const std::string_view first = line.find_first_of(" \t") <= 5 ? takeWord(rest) : "";
        const std::string_view kind = first.empty() ? first : takeWord(rest);
        // A Blueprint's property may be called "End Point".
        const bool isBlock = !kind.empty() && kind.find_first_of("=(") == std::string_view::npos;
        if (isBlock && sameWord(first, "begin")) {
            begin(kind, rest);
        } else if (isBlock && sameWord(first, "end") && rest.empty()) {
            if (m_open.empty() || !sameWord(m_open.back().kind, kind)) {
                valueOf(line).fail(fmt::format("{} does not match the block that is open", excerpt(line)));
            }
            m_open.pop_back();
        } else if (line.starts_with("SPLINE LOCATION:")) {
            m_actors[0].header["splinelocation"] = valueOf(line);
        } else if (const std::size_t equals = line.find('=');
                   equals != std::string_view::npos && !m_open.empty() && !m_open.back().foreign) {
            target(m_open.back()).properties[asciiLower(trimmed(line.substr(0, equals)))] =
                valueOf(trimmed(line.substr(equals + 1)));
        }
    }

    void begin(std::string_view kind, std::string_view attributes)
    {
        if (m_open.size() >= limits::nesting || ++m_blocks > limits::sceneObjects) {
            valueOf(kind).fail(fmt::format("this is over the limit of {} blocks, nested {} deep",
                                           limits::sceneObjects, limits::nesting));
        }
        Object found;
        while (!attributes.empty()) {
            const std::string_view word = takeWord(attributes);
            if (const std::size_t equals = word.find('='); equals != std::string_view::npos) {
                found.header[asciiLower(word.substr(0, equals))] = valueOf(word.substr(equals + 1));
            }
        }
        found.name = found.attribute("name").string();
        Block block{kind, m_open.empty() ? 0 : m_open.back().actor, {}, false};
        if (sameWord(kind, "actor")) {
            block.actor = m_actors.size();
            m_actors.emplace_back().name = found.name;
        } else if (sameWord(kind, "object")) {
            Actor& actor = m_actors[block.actor];
            block.object =
                actor.objectIndex.try_emplace(asciiLower(found.name), actor.objects.size()).first->second;
            if (block.object == actor.objects.size()) {
                actor.objects.emplace_back().name = found.name;
            }
        } else {
            block.foreign = true;
        }
        if (!block.foreign) {
            target(block).header.merge(found.header);
        }
        m_open.push_back(block);
    }

    const Source& m_source;
    std::vector<Actor> m_actors;
    std::vector<Block> m_open;
    std::size_t m_blocks = 0;
};

void requireBrackets(const Value& value)
{
    if (!value.text.empty() && (!value.text.starts_with('(') || !value.text.ends_with(')') ||
                                !findOutsideBrackets(value.text, ""))) {
        value.fail("expected values in matching brackets, found " + excerpt(value.text));
    }
}

} // namespace

Value Value::operator[](std::string_view field) const
{
    requireBrackets(*this);
    const auto found = fieldInBrackets(text, field);
    return found ? Value{source, *found} : Value{};
}

std::vector<Value> Value::items() const
{
    requireBrackets(*this);
    std::vector<Value> values;
    for (const std::string_view item : itemsInBrackets(text)) {
        values.push_back({source, item});
    }
    return values;
}

double Value::number(double absent) const
{
    const auto value = text.empty() ? absent : parseNumber(text);
    if (!value) {
        fail("expected a finite number, found " + excerpt(text));
    }
    return *value;
}

bool Value::flag(bool absent) const
{
    return parseFlag(text).value_or(absent);
}

Vec3 Value::vector(Vec3 absent) const
{
    return {(*this)["X"].number(absent.x), (*this)["Y"].number(absent.y), (*this)["Z"].number(absent.z)};
}

std::string Value::string() const
{
    return unquoted(text);
}

std::string Value::objectName() const
{
    const std::string_view path = text.substr(0, text.find_last_not_of("\"'\\") + 1);
    return std::string(path.substr(path.find_last_of(".:\"'") + 1));
}

void Value::fail(const std::string& cause) const
{
    const auto offset = static_cast<std::size_t>(text.data() - source->content.data());
    throw InputError(source->name, lineAndColumn(source->content, offset), cause);
}

Value Object::attribute(std::string_view key) const
{
    const auto found = header.find(key);
    return found == header.end() ? Value{} : found->second;
}

Value Object::operator[](std::string_view key) const
{
    const auto found = properties.find(key);
    return found == properties.end() ? Value{} : found->second;
}

std::map<std::size_t, Value> Object::elements(const std::string& key) const
{
    std::map<std::size_t, Value> found;
    const std::string prefix = key + "(";
    for (auto entry = properties.lower_bound(prefix);
         entry != properties.end() && entry->first.starts_with(prefix); ++entry) {
        const auto index = parseNumber(insideBrackets(entry->first));
        if (!index || *index < 0 || *index > limits::sceneObjects) {
            entry->second.fail(fmt::format("{} is not a sound index", excerpt(entry->first)));
        }
        found[static_cast<std::size_t>(*index)] = entry->second;
    }
    return found;
}

const Object* Actor::object(const std::string& objectName) const
{
    const auto found = objectIndex.find(asciiLower(objectName));
    return objectName.empty() || found == objectIndex.end() ? nullptr : &objects[found->second];
}

std::vector<Actor> readActors(const Source& source, const Progress& progress)
{
    return BlockReader(source).read(progress);
}

} // namespace kerbside::unreal
