// Reads a project, and checks that what is then saved can be read again.
#include "app/storage/project_file.h"
#include "core/base/input_error.h"
#include "tests/fuzz/fuzz_target.h"

void kerbside::test::readFuzzed(const std::string& bytes)
{
    const QString path = "/town/input.kerbside";
    const QByteArray saved = projectBytes(workFromBytes(QByteArray::fromStdString(bytes), path), path);
    try {
        workFromBytes(saved, path);
    } catch (const InputError& error) {
        throw std::logic_error(std::string("a project that was saved is refused: ") + error.what());
    }
}
