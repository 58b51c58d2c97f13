// Reads a run file, and reviews it.
#include "app/storage/run/run_file.h"
#include "tests/fuzz/fuzz_target.h"

#include <QTemporaryFile>

void kerbside::test::readFuzzed(const std::string& bytes)
{
    QTemporaryFile file;
    if (!file.open() || file.write(QByteArray::fromStdString(bytes)) < 0 || !file.flush()) {
        throw std::runtime_error("the input cannot be written to a temporary file");
    }
    reviewRecording(readRun(file.fileName()));
}
