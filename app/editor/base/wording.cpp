#include "app/editor/base/wording.h"

#include "core/base/units.h"

#include <QLocale>
#include <QObject>
#include <QRegularExpression>

namespace kerbside::editor {
namespace {

/// To the centimetre, ungrouped so that it can be typed into an engine, and never "-0".
QString coordinateText(Frame frame, double value)
{
    const int decimals = metresPerUnit(frame) < 1 ? 0 : 2;
    const double steps = std::pow(10, decimals);
    return QString::number(std::round(value * steps) / steps + 0.0, 'f', decimals);
}

} // namespace

QString asText(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QString capitalised(QString text)
{
    if (!text.isEmpty()) {
        text[0] = text[0].toUpper();
    }
    return text;
}

QString codeText(std::string_view code)
{
    return capitalised(asText(code).replace('-', ' '));
}

QString refusalText(Refusal refusal)
{
    return refusal == Refusal::InJunction ? QObject::tr("In a junction") : codeText(refusalCode(refusal));
}

QString standText(StandKind kind)
{
    return kind == StandKind::Rank ? QObject::tr("taxi rank") : QObject::tr("start position");
}

QString countText(std::size_t count)
{
    return numberText(static_cast<double>(count), 0);
}

QString numberText(double value, int decimals)
{
    static const QLocale british(QLocale::English, QLocale::UnitedKingdom);
    return british.toString(value, 'f', decimals);
}

QString lengthText(double metres)
{
    if (metres >= 1000) {
        return numberText(metres / 1000, 2) + " km";
    }
    return numberText(metres, metres < 100 ? 1 : 0) + " m";
}

QString errorText(double metres)
{
    return numberText(metres, 3) + " m";
}

QString speedText(double metresPerSecond)
{
    return numberText(toMph(metresPerSecond), 0) + " mph";
}

QString clockText(double seconds)
{
    // Steps of 0.05 s can sum to a hair under a whole second.
    const auto whole = static_cast<qint64>(seconds + 1e-6);
    const auto padded = [](qint64 part) { return QString::number(part).rightJustified(2, '0'); };
    const qint64 minutes = whole / 60;
    const QString lead =
        minutes < 60 ? QString::number(minutes) : QString::number(minutes / 60) + ":" + padded(minutes % 60);
    return lead + ":" + padded(whole % 60);
}

QString moneyText(const Bake& bake, Money amount)
{
    return asText(bake.settings.fare.show(amount));
}

QString amountText(Money amount, const MoneyFormat& format)
{
    return asText(moneyAsText(amount, {.decimals = format.decimals, .point = format.point}));
}

std::optional<Money> moneyTyped(QString amount, const MoneyFormat& format)
{
    amount.remove(asText(format.before + format.after).trimmed());
    if (!format.thousands.empty()) {
        // Anywhere else, it was meant as a decimal mark.
        amount.remove(
            QRegularExpression(QRegularExpression::escape(asText(format.thousands)) + R"((?=\d{3}(?!\d)))"));
    }
    const std::optional<double> major = parseNumber(amount.replace(asText(format.point), ".").toStdString());
    const double minor = major.value_or(-1) * static_cast<double>(format.minorUnitsInMajor());
    // Room for the dearest rate, typed by the mile.
    return minor >= 0 && minor <= 2 * mostMoney ? std::optional<Money>(std::llround(minor)) : std::nullopt;
}

QString positionText(Frame frame, Vec3 pos)
{
    const Vec3 shown = fromInternal(frame, pos);
    return QStringLiteral("%1, %2, %3 %4")
        .arg(coordinateText(frame, shown.x), coordinateText(frame, shown.y), coordinateText(frame, shown.z),
             asText(unitName(frame)));
}

QString groundText(Frame frame, Vec2 pos)
{
    const Vec3 shown = fromInternal(frame, atHeight(pos, 0));
    const bool yIsUp = directionFromInternal(frame, {0, 0, 1}).y != 0;
    return QStringLiteral("X %1  %2 %3 %4")
        .arg(coordinateText(frame, shown.x), yIsUp ? "Z" : "Y",
             coordinateText(frame, yIsUp ? shown.z : shown.y), asText(unitName(frame)));
}

} // namespace kerbside::editor
