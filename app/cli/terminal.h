// Writing results and messages, and the plain-text forms that several commands share.
#pragma once

#include "core/bake.h"

#include <string>
#include <string_view>

namespace kerbside::cli {

/// To standard output, exactly as given. Throws InputError where it cannot be written.
void print(std::string_view text);

/// One line to standard output. Control characters in it, which a level's names could use to move the cursor
/// or forge lines, are shown as spaces.
void printLine(std::string_view line = {});

/// One such line to standard error, after the program's name.
void printMessage(std::string_view message);

/// "(1200, -340, 0)", in the level's frame.
std::string showPosition(const Bake& bake, Vec3 point);
std::string showMoney(const Bake& bake, Money amount);
/// "min £7.50, median £10.20, mean £11.00, max £19.75; 12 at the minimum".
std::string showSpread(const Bake& bake, const Spread& spread);

} // namespace kerbside::cli
