#include "core/fares/tariff.h"

#include <fmt/core.h>

#include <cstdlib>

namespace kerbside {

std::string formatMoney(Money amount, std::string_view currency)
{
    const Money size = std::abs(amount);
    return fmt::format("{}{}{}.{:02}", amount < 0 ? "-" : "", currency, size / 100, size % 100);
}

} // namespace kerbside
