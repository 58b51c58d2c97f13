// Reads a log's text into rows, whatever its format.
#pragma once

#include "importers/logs/sumo_fcd.h"
#include "importers/logs/text_log.h"

namespace kerbside::logs {

class LogParser {
public:
    /// The bake must outlive it. `follows` is for a log that is still being written.
    LogParser(const Bake& bake, const std::string& file, bool follows);

    /// Whole lines, but for the last of the file. The first block decides the format.
    void read(std::string_view block);
    /// Of the last run, taken or not.
    std::uint64_t rowCount() { return m_rows.contents().rows; }
    /// The rows since the last call, and all else so far. Throws InputError where there has been no row.
    LogContents take();

private:
    const Bake& m_bake;
    std::string m_file;
    LogRows m_rows;
    std::optional<SumoFcd> m_sumo;
    std::optional<TextLog> m_text;
};

} // namespace kerbside::logs
