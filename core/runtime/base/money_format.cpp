#include "core/runtime/base/money_format.h"

namespace kerbside {

Money MoneyFormat::minorUnitsInMajor() const
{
    Money units = 1;
    for (int digit = 0; digit < decimals; ++digit) {
        units *= 10;
    }
    return units;
}

std::string moneyAsText(Money amount, const MoneyFormat& format)
{
    std::string digits = std::to_string(amount).substr(amount < 0 ? 1 : 0);
    const auto decimals = static_cast<std::size_t>(format.decimals);
    if (digits.size() <= decimals) {
        digits.insert(0, decimals + 1 - digits.size(), '0');
    }
    std::size_t whole = digits.size() - decimals;
    if (decimals > 0) {
        digits.insert(whole, format.point);
    }
    while (whole > 3) {
        whole -= 3;
        digits.insert(whole, format.thousands);
    }
    return (amount < 0 ? "-" : "") + format.before + digits + format.after;
}

std::string factorText(std::int64_t amount, int decimals)
{
    std::string text = moneyAsText(amount, {.decimals = decimals});
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

} // namespace kerbside
