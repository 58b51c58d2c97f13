// What the libFuzzer targets share.
#pragma once

#include <string>

namespace kerbside::test {

/// Each target defines this, as reading the bytes and using what was read. It may throw InputError.
void readFuzzed(const std::string& bytes);

} // namespace kerbside::test
