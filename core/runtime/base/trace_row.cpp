#include "core/runtime/base/trace_row.h"

#include <array>
#include <charconv>

namespace kerbside {
namespace {

void appendInteger(std::string& text, std::int64_t value)
{
    std::array<char, 24> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

} // namespace

void appendDecimal(std::string& text, double value, int decimals)
{
    // The largest double has 309 digits.
    std::array<char, 336> digits;
    char* const first = digits.data();
    const char* end =
        std::to_chars(first, first + digits.size(), value, std::chars_format::fixed, decimals).ptr;
    std::string_view number(first, static_cast<std::size_t>(end - first));
    if (decimals > 0) {
        number = number.substr(0, number.find_last_not_of('0') + 1);
        number.remove_suffix(number.back() == '.' ? 1 : 0);
    }
    text += number == "-0" ? "0" : number;
}

void appendTraceRow(std::string& text, const Sample& sample, std::string_view name, std::string_view typeName,
                    Frame frame)
{
    const auto cell = [&text](double value, int decimals) {
        appendDecimal(text, value, decimals);
        text += ',';
    };
    cell(sample.t, 4);
    text.append(name) += ',';
    const Vec3 pos = fromInternal(frame, sample.pos);
    for (const double coordinate : {pos.x, pos.y, pos.z}) {
        cell(coordinate, positionDecimals(frame));
    }
    cell(yawFromHeading(frame, sample.heading), 3);
    cell(sample.speedMps, 4);
    appendInteger(text, static_cast<std::int64_t>(sample.edge.index()));
    text.append(",").append(rideStateName(sample.state)) += ',';
    cell(sample.offsetM, 3);
    if (sample.payment) {
        appendInteger(text, sample.payment->quote);
    }
    text += ',';
    if (sample.payment) {
        appendInteger(text, sample.payment->charge);
    }
    text += ',';
    if (sample.lane) {
        appendInteger(text, *sample.lane);
    }
    text.append(",").append(typeName) += '\n';
}

} // namespace kerbside
