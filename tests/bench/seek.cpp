// Prints what a run file costs: its bytes a sample, and the time to open it and to seek in it.
#include "app/storage/run/replay.h"
#include "app/storage/run/run_file.h"
#include "tests/bench/timing.h"

#include <QFileInfo>

#include <random>

using namespace kerbside;
using namespace kerbside::bench;

namespace {

void measure(const QString& path)
{
    Recording run;
    report("open ms", millisecondsOf([&] { run = readRun(path); }));
    const auto samples = static_cast<double>(run.sampleCount());
    report("samples", samples);
    report("bytes a sample", static_cast<double>(QFileInfo(path).size()) / samples);

    std::mt19937 random(1);
    std::uniform_real_distribution anywhere(run.span().fromT, run.span().toT);
    // One replay for all, as in the window, so that its cache fills and counts towards the memory.
    Replay replay;
    std::vector<double> seeks(200);
    for (double& milliseconds : seeks) {
        milliseconds = millisecondsOf([&] { replay.at(run, anywhere(random)); });
    }
    reportTimes("seek", seeks);
}

} // namespace

int main(int argc, char** argv)
{
    return reportingErrors([&] {
        if (argc != 2) {
            throw std::runtime_error("usage: bench_seek RUN");
        }
        measure(QString::fromLocal8Bit(argv[1]));
    });
}
