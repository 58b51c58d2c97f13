// What the benchmark programs share: a stopwatch, and one line of output for each figure.
#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

namespace kerbside::bench {

inline double millisecondsOf(const std::function<void()>& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// As compare.py reads it: the name, a tab, then the value.
inline void report(const std::string& name, double value)
{
    std::cout << name << '\t' << value << '\n' << std::flush;
}

inline void reportTimes(const std::string& name, std::vector<double> milliseconds)
{
    std::ranges::sort(milliseconds);
    report(name + " median ms", milliseconds.at(milliseconds.size() / 2));
    report(name + " worst ms", milliseconds.back());
}

/// Gives the program's exit code.
inline int reportingErrors(const std::function<void()>& work)
{
    try {
        work();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}

} // namespace kerbside::bench
