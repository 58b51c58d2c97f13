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
    /// Trimmed. There may be fewer than there are columns.
    std::vector<std::string> cells;

    /// Empty past the last.
    const std::string& cell(std::size_t index) const;
};

class Records {
public:
    Records(std::string_view text, char delimiter, std::size_t firstLine = 1)
        : m_rest(text), m_delimiter(delimiter), m_line(firstLine)
    {
    }

    bool done() const { return m_rest.empty(); }
    /// What has not been read yet, and the number of its first line.
    std::string_view rest() const { return m_rest; }
    std::size_t line() const { return m_line; }
    /// The last record had a quote that is never closed, or too many cells.
    bool broken() const { return m_broken; }
    /// Without the empty cells at its end.
    Row next();

private:
    std::string cell();

    std::string_view m_rest;
    char m_delimiter;
    std::size_t m_line;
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
