// The Fares workspace: one set of journeys, routed once, and everything that prices them as the tariff moves.
#pragma once

#include "app/editor/models/setting_rows.h"
#include "app/editor/panels/phone.h"
#include "app/editor/workspaces/fares/exporter.h"
#include "app/editor/workspaces/fares/fare_charts.h"
#include "app/editor/workspaces/fares/fare_overlay.h"
#include "app/editor/workspaces/fares/fare_tables.h"
#include "app/editor/workspaces/fares/tariff_draft.h"
#include "app/editor/workspaces/workspace.h"

namespace kerbside::editor {

class FaresWorkspace : public kerbside::editor::Workspace {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(kerbside::editor::TariffDraft* tariff READ tariff CONSTANT)
    Q_PROPERTY(kerbside::editor::FareCharts* charts READ charts CONSTANT)
    Q_PROPERTY(kerbside::editor::JourneyTable* table READ table CONSTANT)
    Q_PROPERTY(kerbside::editor::FareMatrix* matrix READ matrix CONSTANT)
    Q_PROPERTY(kerbside::editor::FareOverlay* overlay READ overlay CONSTANT)
    Q_PROPERTY(kerbside::editor::RuleTable* bands READ bands CONSTANT)
    Q_PROPERTY(kerbside::editor::RuleTable* classes READ classes CONSTANT)
    Q_PROPERTY(kerbside::editor::RuleTable* zones READ zones CONSTANT)
    Q_PROPERTY(kerbside::editor::RuleTable* fixedFares READ fixedFares CONSTANT)
    Q_PROPERTY(kerbside::editor::SettingRows* ruleSettings READ ruleSettings CONSTANT)
    Q_PROPERTY(kerbside::editor::SettingRows* moneySettings READ moneySettings CONSTANT)
    /// Each zone's name and surcharge as a `text`, with its `colour`, and its `x` and `y` on the map.
    Q_PROPERTY(QVariantList zoneLabels READ zoneLabels NOTIFY zonesMoved)
    Q_PROPERTY(kerbside::editor::Exporter* exporter READ exporter CONSTANT)
    Q_PROPERTY(int source READ source WRITE setSource NOTIFY journeysChanged)
    Q_PROPERTY(QString journeysText MEMBER m_journeysText NOTIFY journeysChanged)
    /// The next click on the map chooses the place to colour it from.
    Q_PROPERTY(bool asking READ asking WRITE setAsking NOTIFY askingChanged)

public:
    enum Source { Landmarks, AllAddresses, Rides };

    FaresWorkspace(Document& document, MapCanvas& canvas, LiveFleet& fleet, const Phone& phone);

    int source() const;
    void setSource(int source);
    /// Over the journeys that the guard judges.
    Q_INVOKABLE void solve();
    Q_INVOKABLE void pickBar(int bar);
    Q_INVOKABLE void pickRow(int row) { m_overlay.pick({m_table.journeyAt(row)}); }
    Q_INVOKABLE void pickCell(int row, int column);
    Q_INVOKABLE void drawZone();
    QVariantList zoneLabels() const;

    bool asking() const { return m_asking; }
    void setAsking(bool asking);

    const std::vector<Journey>& journeys() const { return *m_journeys; }
    bool busy() const override
    {
        return m_overlay.busy() || m_table.busy() || m_tariff.solving() || m_exporter.busy();
    }
    QString unfinishedWriting() const override;
    TariffDraft* tariff() { return &m_tariff; }
    FareCharts* charts() { return &m_charts; }
    JourneyTable* table() { return &m_table; }
    FareMatrix* matrix() { return &m_matrix; }
    FareOverlay* overlay() { return &m_overlay; }
    RuleTable* bands() { return &m_bands; }
    RuleTable* classes() { return &m_classes; }
    RuleTable* zones() { return &m_zones; }
    RuleTable* fixedFares() { return &m_fixedFares; }
    SettingRows* ruleSettings() { return &m_ruleSettings; }
    SettingRows* moneySettings() { return &m_moneySettings; }
    Exporter* exporter() { return &m_exporter; }

signals:
    void journeysChanged();
    void askingChanged();
    void zonesMoved();
    /// The zone tool has been picked up.
    void zonesWanted();

private:
    void leave() override { setAsking(false); }
    void adoptTown(const TownPtr& town);
    void gatherJourneys();
    void showRides();
    void show(JourneyList journeys, const QString& description);
    void price();

    const Document& m_document;
    const LiveFleet& m_fleet;
    ToolBox& m_tools;
    TownPtr m_town;
    Camera& m_camera;
    bool m_showsRides = false;
    bool m_asking = false;
    JourneyList m_journeys = std::make_shared<const std::vector<Journey>>();
    QString m_journeysText;
    TariffDraft m_tariff;
    FareCharts m_charts;
    JourneyTable m_table;
    FareMatrix m_matrix;
    FareOverlay m_overlay;
    BandTable m_bands;
    ClassTable m_classes;
    ZoneTable m_zones;
    FixedFareTable m_fixedFares;
    SettingRows m_ruleSettings;
    SettingRows m_moneySettings;
    Exporter m_exporter;
};

} // namespace kerbside::editor
