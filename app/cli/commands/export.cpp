// `export`: writes the game's data.
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "app/storage/safe_file.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/export/graph_json.h"
#include "core/export/json.h"

#include <QDir>
#include <fmt/core.h>

namespace kerbside::cli {
namespace {

Exit runExport(const Invocation& invocation)
{
    if (const std::string target = invocation.required("to"); target != "json") {
        throw InputError(fmt::format("--to cannot be \"{}\": expected json", target));
    }
    const QString path = QDir(QString::fromStdString(invocation.required("output"))).filePath("graph.json");
    const std::shared_ptr<const Bake> bake = invocation.bakeInput();
    SafeFile file(path);
    file.write(graphJson(*bake));
    file.commit();

    if (const std::size_t errors = bake->problemCount(Severity::Error); errors > 0) {
        printMessage(fmt::format("the town has {}, which check lists", counted(errors, "error")));
    }
    if (invocation.wantsJson()) {
        JsonWriter json(bake->level->frame);
        json.beginObject().key("graphHash").text(graphHash(*bake->graph));
        print(json.key("files").beginArray().text(path.toStdString()).end().end().finish());
    } else {
        printLine(fmt::format("Wrote {} (graphHash {})", path.toStdString(), graphHash(*bake->graph)));
    }
    return Exit::Done;
}

} // namespace

Command exportCommand()
{
    return {"export",
            "Writes the lane graph, the stops and the tariff for a game to load.",
            {{{"to"}, "FORMAT", "The format: json."}, {{"output", "o"}, "DIR", "The folder to write into."}},
            runExport};
}

} // namespace kerbside::cli
