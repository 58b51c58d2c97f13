// Reads a line that names its own values: a JSON object, or a run of key=value.
#pragma once

#include "importers/common/json.h"
#include "importers/logs/log_columns.h"

#include <deque>
#include <map>
#include <optional>

namespace kerbside::logs {

/// A row lasts until the next line is read, and as long as its own line.
class KeyedLine {
public:
    explicit KeyedLine(std::string columnRules) : m_rules(std::move(columnRules)) {}

    /// Absent where the line is not a JSON object. A nested value's key is its path, such as "pos.x".
    std::optional<LogRow> readJson(std::string_view line);
    LogRow readPairs(std::string_view line);

private:
    const LogColumn& columnCalled(std::string_view key);
    void addMembers(const Json& object, const std::string& path, LogRow& row);

    std::string m_rules;
    std::map<std::string, LogColumn, std::less<>> m_columns;
    LogColumn m_other;
    std::deque<std::string> m_texts;
};

} // namespace kerbside::logs
