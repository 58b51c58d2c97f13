// A libFuzzer target. Formats are told by content, so the seeds decide which reader it exercises.
#include "core/base/input_error.h"
#include "importers/import.h"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    try {
        kerbside::importText({reinterpret_cast<const char*>(data), size}, "input");
    } catch (const kerbside::InputError&) {
        // A refusal is a right answer. Any other exception, like a crash, is a find.
        return 0;
    }
    return 0;
}
