#include "app/storage/project_fields.h"
#include "app/storage/project_text.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/project/edit_checks.h"
#include "core/project/setting_list.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace kerbside {
namespace {

using Json = nlohmann::json;

constexpr std::string_view formatName = "kerbside-project";
/// Beyond any coordinate that a level may have.
constexpr double largestNumber = 1e9;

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

template <std::size_t... Kinds>
void becomeKind(Edit& edit, std::size_t kind, std::index_sequence<Kinds...> /*all*/)
{
    ((kind == Kinds ? static_cast<void>(edit.what.emplace<Kinds>()) : void()), ...);
}

Edit readEdit(Reader& line)
{
    Edit edit;
    std::string kind;
    line.need("id", edit.id).need("edit", kind);
    becomeKind(edit, line.member("edit")->indexAmong(stored::editKinds),
               std::make_index_sequence<stored::editKinds.size()>());
    std::visit([&line](auto& what) { line.read(what); }, edit.what);
    try {
        return checkEdit(std::move(edit));
    } catch (const InputError& error) {
        line.fail(error.what());
    }
}

SettingValues readSettings(Reader& object)
{
    object.expect(object.json().is_object(), "an object");
    SettingValues values;
    Settings trial = defaultSettings();
    for (auto entry = object.json().begin(); entry != object.json().end(); ++entry) {
        const Json& value = entry.value();
        object.member(entry.key())
            ->expect(value.is_primitive() && !value.is_null(), "a number, text, true or false");
        std::string& text = values[entry.key()];
        if (value.is_number()) {
            text = fmt::format("{}", value.get<double>());
        } else {
            text = value.is_string() ? value.get<std::string>() : value.dump();
        }
        try {
            applySetting(trial, entry.key(), text);
        } catch (const InputError& error) {
            object.fail(error.what());
        }
    }
    return values;
}

/// The slips that editing by hand and merging leave. `at` is the byte that could not be read.
std::string slipAt(std::string_view text, std::size_t at)
{
    if (text.find("\n<<<<<<<") != std::string_view::npos) {
        return "the file has an unresolved merge conflict";
    }
    if (at >= text.size()) {
        return "the file ends too soon";
    }
    if ((text[at] == ']' || text[at] == '}') && trimmed(text.substr(0, at)).ends_with(',')) {
        return "there is a comma after the last entry";
    }
    if (text[at] == '{' && trimmed(text.substr(0, at)).ends_with('}')) {
        return "a comma is missing between two entries";
    }
    if (text[at] == '/' || text[at] == '#') {
        return "a project cannot hold comments, since saving would lose them";
    }
    const std::string_view rest = text.substr(at, std::min<std::size_t>(text.find('\n', at) - at, 20));
    return fmt::format("this is not valid JSON, at {}",
                       Json(rest).dump(-1, ' ', false, Json::error_handler_t::replace));
}

/// A merge can leave one setting twice, and the parser would keep the later without a word.
void refuseRepeatedKeys(std::string_view text, const std::string& name)
{
    std::vector<std::set<std::string>> keys;
    const auto check = [&](int /*depth*/, Json::parse_event_t event, const Json& value) {
        if (event == Json::parse_event_t::object_start) {
            keys.emplace_back();
        } else if (event == Json::parse_event_t::object_end) {
            keys.pop_back();
        } else if (event == Json::parse_event_t::key &&
                   !keys.back().insert(value.get<std::string>()).second) {
            throw InputError(name, "", fmt::format("the key {} is given twice; keep one", value.dump()));
        }
        // Objects are dropped, since with a callback the parser goes over a whole list for each that it
        // keeps.
        return event != Json::parse_event_t::object_end;
    };
    [[maybe_unused]] const Json husk = Json::parse(text.begin(), text.end(), check);
}

Json parsed(std::string_view text, const std::string& name)
{
    if (trimmed(text).empty()) {
        throw InputError(name, "", "the file is empty");
    }
    try {
        refuseRepeatedKeys(text, name);
        return Json::parse(text.begin(), text.end());
    } catch (const Json::parse_error& error) {
        const std::string_view before = text.substr(0, std::min(error.byte, text.size()));
        throw InputError(name, fmt::format("line {}", std::ranges::count(before, '\n') + 1),
                         slipAt(text, std::max<std::size_t>(error.byte, 1) - 1));
    } catch (const Json::exception&) {
        throw InputError(name, "", "a number is too large");
    }
}

std::optional<double> versionOf(const Json& json)
{
    const bool isProject = json.is_object() && json.value("format", Json()) == formatName &&
                           json.value("version", Json()).is_number();
    return isProject ? std::optional(json["version"].get<double>()) : std::nullopt;
}

} // namespace

std::optional<double> projectVersionOf(std::string_view text)
{
    return versionOf(Json::parse(text.begin(), text.end(), nullptr, false));
}

ProjectText readProjectText(std::string_view text, const std::string& name)
{
    const Json json = parsed(text, name);
    Reader file(json, name, "");
    const std::optional<double> version = versionOf(json);
    if (!version || *version < 1) {
        file.fail(
            R"(this is not a Kerbside project: it needs "format": "kerbside-project" and a number as "version")");
    }
    if (*version > projectVersion) {
        file.fail(fmt::format(
            "this project is format version {}, from a newer Kerbside; this one reads up to version {}",
            *version, projectVersion));
    }
    file.member("format");
    file.member("version");

    ProjectText content;
    Project& project = content.project;
    file.need("levels", content.levels).may("origin", project.origin).may("underlay", project.underlay);
    // Format 1 knew nothing of a map's own driving side, so its edits were made for traffic on the left.
    project.fromFormat1 = *version == 1;
    if (*version >= 2) {
        file.may("fromFormat1", project.fromFormat1);
    }
    file.member("levels")->expect(!content.levels.empty(), "at least one level file");
    if (std::optional<Reader> settings = file.member("settings")) {
        project.settings = readSettings(*settings);
    }
    std::set<std::string> ids;
    const std::optional<Reader> edits = file.member("edits");
    for (Reader& line : edits ? edits->items() : std::vector<Reader>()) {
        project.edits.push_back(readEdit(line));
        line.expect(ids.insert(project.edits.back().id).second, "an id that no other edit has");
    }
    file.refuseUnknownKeys();
    return content;
}

} // namespace kerbside
