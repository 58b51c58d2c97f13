// Times the runtime alone, as a game calls it on one thread: loading a town, and stepping a fleet.
#include "core/runtime/kerbside.h"
#include "tests/bench/timing.h"
#include "tests/support/allocations/allocations.h"

#include <fstream>
#include <iterator>
#include <memory>

using namespace kerbside::bench;
using kerbside::test::allocations;

namespace {

using Town = std::unique_ptr<KbTown, decltype(&kb_town_free)>;
using Fleet = std::unique_ptr<KbFleet, decltype(&kb_fleet_free)>;

constexpr int runs = 3;

/// A game loads its town once, into memory that it has never used, so only the first load is timed.
Town loadTown(const char* path)
{
    std::ifstream file(path, std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    KbError error{};
    Town town(nullptr, kb_town_free);
    report("load ms", millisecondsOf([&] {
               town.reset(kb_town_load(bytes.data(), bytes.size(), KB_FRAME_LEVEL, &error));
           }));
    report("megabytes", static_cast<double>(bytes.size()) / 1e6);
    if (!town) {
        throw std::runtime_error(std::string(path) + ": " + error.message);
    }
    return town;
}

/// Every run is the same, so the least time of each step leaves out whatever else the machine was doing.
void timeSteps(const KbTown* town, int cabs, double seconds)
{
    std::vector<double> leastMs;
    std::vector<double> runsMs;
    std::size_t allocated = 0;
    for (int run = 0; run < runs; ++run) {
        KbError error{};
        const Fleet fleet(kb_fleet_create(town, {.cabs = cabs, .seed = 1}, &error), kb_fleet_free);
        if (!fleet) {
            throw std::runtime_error(error.message);
        }
        runsMs.push_back(0);
        const std::function<void()> takeStep = [&fleet] { kb_fleet_step(fleet.get()); };
        for (std::size_t step = 0; kb_fleet_time_s(fleet.get()) < seconds; ++step) {
            const std::size_t before = allocations();
            const double milliseconds = millisecondsOf(takeStep);
            allocated += allocations() - before;
            leastMs.resize(std::max(leastMs.size(), step + 1), milliseconds);
            leastMs[step] = std::min(leastMs[step], milliseconds);
            runsMs.back() += milliseconds;
        }
    }
    std::ranges::sort(runsMs);
    report("vehicle steps a second", 1000.0 * cabs * static_cast<double>(leastMs.size()) / runsMs[runs / 2]);
    reportTimes("step", leastMs);
    report("allocations", static_cast<double>(allocated));
}

} // namespace

int main(int argc, char** argv)
{
    return reportingErrors([&] {
        if (argc != 2 && argc != 4) {
            throw std::runtime_error("usage: bench_fleet TOWN [CABS SECONDS]");
        }
        const Town town = loadTown(argv[1]);
        if (argc == 4) {
            timeSteps(town.get(), std::stoi(argv[2]), std::stod(argv[3]));
        }
    });
}
