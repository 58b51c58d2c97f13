// `settings`: every setting with its value, as the Markdown table that is also the reference page.
#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/format/json_writer.h"
#include "core/project/setting_list.h"

#include <fmt/core.h>

namespace kerbside::cli {
namespace {

std::string settingsJson(const Settings& settings)
{
    JsonWriter json(Frame::Metres);
    json.beginObject().key("settings").beginArray();
    for (const SettingSpec& spec : allSettings()) {
        json.beginObject().key("key").text(spec.key).key("value").text(spec.read(settings));
        json.key("default").text(spec.defaultValue).key("unit").text(spec.unit);
        json.key("accepts").text(spec.expected).key("help").text(spec.help).end();
    }
    return json.end().end().finish();
}

Exit runSettings(const Invocation& invocation)
{
    const Settings settings = invocation.inputs().empty() ? resolveSettings({}, invocation.project())
                                                          : invocation.bakeInput()->settings;
    if (invocation.wantsJson()) {
        print(settingsJson(settings));
        return Exit::Done;
    }
    print("| Key | Value | Accepts | Meaning |\n|---|---|---|---|\n");
    for (const SettingSpec& spec : allSettings()) {
        printLine(
            fmt::format("| `{}` | {} | {} | {} |", spec.key, spec.read(settings), spec.expected, spec.help));
    }
    return Exit::Done;
}

} // namespace

Command settingsCommand()
{
    return {"settings",
            "Lists every setting with its value for INPUT, or its default without one.",
            {},
            runSettings};
}

} // namespace kerbside::cli
