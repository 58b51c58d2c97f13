// Money as text, in any currency.
#pragma once

#include "core/runtime/base/money.h"

#include <string>

namespace kerbside {

struct MoneyFormat {
    /// The symbol and any space beside it go in one of these two.
    std::string before;
    std::string after;
    /// The digits that minor units take: 2 for pence, and 0 for yen.
    int decimals = 2;
    std::string point = ".";
    std::string thousands;

    Money minorUnitsInMajor() const;
    bool operator==(const MoneyFormat&) const = default;
};

/// "£11.00", "-1.234,50 €", "¥1100".
std::string moneyAsText(Money amount, const MoneyFormat& format);

/// 1500 with 3 decimals gives "1.5". The amount must not be negative.
std::string factorText(std::int64_t amount, int decimals);

} // namespace kerbside
