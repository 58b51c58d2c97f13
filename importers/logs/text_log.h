// Reads the logs that have a row to a line: tables, JSON Lines, and either among an engine's own messages.
#pragma once

#include "importers/logs/keyed_line.h"
#include "importers/logs/log_rows.h"
#include "importers/table/records.h"

namespace kerbside::logs {

class TextLog {
public:
    /// With no `rows` it only looks for the log's layout.
    TextLog(const LogSettings& settings, std::string file, LogRows* rows);

    /// Whole lines, but for the last of the file. In a file that holds nothing but rows, a bad one throws
    /// InputError. Among other messages, or in a log that is being followed, it is counted and left out.
    void read(std::string_view block);
    bool hasLayout() const { return m_layout != Layout::Unknown; }
    /// Adds the format and the notes so far to the rows' contents. Throws InputError where no line was a
    /// heading or a row.
    void finish();

private:
    enum class Layout { Unknown, Cells, Json, Pairs };

    void readLine(std::string_view line, bool isWhole);
    bool readGraphHash(std::string_view text);
    bool findLayout(std::string_view text, bool isMarked);
    bool readHeading(std::string_view text);
    bool useColumns(const std::vector<std::string_view>& headings, char delimiter);
    std::optional<std::string> readRow(std::string_view text, bool isWhole);
    std::optional<std::string> readCells(std::string_view text, bool isWhole);

    const LogSettings& m_settings;
    std::string m_file;
    LogRows* m_rows;
    KeyedLine m_keyed;
    table::LineCells m_cells;

    Layout m_layout = Layout::Unknown;
    std::string m_marker;
    /// Only lines with the marker are rows.
    bool m_marked = false;
    /// The file holds other lines besides its rows.
    bool m_mixed = false;
    bool m_isSumo = false;
    char m_delimiter = ',';
    std::vector<LogColumn> m_columns;
    std::string m_lastCell;

    std::uint64_t m_line = 0;
    std::uint64_t m_otherLines = 0;
    std::uint64_t m_sumoOthers = 0;
    LeftOut m_damaged;
    std::string m_firstDamage;
    bool m_cutOff = false;
};

} // namespace kerbside::logs
