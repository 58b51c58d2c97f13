// Splits delimited text into rows of cells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kerbside::table {

constexpr std::size_t mostColumns = 2000;
constexpr std::string_view delimiters = ",;\t|";

struct Row {
    /// For messages: "line 12", or "[3]" in JSON.
    std::string place;
    /// Trimmed, and as many as there are columns.
    std::vector<std::string> cells;
};

class Records {
public:
    Records(std::string_view text, char delimiter) : m_rest(text), m_delimiter(delimiter) {}

    bool done() const { return m_rest.empty(); }
    /// The last record had a quote that is never closed, or too many cells.
    bool broken() const { return m_broken; }
    /// Without the empty cells at its end.
    Row next();

private:
    std::string cell();

    std::string_view m_rest;
    char m_delimiter;
    std::size_t m_line = 1;
    bool m_broken = false;
};

/// The same for one line at a time, for a table too long to hold. A line with no quotes is not copied.
class LineCells {
public:
    /// They last until the next call, and as long as `line`.
    const std::vector<std::string_view>& split(std::string_view line, char delimiter);

private:
    Row m_quoted;
    std::vector<std::string_view> m_cells;
};

} // namespace kerbside::table
