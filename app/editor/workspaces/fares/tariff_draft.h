// The tariff under the designer's hand. A slider moves a draft, which becomes one undo step when it is let
// go.
#pragma once

#include "app/editor/document/document.h"
#include "core/fares/pricing.h"

#include <QVariantList>

namespace kerbside::editor {

class TariffDraft : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    /// For each of `tariffConstants`: key, label, amount, most, text, baseline, unlocked, lowest and highest.
    Q_PROPERTY(QVariantList constants READ constants NOTIFY changed)
    Q_PROPERTY(QString target READ target NOTIFY changed)
    /// The solver's other aims: a percentage, and two amounts. Each is empty where it is not set.
    Q_PROPERTY(QString onMinimum READ onMinimum NOTIFY changed)
    Q_PROPERTY(QStringList typical READ typical NOTIFY changed)
    Q_PROPERTY(QString currency READ currency NOTIFY changed)
    Q_PROPERTY(bool miles READ miles NOTIFY changed)
    Q_PROPERTY(bool hasBaseline READ hasBaseline NOTIFY changed)
    Q_PROPERTY(bool solving READ solving NOTIFY noted)
    /// What the solver found, or why something typed was refused.
    Q_PROPERTY(QString note MEMBER m_note NOTIFY noted)
    Q_PROPERTY(bool noteIsBad MEMBER m_noteIsBad NOTIFY noted)

public:
    explicit TariffDraft(Document& document);

    /// The project's, but with the draft's tariff.
    const FareSettings& settings() const { return m_draft; }
    Pricing pricing() const { return m_pricing.with(m_draft.tariff); }
    /// As the project has them, which may be ahead of its bake.
    const Settings& projectSettings() const { return m_all; }
    const Tariff& committed() const { return m_committed; }

    Q_INVOKABLE void slide(int constant, double minorUnits);
    /// Presses of a key on one slider merge into one step of undo.
    Q_INVOKABLE void commit(int constant, bool byKey);
    // Amounts are typed in major units, and the distance rate in the unit shown.
    Q_INVOKABLE void enter(int constant, const QString& amount);
    Q_INVOKABLE void setTarget(const QString& amount);
    Q_INVOKABLE void setOnMinimum(const QString& percent);
    /// Clearing the end that is typed drops the aim. An end that is not yet typed mirrors it about the
    /// target.
    Q_INVOKABLE void setTypical(bool upper, const QString& amount);
    void setPairs(Pairs pairs);
    Q_INVOKABLE void unlock(int constant, bool unlocked);
    Q_INVOKABLE void setRange(int constant, const QString& lowest, const QString& highest);
    Q_INVOKABLE void keepBaseline();
    Q_INVOKABLE void restoreBaseline();
    Q_INVOKABLE void dropBaseline();
    void solve(std::shared_ptr<const std::vector<Journey>> journeys);

    QVariantList constants() const;
    QString target() const;
    QString onMinimum() const;
    QStringList typical() const;
    QString currency() const { return QString::fromStdString(m_draft.currency); }
    bool miles() const { return m_draft.distanceUnit == DistanceUnit::Miles; }
    bool hasBaseline() const { return m_draft.baseline.has_value(); }
    bool solving() const { return m_job.running(); }

signals:
    void changed();
    /// The project, and not only the draft, may be different.
    void adopted();
    void noted();

private:
    void adoptProject();
    void set(const QString& step, const SettingValues& values, const QString& series = {});
    void setTariff(const QString& step, const Tariff& tariff, const QString& series = {});
    void say(const QString& note, bool bad);
    double shownPerStored(const TariffConstant& constant) const;
    QString shown(Money amount, double shownPerStored = 1) const;
    Money sliderEnd(const TariffConstant& constant) const;
    std::optional<Money> typed(const QString& amount, double shownPerStored);

    Document& m_document;
    Settings m_all;
    Pricing m_pricing;
    FareSettings m_draft;
    Tariff m_committed;
    QString m_note;
    bool m_noteIsBad = false;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
