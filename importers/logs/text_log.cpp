#include "importers/logs/text_log.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/run/trace_csv.h"
#include "importers/common/encoding.h"
#include "importers/logs/sumo_fcd.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside::logs {
namespace {

constexpr std::size_t none = std::string_view::npos;
/// A longer line is some other message, and is not worth trying as a heading.
constexpr std::size_t longestHeading = 4096;

std::string_view withoutLeading(std::string_view text, std::string_view bytes)
{
    return text.substr(std::min(text.find_first_not_of(bytes), text.size()));
}

/// Less what an engine puts before a message, such as "[2025.01.31-12.00.00:000][ 12]LogTemp: Warning: ".
std::string_view withoutPrefix(std::string_view line)
{
    while (true) {
        line = withoutLeading(line, " ");
        const std::size_t end = line.starts_with('[') ? line.find(']') : line.find_first_of(": ,;\t|={\"");
        if (end == none || !(line.starts_with('[') || line.substr(end).starts_with(": "))) {
            return line;
        }
        line.remove_prefix(end + 1);
    }
}

/// A log that was captured from a terminal has its colour codes.
std::string withoutColours(std::string_view line)
{
    std::string plain;
    for (std::size_t code = line.find("\x1b["); code != none; code = line.find("\x1b[")) {
        plain += line.substr(0, code);
        line = withoutLeading(line.substr(code + 2), "0123456789;");
        line.remove_prefix(line.empty() ? 0 : 1);
    }
    return plain.append(line);
}

/// A quoted cell may hold a line break. A quote that is not closed soon is just a character.
std::size_t endOfRecord(std::string_view text)
{
    constexpr std::size_t longestCell = 1000;
    const std::size_t end = text.find('\n');
    const std::string_view line = text.substr(0, end);
    if (end == none || line.find('"') == none || std::ranges::count(line, '"') % 2 == 0) {
        return end;
    }
    const std::size_t open = line.rfind('"');
    const std::size_t close = text.substr(0, end + longestCell).find('"', end);
    const bool startsCell = open == 0 || table::delimiters.find(line[open - 1]) != none;
    return startsCell && close != none ? text.find('\n', close) : end;
}

/// Trying every cell of every line of an engine's start-up as a heading would take seconds.
bool mayBeHeading(const std::vector<std::string_view>& cells)
{
    constexpr std::size_t fewestColumns = 3;
    return cells.size() >= fewestColumns && std::ranges::none_of(cells, [](std::string_view cell) {
               return cell.find('=') != none || parseNumber(cell).has_value();
           });
}

} // namespace

TextLog::TextLog(const LogSettings& settings, std::string file, LogRows* rows)
    : m_settings(settings), m_file(std::move(file)), m_rows(rows), m_keyed(settings.columns),
      m_marker(settings.marker)
{
}

void TextLog::read(std::string_view block)
{
    while (!block.empty() && (m_rows || !hasLayout())) {
        const std::size_t end = m_layout == Layout::Cells && !m_mixed ? endOfRecord(block) : block.find('\n');
        const std::string_view line = block.substr(0, end);
        ++m_line;
        if (line.find('\x1b') == none) {
            readLine(line, end != none);
        } else {
            readLine(withoutColours(line), end != none);
        }
        m_line += static_cast<std::size_t>(std::ranges::count(line, '\n'));
        block.remove_prefix(end == none ? block.size() : end + 1);
    }
}

bool TextLog::readGraphHash(std::string_view text)
{
    constexpr std::string_view key = "graphHash";
    text = withoutLeading(text, "# {\"");
    if (!text.starts_with(key) || text.find(',') != none) {
        return false;
    }
    text = withoutLeading(text.substr(key.size()), "=: \"");
    if (m_rows) {
        m_rows->contents().graphHash = text.substr(0, text.find_first_of("\" }\t"));
        m_rows->mayRestart(m_mixed);
    }
    return true;
}

bool TextLog::useColumns(const std::vector<std::string_view>& headings, char delimiter)
{
    std::vector<LogColumn> columns = sumoColumns(headings);
    const bool isSumo = !columns.empty();
    for (std::size_t i = columns.size(); i < headings.size(); ++i) {
        columns.push_back(logColumnCalled(headings[i], m_settings.columns));
    }
    LogRow row;
    for (const LogColumn& column : columns) {
        row.set(column, {});
    }
    if (!row.isSample()) {
        return false;
    }
    m_isSumo = isSumo;
    if (isSumo && m_rows) {
        m_rows->takeSumoRows();
    }
    m_columns = std::move(columns);
    m_delimiter = delimiter;
    m_layout = Layout::Cells;
    return true;
}

bool TextLog::readHeading(std::string_view text)
{
    return text.size() < longestHeading && std::ranges::any_of(table::delimiters, [&](char delimiter) {
               std::vector<std::string_view> cells = m_cells.split(text, delimiter);
               if (!mayBeHeading(cells)) {
                   return false;
               }
               if (useColumns(cells, delimiter)) {
                   return true;
               }
               // In "CABS t,vehicle,x,y,z" the first word is the game's own marker.
               const std::size_t space = cells[0].rfind(' ');
               const std::string marker(cells[0].substr(0, space));
               cells[0].remove_prefix(space + 1);
               if (space == none || m_marked || !useColumns(cells, delimiter)) {
                   return false;
               }
               m_marker = marker;
               m_marked = true;
               return true;
           });
}

/// True where the line is itself a row.
bool TextLog::findLayout(std::string_view text, bool isMarked)
{
    if (text.starts_with('{')) {
        const std::optional<LogRow> row = m_keyed.readJson(text);
        m_layout = row && row->isSample() ? Layout::Json : Layout::Unknown;
        return hasLayout();
    }
    if (readHeading(text)) {
        return false;
    }
    if (m_keyed.readPairs(text).isSample()) {
        m_layout = Layout::Pairs;
        return true;
    }
    // Marked rows need no heading where they are in a trace's order.
    constexpr std::size_t fewestCells = 5;
    const std::vector<std::string_view>& cells = m_cells.split(text, ',');
    return isMarked && cells.size() >= fewestCells && parseNumber(cells[0]) &&
           useColumns(splitList(traceHeader, ','), ',');
}

std::optional<std::string> TextLog::readCells(std::string_view text, bool isWhole)
{
    const std::vector<std::string_view>& cells = m_cells.split(text, m_delimiter);
    LogRow row;
    for (std::size_t i = 0; i < std::max(cells.size(), m_columns.size()); ++i) {
        if (i < m_columns.size()) {
            row.set(m_columns[i], i < cells.size() ? cells[i] : std::string_view());
        } else if (!cells[i].empty()) {
            return fmt::format("{} has no heading above it; a cell that holds a delimiter needs quotes",
                               excerpt(cells[i]));
        }
    }
    if (row.cells[Field::Time] == row.columns[Field::Time]->heading) {
        m_rows->mayRestart(m_mixed);
        return readHeading(text) ? std::nullopt : std::optional("the heading has no position");
    }
    if (m_isSumo && row.cells[Field::Vehicle].empty()) {
        // SUMO writes a row for a step with no vehicles, and for each person.
        m_sumoOthers +=
            std::ranges::count_if(cells, [](std::string_view cell) { return !cell.empty(); }) > 1 ? 1 : 0;
        return std::nullopt;
    }
    if (!isWhole) {
        // The last cell may have lost digits. A charge is then the start of its quote.
        const std::string_view last = cells.empty() ? std::string_view() : cells.back();
        const std::string_view quote = row.cells[Field::Quote];
        const bool isShort = m_columns.back().field == Field::Charge
                                 ? quote.starts_with(last) && quote != last
                                 : last.size() < m_lastCell.size();
        if (isShort || (cells.size() < m_columns.size() && text.find('"') == none)) {
            return "it is cut off";
        }
    }
    m_lastCell = cells.empty() ? std::string_view() : cells.back();
    return m_rows->add(row, m_line);
}

std::optional<std::string> TextLog::readRow(std::string_view text, bool isWhole)
{
    if (m_layout == Layout::Cells) {
        return readCells(text, isWhole);
    }
    if (m_layout == Layout::Pairs) {
        return isWhole ? m_rows->add(m_keyed.readPairs(text), m_line) : "it is cut off";
    }
    const std::optional<LogRow> row = m_keyed.readJson(text);
    if (row && !row->isSample()) {
        // A game may write other events to the same file.
        ++m_otherLines;
        return std::nullopt;
    }
    return row ? m_rows->add(*row, m_line) : "this is not a JSON object";
}

void TextLog::readLine(std::string_view line, bool isWhole)
{
    const bool isPlain = hasLayout() && !m_mixed;
    const std::size_t marker = isPlain || m_marker.empty() ? none : line.find(m_marker);
    std::string_view text = line;
    if (marker != none) {
        text = withoutLeading(line.substr(marker + m_marker.size()), " :,;|]\t");
    } else if (!isPlain) {
        text = m_marked ? std::string_view() : withoutPrefix(line);
    }
    const bool isComment =
        text.starts_with('#') && (!isPlain || text.find(m_delimiter) == none || text.starts_with("# "));
    if (withoutLeading(text, " ,;|\t").empty() || readGraphHash(text) || isComment) {
        return;
    }
    if (!hasLayout()) {
        const bool isRow = findLayout(text, marker != none);
        m_marked = m_marked || (hasLayout() && marker != none);
        m_mixed = m_mixed || m_marked || !hasLayout() || trimmed(text) != trimmed(line);
        if (!isRow) {
            return;
        }
    }
    const std::optional<std::string> refusal = m_rows ? readRow(text, isWhole) : std::nullopt;
    if (!refusal) {
        return;
    }
    if (!isWhole && m_rows->contents().rows > 0) {
        m_cutOff = true;
    } else if (!m_mixed && !m_rows->follows()) {
        throw InputError(m_file, fmt::format("line {}", m_line), *refusal);
    } else {
        m_firstDamage = m_damaged.count == 0 ? *refusal : m_firstDamage;
        m_damaged.add(m_line);
    }
}

void TextLog::finish()
{
    if (!hasLayout()) {
        throw InputError(
            m_file, "",
            fmt::format("no line names a time, a vehicle and a position, as \"t,vehicle,x,y,z\" does, "
                        "and no row follows {}. See the settings log.columns and log.marker",
                        excerpt(m_settings.marker)));
    }
    LogContents& contents = m_rows->contents();
    if (contents.rows == 0 && m_damaged.count > 0) {
        throw InputError(m_file, fmt::format("line {}", m_damaged.firstLine), m_firstDamage);
    }
    const std::string_view plainFormat = m_layout == Layout::Json ? "JSON Lines" : "table";
    contents.format = m_mixed ? "engine log" : plainFormat;
    if (m_damaged.count > 0) {
        contents.notes.push_back(fmt::format("Left out {} that could not be read as a row. On line {}, {}.",
                                             counted(m_damaged.count, m_marked ? "marked line" : "line"),
                                             m_damaged.firstLine, m_firstDamage));
    }
    if (m_otherLines > 0) {
        contents.notes.push_back(
            fmt::format("Left out {} with no time or no position.", counted(m_otherLines, "object")));
    }
    if (m_sumoOthers > 0) {
        contents.notes.push_back(
            fmt::format("Left out {} of people and containers.", counted(m_sumoOthers, "row")));
    }
    if (m_cutOff) {
        contents.notes.push_back(fmt::format("The last line, {}, is cut off and was left out.", m_line));
    }
}

} // namespace kerbside::logs
