#include "importers/recognise.h"

#include "core/base/text.h"
#include "importers/common/words.h"

#include <algorithm>
#include <array>

namespace kerbside {
namespace {

/// The name of the first element, past any declaration and comments.
std::string_view xmlRoot(std::string_view text)
{
    while (text.starts_with("<?") || text.starts_with("<!")) {
        const std::string_view close = text.starts_with("<!--") ? "-->" : ">";
        const std::size_t end = text.find(close);
        text = end == std::string_view::npos ? std::string_view() : trimmed(text.substr(end + close.size()));
    }
    return text.starts_with('<') ? text.substr(1, text.find_first_of(" \t\n/>") - 1) : std::string_view();
}

std::string_view pastComments(std::string_view text)
{
    while (text.starts_with(';')) {
        text = trimmed(text.substr(std::min(text.find('\n'), text.size())));
    }
    return text;
}

/// A kind of file that people often try and that holds no roads that can be read.
struct ForeignKind {
    /// Any of these openings marks it.
    std::array<std::string_view, 4> openings;
    /// So does any of these endings of its name, for a kind with no fixed opening.
    std::array<std::string_view, 3> endings;
    std::string_view advice;
};

constexpr std::array foreignKinds{
    ForeignKind{
        {"version https://git-lfs"}, {}, "this is a Git LFS pointer, so fetch the file with git lfs pull"},
    ForeignKind{{"\xc1\x83\x2a\x9e"},
                {".umap", ".uasset"},
                "this is a binary Unreal asset, so export the level as T3D or with kerbside_unreal.py"},
    ForeignKind{{},
                {".uproject"},
                "this is an Unreal project, so export its level as T3D or with kerbside_unreal.py"},
    ForeignKind{{"RSRC", "RSCC"}, {}, "this is a binary Godot scene, so save it as .tscn"},
    ForeignKind{{"GDPC"}, {}, "this is an exported Godot game, so open the .tscn file in its project"},
    ForeignKind{{"; Engine configuration file"},
                {"project.godot"},
                "this is a Godot project's settings, so open the town's .tscn file"},
    ForeignKind{{"[gd_resource"}, {}, "this is a Godot resource, so open the .tscn file that uses it"},
    ForeignKind{
        {"%YAML 1.1\n%TAG !u!", "UnityFS"},
        {".unity", ".prefab", ".unitypackage"},
        "this is a Unity scene or asset, so export its roads as OpenDRIVE, or as a CSV table with the "
        "columns road, x, y and z, which you open with import.frame set to unity"},
    ForeignKind{{}, {".rrscene", ".rrhd"}, "this is a RoadRunner file, so export it as OpenDRIVE"},
    ForeignKind{
        {"glTF", "Kaydara FBX", "; FBX", "BLENDER"},
        {".gltf", ".obj", ".blend"},
        "this is a 3D model, which has no centre lines, so draw a spline along each road in your engine"},
    ForeignKind{
        {"PK\x03\x04"}, {}, "this is a workbook or a zip archive, so save the sheet as CSV or unpack it"},
};

const ForeignKind* foreignKindOf(const Source& source)
{
    const std::string name = asciiLower(source.name);
    const auto found = std::ranges::find_if(foreignKinds, [&](const ForeignKind& kind) {
        const auto opens = [&](std::string_view text) {
            return !text.empty() && source.content.starts_with(text);
        };
        const auto ends = [&](std::string_view text) { return !text.empty() && name.ends_with(text); };
        return std::ranges::any_of(kind.openings, opens) || std::ranges::any_of(kind.endings, ends);
    });
    return found == foreignKinds.end() ? nullptr : &*found;
}

} // namespace

Format recognise(const Source& source)
{
    const std::string_view text = trimmed(source.content);
    if (foreignKindOf(source) != nullptr) {
        return Format::Unknown;
    }
    if (source.binary) {
        // A PBF file names its first block within its first few bytes.
        return text.substr(0, 32).find("OSMHeader") != std::string_view::npos ? Format::OpenStreetMap
                                                                              : Format::Unknown;
    }
    if (isOneOf(xmlRoot(text), {"osm", "osmChange"})) {
        return Format::OpenStreetMap;
    }
    if (text.starts_with('<')) {
        return xmlRoot(text) == "OpenDRIVE" ? Format::OpenDrive : Format::Unknown;
    }
    if (pastComments(text).starts_with("[gd_")) {
        return Format::Godot;
    }
    const std::string firstLine = asciiLower(text.substr(0, std::min<std::size_t>(text.find('\n'), 20)));
    for (const std::string_view opening :
         {"begin map", "begin level", "begin actor", "begin object", "begin_splines"}) {
        if (firstLine.starts_with(opening)) {
            return Format::Unreal;
        }
    }
    const bool isJson =
        text.starts_with('{') || text.starts_with('[') || text.starts_with("//") || text.starts_with("/*");
    return isJson ? Format::Json : Format::OtherText;
}

std::string whatItIs(const Source& source)
{
    const ForeignKind* kind = foreignKindOf(source);
    return std::string(kind != nullptr ? kind->advice : "this is not a level in any known format");
}

} // namespace kerbside
