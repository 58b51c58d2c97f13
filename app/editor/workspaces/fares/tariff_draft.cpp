#include "app/editor/workspaces/fares/tariff_draft.h"

#include "app/editor/base/round_step.h"
#include "app/editor/base/wording.h"
#include "core/base/units.h"
#include "core/fares/solver.h"
#include "core/project/setting_list.h"

namespace kerbside::editor {
namespace {

const TariffConstant& constantAt(int index)
{
    return tariffConstants.at(static_cast<std::size_t>(index));
}

std::string keyOf(const char* group, const TariffConstant& constant)
{
    return group + std::string(constant.name);
}

} // namespace

TariffDraft::TariffDraft(Document& document)
    : m_document(document), m_all(defaultSettings()), m_draft(defaultSettings().fare)
{
    connect(&document, &Document::townChanged, this, &TariffDraft::adoptProject);
    connect(&document, &Document::projectChanged, this, [this] {
        m_job.cancel();
        m_draft.tariff = m_committed;
        adoptProject();
        say({}, false);
    });
    connect(&m_job, &BackgroundJob::ended, this, &TariffDraft::noted);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& why) { say(why, true); });
}

void TariffDraft::adoptProject()
{
    // Each setting is read by itself, so that a fault in one cannot get in the way of the others.
    Settings settings = defaultSettings();
    for (const SettingValues* values :
         {&m_document.town()->level().settings, &m_document.project().settings}) {
        for (const auto& [key, value] : *values) {
            if (const SettingSpec* spec = settingWithKey(key)) {
                spec->write(settings, value);
            }
        }
    }
    // The bake of one step may land while the hand is already making the next.
    const Tariff held = m_draft.tariff == m_committed ? settings.fare.tariff : m_draft.tariff;
    m_committed = settings.fare.tariff;
    m_draft = settings.fare;
    m_draft.tariff = held;
    m_all = settings;
    m_pricing = {settings, m_document.town()->bake->zoning};
    emit adopted();
    emit changed();
}

void TariffDraft::set(const QString& step, const SettingValues& values, const QString& series)
{
    m_document.apply(
        step,
        [&values](Project& project, const Bake& bake) {
            for (const auto& [key, value] : values) {
                project.settings[key] = value;
            }
            resolveSettings(*bake.level, project);
        },
        series);
}

void TariffDraft::setTariff(const QString& step, const Tariff& tariff, const QString& series)
{
    SettingValues values;
    for (const TariffConstant& constant : tariffConstants) {
        if (tariff.*constant.member != m_committed.*constant.member) {
            values[keyOf("fare.", constant)] = std::to_string(tariff.*constant.member);
        }
    }
    set(step, values, series);
}

void TariffDraft::say(const QString& note, bool bad)
{
    m_note = note;
    m_noteIsBad = bad;
    emit noted();
}

double TariffDraft::shownPerStored(const TariffConstant& constant) const
{
    return constant.member == &Tariff::perKm && miles() ? metresPerMile / 1000 : 1;
}

/// From the committed value, so that the slider's scale holds still under the hand.
Money TariffDraft::sliderEnd(const TariffConstant& constant) const
{
    constexpr Tariff usual{.base = 1000, .booking = 500, .perKm = 3000, .perMinute = 500, .minimum = 2000};
    const auto roomy = static_cast<double>(m_committed.*constant.member + 1) * 1.1;
    const Money least = usual.*constant.member;
    return roomy <= static_cast<double>(least) ? least
                                               : std::min<Money>(std::llround(roundStep(roomy)), mostMoney);
}

std::optional<Money> TariffDraft::typed(const QString& amount, double shownPerStored)
{
    const std::optional<Money> read = moneyTyped(amount, m_draft.money());
    const Money stored = std::llround(static_cast<double>(read.value_or(0)) / shownPerStored);
    if (!read || stored > mostMoney) {
        say(tr("\"%1\" is not an amount from 0 to %2.").arg(amount, shown(mostMoney)), true);
        return std::nullopt;
    }
    return stored;
}

void TariffDraft::slide(int constant, double minorUnits)
{
    m_draft.tariff.*constantAt(constant).member = std::clamp<Money>(std::llround(minorUnits), 0, mostMoney);
    emit changed();
}

void TariffDraft::commit(int constant, bool byKey)
{
    setTariff(tr("Change the tariff"), m_draft.tariff,
              byKey ? asText(keyOf("fare.", constantAt(constant))) : QString());
}

void TariffDraft::enter(int constant, const QString& amount)
{
    if (const std::optional<Money> value = typed(amount, shownPerStored(constantAt(constant)))) {
        m_draft.tariff.*constantAt(constant).member = *value;
        commit(constant, false);
    }
}

void TariffDraft::setTarget(const QString& amount)
{
    if (amount.trimmed().isEmpty()) {
        set(tr("Clear the target"), {{"fare.targetMean", "none"}});
    } else if (const std::optional<Money> value = typed(amount, 1)) {
        set(tr("Set the target"), {{"fare.targetMean", std::to_string(*value)}});
    }
}

void TariffDraft::setOnMinimum(const QString& percent)
{
    const QString typed = QString(percent).remove('%').trimmed();
    set(tr("Set the solver's aim"),
        {{"solve.onMinimumPercent", typed.isEmpty() ? "none" : typed.toStdString()}});
}

void TariffDraft::setTypical(bool upper, const QString& amount)
{
    if (amount.trimmed().isEmpty()) {
        set(tr("Clear the solver's aim"), {{"solve.typical", "none"}});
    } else if (const std::optional<Money> end = typed(amount, 1)) {
        const Money mirrored = std::clamp<Money>(2 * m_draft.targetMean.value_or(*end) - *end, 0, mostMoney);
        const MoneyRange before = m_draft.aimTypical.value_or(MoneyRange{mirrored, mirrored});
        const Money other = upper ? before.lowest : before.highest;
        set(tr("Set the solver's aim"),
            {{"solve.typical", rangeText({std::min(*end, other), std::max(*end, other)})}});
    }
}

void TariffDraft::setPairs(Pairs pairs)
{
    if (pairs != m_draft.pairs) {
        set(tr("Choose the journeys to judge"), {{"fare.pairs", pairs == Pairs::All ? "all" : "landmarks"}});
    }
}

QString TariffDraft::onMinimum() const
{
    return m_draft.aimOnMinimumPercent ? QString::number(*m_draft.aimOnMinimumPercent) : QString();
}

QStringList TariffDraft::typical() const
{
    const std::optional<MoneyRange>& range = m_draft.aimTypical;
    return range ? QStringList{shown(range->lowest), shown(range->highest)} : QStringList{"", ""};
}

QString TariffDraft::shown(Money amount, double shownPerStored) const
{
    return amountText(std::llround(static_cast<double>(amount) * shownPerStored), m_draft.money());
}

void TariffDraft::unlock(int constant, bool unlocked)
{
    const TariffConstant& which = constantAt(constant);
    set((unlocked ? tr("Unlock the %1") : tr("Lock the %1")).arg(asText(which.label)),
        {{keyOf("solve.", which), unlocked ? rangeText({0, sliderEnd(which)}) : "locked"}});
}

void TariffDraft::setRange(int constant, const QString& lowest, const QString& highest)
{
    const TariffConstant& which = constantAt(constant);
    const std::optional<Money> low = typed(lowest, shownPerStored(which));
    const std::optional<Money> high =
        highest.trimmed().isEmpty() ? mostMoney : typed(highest, shownPerStored(which));
    if (low && high) {
        set(tr("Set the solver's range"),
            {{keyOf("solve.", which), rangeText({std::min(*low, *high), std::max(*low, *high)})}});
    }
}

void TariffDraft::keepBaseline()
{
    set(tr("Keep the baseline"), {{"fare.baseline", tariffText(m_draft.tariff)}});
}

void TariffDraft::restoreBaseline()
{
    setTariff(tr("Go back to the baseline"), m_draft.baseline.value_or(m_committed));
}

void TariffDraft::dropBaseline()
{
    set(tr("Drop the baseline"), {{"fare.baseline", "none"}});
}

void TariffDraft::solve(std::shared_ptr<const std::vector<Journey>> journeys)
{
    m_job.start([this, pricing = pricing(), journeys = std::move(journeys)](const Progress& progress) {
        return [this, solution = solvePricing(pricing, *journeys, progress)] {
            setTariff(tr("Solve the tariff"), solution.tariff.value_or(m_committed));
            say(asText(solution.explanation), !solution.solved);
        };
    });
    say(tr("Solving…"), false);
}

QVariantList TariffDraft::constants() const
{
    const QStringList labels{tr("Base"), tr("Booking"), miles() ? tr("Per mile") : tr("Per km"),
                             tr("Per minute"), tr("Minimum")};
    QVariantList list;
    for (int i = 0; i < labels.size(); ++i) {
        const TariffConstant& constant = constantAt(i);
        const double scale = shownPerStored(constant);
        const Money amount = m_draft.tariff.*constant.member;
        const std::optional<MoneyRange>& unlocked = m_draft.solveRanges.at(static_cast<std::size_t>(i));
        const MoneyRange range = unlocked.value_or(MoneyRange());
        list.append(QVariantMap{
            {"key", asText(keyOf("fare.", constant))},
            {"label", labels[i]},
            {"amount", static_cast<double>(amount)},
            {"most", static_cast<double>(sliderEnd(constant))},
            {"text", shown(amount, scale)},
            {"baseline", m_draft.baseline ? static_cast<double>((*m_draft.baseline).*constant.member) : -1.0},
            {"unlocked", unlocked.has_value()},
            {"lowest", shown(range.lowest, scale)},
            {"highest", range.highest == mostMoney ? QString("") : shown(range.highest, scale)}});
    }
    return list;
}

QString TariffDraft::target() const
{
    return m_draft.targetMean ? shown(*m_draft.targetMean) : QString();
}

} // namespace kerbside::editor
