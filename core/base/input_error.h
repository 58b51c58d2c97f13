// The one error for input that cannot be used: a file, a setting or an argument.
#pragma once

#include <stdexcept>
#include <string>

namespace kerbside {

/// Its message reads "file: place: cause", less the parts that are empty.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& cause) : std::runtime_error(cause) {}

    /// `place` is a spot in the file, such as "line 12" or "roads[3].width".
    InputError(const std::string& file, const std::string& place, const std::string& cause)
        : std::runtime_error(prefix(file) + prefix(place) + cause)
    {
    }

private:
    static std::string prefix(const std::string& part) { return part.empty() ? part : part + ": "; }
};

} // namespace kerbside
