// Reads SUMO's floating car data, as `--fcd-output` writes it.
#pragma once

#include "importers/logs/log_rows.h"

struct XML_ParserStruct;

namespace kerbside::logs {

bool isSumoFcd(std::string_view start);

/// The columns of the same data as CSV, from SUMO or its xml2csv.py. Empty for any other heading.
std::vector<LogColumn> sumoColumns(const std::vector<std::string_view>& headings);

class SumoFcd {
public:
    SumoFcd(std::string file, LogRows& rows);
    SumoFcd(const SumoFcd&) = delete;
    SumoFcd& operator=(const SumoFcd&) = delete;
    ~SumoFcd();

    /// Throws InputError for XML that is damaged anywhere but at its end.
    void read(std::string_view block);
    void finish();

private:
    void startElement(std::string_view name, const char** attributes);
    void addVehicle(const char** attributes);
    std::string place() const;

    std::string m_file;
    LogRows& m_rows;
    XML_ParserStruct* m_parser;
    /// An exception may not pass through expat, which is C.
    std::exception_ptr m_failure;
    std::vector<LogColumn> m_columns;
    std::string m_time;
    std::uint64_t m_others = 0;
};

} // namespace kerbside::logs
