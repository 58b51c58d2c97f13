// Reads a log's numbers, whose decimal mark follows the locale of the machine that ran the game.
#pragma once

#include "importers/logs/log_columns.h"

#include <optional>

namespace kerbside::logs {

/// "1,250" is read by what the other numbers of its column show. Columns may differ, since an engine often
/// prints a number in the player's locale and a vector with points.
class LogNumbers {
public:
    /// `timesAreWhole` is for a log in milliseconds.
    explicit LogNumbers(bool timesAreWhole) : m_timesAreWhole(timesAreWhole) {}

    /// Absent for what is not a number.
    std::optional<double> parse(std::string_view cell, const LogColumn& column, bool groupsThousands);
    /// Keeps what the numbers have shown and forgets how any was read, to read the same rows again.
    void startAgain();

    /// Why the log must be refused, where a number like "1,250" could be read in two ways. Otherwise empty.
    const std::string& contradiction() const { return m_contradiction; }
    /// A sentence where a comma was read with nothing in its column to go by. Otherwise empty.
    std::string assumption() const;

private:
    struct Marks {
        bool showsPoint = false;
        bool showsComma = false;
        bool showsWhole = false;
        /// The decimal mark by which the column's first ambiguous number was read, with that number.
        char used = 0;
        std::string example;
        std::string heading;
    };

    char markFor(const LogColumn& column, bool hasComma, bool groupsThousands) const;

    bool m_timesAreWhole;
    bool m_anyPoint = false;
    bool m_anyComma = false;
    ByField<Marks> m_marks;
    std::string m_contradiction;
};

} // namespace kerbside::logs
