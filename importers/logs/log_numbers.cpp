#include "importers/logs/log_numbers.h"

#include "core/base/units.h"
#include "importers/common/encoding.h"
#include "importers/table/decimal_mark.h"

#include <fmt/core.h>

namespace kerbside::logs {

char LogNumbers::markFor(const LogColumn& column, bool hasComma, bool groupsThousands) const
{
    const Marks& marks = m_marks[column.field];
    if (marks.showsPoint != marks.showsComma) {
        return marks.showsPoint ? '.' : ',';
    }
    // Format Text leaves out decimals that are zero, so its whole numbers run from 999 to 1,000.
    if (!hasComma || (groupsThousands && marks.showsWhole)) {
        return '.';
    }
    if (column.field == Field::Time) {
        const bool isWhole = column.scale > 0 ? column.scale < 1 : m_timesAreWhole;
        return isWhole ? '.' : ',';
    }
    return m_anyComma || !(groupsThousands || m_anyPoint) ? ',' : '.';
}

std::optional<double> LogNumbers::parse(std::string_view cell, const LogColumn& column, bool groupsThousands)
{
    Marks& marks = m_marks[column.field];
    const std::optional<double> plain = parseNumber(cell);
    if (plain && marks.showsPoint && !marks.showsComma) {
        return plain;
    }
    if (plain && cell.find('.') == std::string_view::npos) {
        marks.showsWhole = true;
        return plain;
    }
    if (plain && marks.used == '.' && !marks.showsComma && table::markShownBy(cell) == 0) {
        return plain;
    }
    const std::string text = table::ungrouped(std::string(cell));
    const char shown = table::markShownBy(text);
    const bool hasComma = text.find(',') != std::string::npos;
    const char mark = shown != 0 ? shown : markFor(column, hasComma, groupsThousands);
    const std::optional<double> value = table::parseWithMark(text, mark);
    if (!value || text.find_first_of(".,") == std::string::npos) {
        return value;
    }
    const bool isInDoubt = shown == 0 && marks.showsPoint && marks.showsComma;
    if ((isInDoubt || (marks.used != 0 && mark != marks.used)) && m_contradiction.empty()) {
        m_contradiction = fmt::format(
            "the numbers under {} disagree on their decimal mark, so the comma or point in "
            "{} could mark decimals or thousands; print numbers with a decimal point and no grouping",
            excerpt(column.heading), excerpt(shown == 0 ? cell : marks.example));
    }
    if (shown != 0) {
        (shown == '.' ? marks.showsPoint : marks.showsComma) = true;
        (shown == '.' ? m_anyPoint : m_anyComma) = true;
    } else if (marks.used == 0) {
        marks.used = mark;
        marks.example = cell;
        marks.heading = column.heading;
    }
    return value;
}

void LogNumbers::startAgain()
{
    m_contradiction.clear();
    for (int index = 0; index < static_cast<int>(Field::Other); ++index) {
        m_marks[static_cast<Field>(index)].used = 0;
    }
}

std::string LogNumbers::assumption() const
{
    for (int index = 0; index < static_cast<int>(Field::Other); ++index) {
        const Marks& marks = m_marks[static_cast<Field>(index)];
        if (marks.used != 0 && !marks.showsPoint && !marks.showsComma &&
            marks.example.find(',') != std::string::npos) {
            return fmt::format("The comma in {}, under {}, could mark decimals or thousands, and was read as "
                               "marking {}.",
                               excerpt(marks.example), excerpt(marks.heading),
                               marks.used == ',' ? "decimals" : "thousands");
        }
    }
    return {};
}

} // namespace kerbside::logs
