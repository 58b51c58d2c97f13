// A fault that a review can tell apart from others. Each detector declares its own as constants.
#pragma once

#include <string_view>

namespace kerbside {

struct Fault {
    /// The kind of incident that it is reported as. Several faults may share one.
    std::string_view kind;
    /// Of the incident's size.
    std::string_view unit;
    /// With blanks for {vehicle}, {others}, {road}, {size}, {seconds} and {detail}.
    std::string_view message;
    std::string_view cause;
    std::string_view fix;
    /// A fault that this one brings about. Where a vehicle has both at once, both get this cause and fix.
    const Fault* symptom = nullptr;
};

} // namespace kerbside
