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

Row Records::next()
{
    Row row{fmt::format("line {}", m_line), {}};
    m_broken = false;
    for (bool more = true; more;) {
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
    const std::size_t end = std::min(m_rest.find_first_of(std::string{m_delimiter, '\n'}), m_rest.size());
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
