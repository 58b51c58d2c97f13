// How the window writes numbers, lengths, times, money and positions.
#pragma once

#include "core/bake.h"

#include <QString>

#include <string_view>

namespace kerbside::editor {

QString asText(std::string_view utf8);
QString capitalised(QString text);
/// A code such as "to-pickup" as "To pickup".
QString codeText(std::string_view code);
/// The rule in two or three words: "Wrong side".
QString refusalText(Refusal refusal);
/// "taxi rank" or "start position".
QString standText(StandKind kind);

/// "21,300".
QString countText(std::size_t count);
QString numberText(double value, int decimals);
/// "5.6 m", "420 m", "1.25 km".
QString lengthText(double metres);
/// To the millimetre, for lane error.
QString errorText(double metres);
QString speedText(double metresPerSecond);
/// "4:05", or "1:04:05" past an hour.
QString clockText(double seconds);
QString moneyText(const Bake& bake, Money amount);
/// With no symbol, for a field.
QString amountText(Money amount, const MoneyFormat& format);
/// "12.50" or "£12.50" in minor units.
std::optional<Money> moneyTyped(QString amount, const MoneyFormat& format);

/// In the level's own frame and unit: "1200, -340, 0 cm".
QString positionText(Frame frame, Vec3 pos);
/// The two axes that lie on the ground in that frame: "X 1200  Y -340 cm".
QString groundText(Frame frame, Vec2 pos);

} // namespace kerbside::editor
