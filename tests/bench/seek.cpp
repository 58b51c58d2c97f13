// Prints what a run file costs: its bytes a sample, and the time to open it, to seek in it and to review it.
#include "app/storage/run/replay.h"
#include "app/storage/run/run_file.h"

#include <QFileInfo>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <random>

using namespace kerbside;

namespace {

double millisecondsOf(const std::function<void()>& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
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
