#include "importers/table/records.h"

#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside::table {
namespace {

/// Spreadsheets also pad with no-break spaces.
std::string tidied(std::string cell)
{
    constexpr std::string_view noBreakSpace = "\xc2\xa0";
    for (std::size_t at = cell.find(noBreakSpace); at != std::string::npos;
         at = cell.find(noBreakSpace, at)) {
        cell[at] = ' ';
        cell[at + 1] = '\0';
    }
    std::erase(cell, '\0');
    std::ranges::replace(cell, '\n', ' ');
    return std::string(trimmed(cell));
}

} // namespace

const std::string& Row::cell(std::size_t index) const
{
    static const std::string none;
    return index < cells.size() ? cells[index] : none;
}

Row Records::next()
{
    // A spreadsheet may pad a row with empty cells, up to its own limit of 16,384.
    constexpr std::size_t mostCells = 20'000;
    Row row{fmt::format("line {}", m_line), {}};
    m_broken = false;
    std::size_t count = 0;
    for (bool more = true; more;) {
        if (++count > mostCells) {
            m_broken = true;
            m_rest.remove_prefix(m_rest.empty() ? 0 : std::min(m_rest.find('\n'), m_rest.size() - 1) + 1);
            break;
        }
        std::string text = cell();
        m_broken = m_broken || (row.cells.size() == mostColumns && !text.empty());
        if (row.cells.size() < mostColumns) {
            row.cells.push_back(std::move(text));
        }
        more = m_rest.starts_with(m_delimiter);
        m_rest.remove_prefix(m_rest.empty() ? 0 : 1);
    }
    ++m_line;
    while (!row.cells.empty() && row.cells.back().empty()) {
        row.cells.pop_back();
    }
    return row;
}

std::string Records::cell()
{
    std::string text;
    m_rest.remove_prefix(std::min(m_rest.find_first_not_of(' '), m_rest.size()));
    // Each round takes one quoted run. A second run straight after is a doubled quote.
    for (bool first = true; m_rest.starts_with('"'); first = false) {
        const std::size_t close = std::min(m_rest.find('"', 1), m_rest.size());
        const std::string_view run = m_rest.substr(1, close - 1);
        m_broken = m_broken || close == m_rest.size();
        m_line += static_cast<std::size_t>(std::ranges::count(run, '\n'));
        text.append(first ? "" : "\"").append(run);
        m_rest.remove_prefix(std::min(close + 1, m_rest.size()));
    }
    const auto isEnd = [this](char byte) { return byte == m_delimiter || byte == '\n'; };
    const auto end = static_cast<std::size_t>(std::ranges::find_if(m_rest, isEnd) - m_rest.begin());
    // A quote that is left open ends at the opening quote of a later row, and text follows that one.
    m_broken = m_broken || (text.find('\n') != std::string::npos && !trimmed(m_rest.substr(0, end)).empty());
    text += m_rest.substr(0, end);
    m_rest.remove_prefix(end);
    return tidied(std::move(text));
}

const std::vector<std::string_view>& LineCells::split(std::string_view line, char delimiter)
{
    m_cells.clear();
    if (line.find('"') != std::string_view::npos) {
        m_quoted = Records(line, delimiter).next();
        m_cells.assign(m_quoted.cells.begin(), m_quoted.cells.end());
        return m_cells;
    }
    for (std::size_t start = 0; start <= line.size() && m_cells.size() <= mostColumns;) {
        const std::size_t end = std::min(line.find(delimiter, start), line.size());
        m_cells.push_back(trimmed(line.substr(start, end - start)));
        start = end + 1;
    }
    return m_cells;
}

} // namespace kerbside::table
