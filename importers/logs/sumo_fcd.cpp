#include "importers/logs/sumo_fcd.h"

#include "core/base/input_error.h"
#include "core/base/text.h"

#include <expat.h>
#include <fmt/core.h>

#include <algorithm>

namespace kerbside::logs {
namespace {

std::vector<LogColumn> attributeColumns()
{
    return {{"time", Field::Time, 1}, {"id", Field::Vehicle},   {"x", Field::X},           {"y", Field::Y},
            {"z", Field::Z},          {"angle", Field::Yaw, 1}, {"speed", Field::Speed, 1}};
}

} // namespace

bool isSumoFcd(std::string_view start)
{
    return trimmed(start).starts_with('<') && start.find("<fcd-export") != std::string_view::npos;
}

std::vector<LogColumn> sumoColumns(const std::vector<std::string_view>& headings)
{
    const auto has = [&headings](std::string_view name) { return std::ranges::count(headings, name) > 0; };
    const bool namesElements = has("timestep_time") && (has("vehicle_x") || has("x"));
    const bool isPlain = has("time") && has("id") && has("angle") && has("pos") && has("slope");
    if (!namesElements && !isPlain) {
        return {};
    }
    const std::vector<LogColumn> known = attributeColumns();
    std::vector<LogColumn> columns;
    for (const std::string_view heading : headings) {
        const bool isOwn = heading.starts_with("vehicle_") || heading == "timestep_time";
        const std::string_view attribute = isOwn ? heading.substr(heading.find('_') + 1) : heading;
        const auto found = std::ranges::find(known, attribute, &LogColumn::heading);
        columns.push_back(found == known.end() ? LogColumn() : *found);
        columns.back().heading = heading;
    }
    return columns;
}

SumoFcd::SumoFcd(std::string file, LogRows& rows)
    : m_file(std::move(file)), m_rows(rows), m_parser(XML_ParserCreate("UTF-8")),
      m_columns(attributeColumns())
{
    rows.takeSumoRows();
    if (!m_parser) {
        throw std::bad_alloc();
    }
    XML_SetUserData(m_parser, this);
    XML_SetStartElementHandler(m_parser, [](void* data, const char* name, const char** attributes) {
        auto& reader = *static_cast<SumoFcd*>(data);
        try {
            reader.startElement(name, attributes);
        } catch (...) {
            reader.m_failure = std::current_exception();
            XML_StopParser(reader.m_parser, XML_FALSE);
        }
    });
}

SumoFcd::~SumoFcd()
{
    XML_ParserFree(m_parser);
}

std::string SumoFcd::place() const
{
    return fmt::format("line {}", XML_GetCurrentLineNumber(m_parser));
}

void SumoFcd::startElement(std::string_view name, const char** attributes)
{
    if (name == "vehicle") {
        addVehicle(attributes);
    } else if (name == "person" || name == "container") {
        ++m_others;
    }
    for (; name == "timestep" && *attributes; attributes += 2) {
        m_time = std::string_view(attributes[0]) == "time" ? attributes[1] : m_time;
    }
}

void SumoFcd::addVehicle(const char** attributes)
{
    LogRow row;
    row.set(m_columns.front(), m_time);
    for (; *attributes; attributes += 2) {
        const auto column =
            std::ranges::find(m_columns, std::string_view(attributes[0]), &LogColumn::heading);
        if (column != m_columns.end()) {
            row.set(*column, trimmed(attributes[1]));
        }
    }
    row.set(m_columns.at(1), {});
    if (const std::optional<std::string> refusal = m_rows.add(row, XML_GetCurrentLineNumber(m_parser))) {
        throw InputError(m_file, place(), *refusal);
    }
}

void SumoFcd::read(std::string_view block)
{
    if (XML_Parse(m_parser, block.data(), static_cast<int>(block.size()), XML_FALSE) == XML_STATUS_OK) {
        return;
    }
    if (m_failure) {
        std::rethrow_exception(m_failure);
    }
    throw InputError(m_file, place(),
                     fmt::format("this is not valid XML: {}", XML_ErrorString(XML_GetErrorCode(m_parser))));
}

void SumoFcd::finish()
{
    LogContents& contents = m_rows.contents();
    if (XML_Parse(m_parser, nullptr, 0, XML_TRUE) != XML_STATUS_OK) {
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
        contents.notes.push_back(
            fmt::format("The file is cut off at {}, and was read up to there.", place()));
    }
    if (m_others > 0) {
        contents.notes.push_back(
            fmt::format("Left out {} of people and containers.", counted(m_others, "row")));
    }
}

} // namespace kerbside::logs
