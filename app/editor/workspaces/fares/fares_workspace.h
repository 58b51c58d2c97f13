// The Fares workspace: one set of journeys, routed once, and everything that prices them as the tariff moves.
#pragma once

#include "app/editor/workspaces/fares/exporter.h"
#include "app/editor/workspaces/fares/fare_charts.h"
#include "app/editor/workspaces/fares/fare_overlay.h"
#include "app/editor/workspaces/fares/phone.h"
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
    Q_PROPERTY(kerbside::editor::Phone* phone READ phone CONSTANT)
    Q_PROPERTY(kerbside::editor::Exporter* exporter READ exporter CONSTANT)
    Q_PROPERTY(int source READ source WRITE setSource NOTIFY journeysChanged)
    Q_PROPERTY(QString journeysText MEMBER m_journeysText NOTIFY journeysChanged)
    /// What the next click on the map is for.
    Q_PROPERTY(Asking asking READ asking WRITE setAsking NOTIFY askingChanged)

public:
    enum Source { Landmarks, AllAddresses, Rides };
    enum Asking { Nothing, Origin, Player };
    Q_ENUM(Asking)

    FaresWorkspace(Document& document, MapCanvas& canvas, LiveFleet& fleet);

    int source() const { return m_source; }
    void setSource(int source);
    Q_INVOKABLE void solve() { m_tariff.solve(m_journeys); }
    Q_INVOKABLE void pickBar(int bar);
    Q_INVOKABLE void pickRow(int row) { m_overlay.pick({m_table.journeyAt(row)}); }
    Q_INVOKABLE void pickCell(int row, int column);
    Asking asking() const { return m_asking; }
    void setAsking(Asking asking);

    const std::vector<Journey>& journeys() const { return *m_journeys; }
    bool busy() const override
    {
        return m_routing.running() || m_overlay.busy() || m_table.busy() || m_tariff.solving() ||
               m_exporter.busy();
    }
    QString unfinishedWriting() const override;
    TariffDraft* tariff() { return &m_tariff; }
    FareCharts* charts() { return &m_charts; }
    JourneyTable* table() { return &m_table; }
    FareMatrix* matrix() { return &m_matrix; }
    FareOverlay* overlay() { return &m_overlay; }
    Phone* phone() { return &m_phone; }
    Exporter* exporter() { return &m_exporter; }

signals:
    void journeysChanged();
    void askingChanged();

private:
    void leave() override { setAsking(Nothing); }
    void answer(Vec2 spot);
    void adoptTown(const TownPtr& town);
    void gatherJourneys();
    void showRides();
    void show(JourneyList journeys, const QString& description);
    void price();

    const Document& m_document;
    const LiveFleet& m_fleet;
    ToolBox& m_tools;
    TownPtr m_town;
    int m_source = Landmarks;
    Asking m_asking = Nothing;
    JourneyList m_journeys = std::make_shared<const std::vector<Journey>>();
    QString m_journeysText;
    TariffDraft m_tariff;
    FareCharts m_charts;
    JourneyTable m_table;
    FareMatrix m_matrix;
    FareOverlay m_overlay;
    Phone m_phone;
    Exporter m_exporter;
    BackgroundJob m_routing;
};

} // namespace kerbside::editor
