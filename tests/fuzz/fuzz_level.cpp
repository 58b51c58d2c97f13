// Formats are told by content, so the seeds decide which importer this exercises.
#include "importers/import.h"
#include "tests/fuzz/fuzz_target.h"

void kerbside::test::readFuzzed(const std::string& bytes)
{
    importText(bytes, "input");
}
