// Prints what a run file costs: its bytes a sample, and the time to open it, to seek in it and to review it.
#include "app/storage/run/replay.h"
#include "app/storage/run/run_file.h"

#include <QFileInfo>

#include <algorithm>
#include <ctime>
#include <iostream>
#include <random>

using namespace kerbside;

namespace {

/// Of processor time, which other work on the machine does not stretch. All of this runs on one thread.
double millisecondsOf(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void measure(const QString& path)
{
    Recording run;
    const double openMs = millisecondsOf([&] { run = readRun(path); });
    const auto samples = static_cast<double>(run.sampleCount());
    std::cout << run.sampleCount() << " samples, " << static_cast<double>(QFileInfo(path).size()) / samples
              << " bytes each\nopen: " << openMs << " ms\n";

    std::mt19937 random(1);
    std::uniform_real_distribution anywhere(run.span().fromT, run.span().toT);
    std::vector<double> seeks(200);
    for (double& milliseconds : seeks) {
        // A new replay has nothing unpacked, which is the worst case.
        milliseconds = millisecondsOf([&] { Replay().at(run, anywhere(random)); });
    }
    std::ranges::sort(seeks);
    std::cout << "seek: median " << seeks[seeks.size() / 2] << " ms, worst " << seeks.back() << " ms\n";
    std::cout << "review: " << millisecondsOf([&] { reviewRecording(run); }) << " ms\n";
}

} // namespace

int main(int argc, char** argv)
{
    try {
        if (argc != 2) {
            throw std::runtime_error("usage: bench_seek RUN");
        }
        measure(QString::fromLocal8Bit(argv[1]));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
