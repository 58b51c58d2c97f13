// The limits past which `review` exits with 1.
#pragma once

#include "app/cli/invocation.h"
#include "core/review/review.h"

namespace kerbside::cli {

class Thresholds {
public:
    static void addOptions(std::vector<Option>& options);

    /// Throws InputError for a value that cannot be used.
    explicit Thresholds(const Invocation& invocation);

    /// A sentence for each that the run breaks.
    std::vector<std::string> failures(const Review& review, const Table<RideId, Ride>& rides) const;
    /// The kinds of incident that count. That is all of them, unless `--fail-on` names some.
    const std::vector<std::string>& kinds() const { return m_kinds; }

private:
    std::vector<std::string> m_kinds;
    std::optional<std::uint64_t> m_mostIncidents;
    /// Infinite where they were not given.
    LaneErrorFigures m_mostError;
    double m_leastCompletedPercent = 0;
};

} // namespace kerbside::cli
