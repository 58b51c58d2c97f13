#include "app/cli/terminal.h"

#include "core/base/input_error.h"
#include "core/format/json_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

namespace kerbside::cli {
namespace {

std::string asOneLine(std::string_view text)
{
    std::string line(text);
    std::ranges::replace_if(
        line, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7f'; }, ' ');
    return line + '\n';
}

} // namespace

void print(std::string_view text)
{
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw InputError("standard output cannot be written");
    }
}

void printLine(std::string_view line)
{
    print(asOneLine(line));
}

void printMessage(std::string_view message)
{
    std::fputs(("kerbside-cli: " + asOneLine(message)).c_str(), stderr);
    std::fflush(stderr);
}

std::string showPosition(const Bake& bake, Vec3 point)
{
    const Vec3 shown = fromInternal(bake.level->frame, point);
    const int decimals = metresPerUnit(bake.level->frame) < 1 ? 0 : 1;
    return fmt::format("({}, {}, {})", decimal(shown.x, decimals), decimal(shown.y, decimals),
                       decimal(shown.z, decimals));
}

std::string showMoney(const Bake& bake, Money amount)
{
    return bake.settings.fare.show(amount);
}

std::string showSpread(const Bake& bake, const Spread& spread)
{
    return fmt::format("min {}, median {}, mean {}, max {}; {} at the minimum", showMoney(bake, spread.min),
                       showMoney(bake, spread.median), showMoney(bake, spread.mean),
                       showMoney(bake, spread.max), spread.onFloor);
}

} // namespace kerbside::cli
