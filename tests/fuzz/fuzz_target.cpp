#include "tests/fuzz/fuzz_target.h"

#include "core/base/input_error.h"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    try {
        kerbside::test::readFuzzed({reinterpret_cast<const char*>(data), size});
    } catch (const kerbside::InputError&) {
        // A refusal is a right answer. Any other exception, like a crash, is a find.
        return 0;
    }
    return 0;
}
