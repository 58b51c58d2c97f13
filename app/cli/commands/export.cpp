// `export`: writes the game's data.
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "app/storage/export_folder.h"
#include "app/storage/export_inputs.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/format/json_writer.h"
#include "core/project/setting_list.h"

#include <QDir>
#include <fmt/core.h>

namespace kerbside::cli {
namespace {

/// An option's path starts from the current folder, and a setting's from that of the first input.
void applyOptions(const Invocation& invocation, Settings& settings)
{
    const SettingSpec& target = *settingWithKey("export.target");
    if (const auto to = invocation.value("to"); to && !target.write(settings, *to)) {
        throw InputError(fmt::format("--to cannot be \"{}\": expected {}", *to, target.expected));
    }
    for (const auto& [option, path] : {std::pair("destinations", &settings.exports.destinationsFile),
                                       std::pair("variables", &settings.exports.variablesFile)}) {
        if (invocation.value(option)) {
            *path =
                QDir().absoluteFilePath(QString::fromStdString(invocation.required(option))).toStdString();
        }
    }
}

std::string reportJson(const Export& made, const QDir& folder)
{
    JsonWriter json(Frame::Metres);
    json.beginObject().key("graphHash").text(made.graphHash).key("files").beginArray();
    for (const ExportFile& file : made.files) {
        json.text(folder.filePath(QString::fromStdString(file.name)).toStdString());
    }
    json.end().key("warnings").beginArray();
    for (const std::string& warning : made.warnings) {
        json.text(warning);
    }
    return json.end().end().finish();
}

Exit runExport(const Invocation& invocation)
{
    invocation.required("to");
    const QString folder = QString::fromStdString(invocation.required("output"));
    Bake bake = *invocation.bakeInput();
    applyOptions(invocation, bake.settings);
    const QString base = QFileInfo(QString::fromStdString(invocation.inputs().front())).path();
    const Export made = makeExport(bake, invocation.project(), readExportInputs(bake.settings, base));
    writeExport(folder, made, invocation.guardOutputs(bake, {}));

    for (const std::string& warning : made.warnings) {
        printMessage("warning: " + warning);
    }
    if (invocation.wantsJson()) {
        print(reportJson(made, QDir(folder)));
    } else {
        printLine(fmt::format("Wrote {} to {} (graphHash {})", counted(made.files.size(), "file"),
                              folder.toStdString(), made.graphHash));
    }
    return Exit::Done;
}

} // namespace

Command exportCommand()
{
    return {
        "export",
        "Writes the town for a game: with the runtime that drives its fleet, or as data and generated code.",
        {{{"to"},
          "FORMAT",
          "The format: runtime, godot-addon, unreal-plugin, json, unreal, godot, geojson or level."},
         {{"output", "o"}, "DIR", "The folder to write into. For an add-on or plug-in, the game's project."},
         {{"destinations"}, "FILE", "The game's own destination names, one a line."},
         {{"variables"}, "FILE", "The game's variable names, one a line, to check field names against."}},
        runExport};
}

} // namespace kerbside::cli
