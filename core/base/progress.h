// How long work reports where it is, and how it is called off.
#pragma once

#include <exception>
#include <functional>
#include <string_view>

namespace kerbside {

/// Thrown out of work whose Progress asks it to stop.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Both callbacks are optional. `isCancelled` may be called from several threads at once.
struct Progress {
    std::function<void(std::string_view step, double fraction)> onStep;
    std::function<bool()> isCancelled;

    void throwIfCancelled() const
    {
        if (isCancelled && isCancelled()) {
            throw Cancelled();
        }
    }

    void report(std::string_view step, double fraction) const
    {
        throwIfCancelled();
        if (onStep) {
            onStep(step, fraction);
        }
    }
};

} // namespace kerbside
