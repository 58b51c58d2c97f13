// The Review workspace's lists, figures and facts, worded for its panels.
#pragma once

#include "app/editor/models/setting_rows.h"
#include "app/editor/runs/shown_run.h"

namespace kerbside::editor {

class Camera;
class ReviewWorkspace;

class ReviewLists : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Review workspace owns it")
    Q_PROPERTY(kerbside::editor::RowList* incidents READ incidents CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* edges READ edges CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* vehicles READ vehicles CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* strips READ strips CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* incidentFacts READ incidentFacts CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* vehicleFacts READ vehicleFacts CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* heatKey READ heatKey CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* joltKey READ joltKey CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* stateKey READ stateKey CONSTANT)
    Q_PROPERTY(kerbside::editor::SettingRows* limits READ limits CONSTANT)
    Q_PROPERTY(kerbside::editor::SettingRows* logSettings READ logSettings CONSTANT)
    /// Each has a `name`, a `first` and a `second`, and a `lead` of 0, 1 or 2.
    Q_PROPERTY(QVariantList figures MEMBER m_figures NOTIFY changed)
    Q_PROPERTY(QString notes MEMBER m_notes NOTIFY changed)
    Q_PROPERTY(QStringList kindNames MEMBER m_kindNames NOTIFY kindsChanged)
    Q_PROPERTY(int kind READ kind WRITE setKind NOTIFY kindsChanged)
    Q_PROPERTY(int incidentRow READ incidentRow NOTIFY changed)
    /// The chosen incident's `title`, `message`, `cause` and `fix`. All are empty with none.
    Q_PROPERTY(QVariantMap incident READ incident NOTIFY changed)
    Q_PROPERTY(int vehicleRow READ vehicleRow NOTIFY changed)
    Q_PROPERTY(QString vehicleName READ vehicleName NOTIFY changed)

public:
    ReviewLists(ReviewWorkspace& workspace, Document& document, Camera& camera);

    /// The incidents of the chosen kind, in time order. They last until the list changes.
    const std::vector<const Incident*>& listed() const { return m_listed; }
    /// The chosen one as it is listed now, which in a live run may have gone on since. Null for none.
    const Incident* chosenIncident() const;
    /// The edge chosen from its list, if any.
    EdgeId edge() const { return m_edge; }
    /// Chooses the next listed incident after the playhead or, with -1, the last before it.
    Q_INVOKABLE void stepIncident(int direction);

    RowList* incidents() { return &m_incidents; }
    RowList* edges() { return &m_edges; }
    RowList* vehicles() { return &m_vehicles; }
    RowList* strips() { return &m_strips; }
    RowList* incidentFacts() { return &m_incidentFacts; }
    RowList* vehicleFacts() { return &m_vehicleFacts; }
    RowList* heatKey() { return &m_heatKey; }
    RowList* joltKey() { return &m_joltKey; }
    RowList* stateKey() { return &m_stateKey; }
    SettingRows* limits() { return &m_limits; }
    SettingRows* logSettings() { return &m_logSettings; }
    /// An index into `kindNames`, of which the first is every kind.
    int kind() const;
    void setKind(int kind);
    /// Both are -1 for none.
    int incidentRow() const;
    int vehicleRow() const;
    QVariantMap incident() const;
    QString vehicleName() const;

signals:
    void changed();
    void kindsChanged();

private:
    void showRuns();
    void listKinds();
    void listIncidents();
    void showChoice();
    void showVehicle();
    void chooseEdge(int row);

    ReviewWorkspace& m_workspace;
    Camera& m_camera;
    /// Owns what `m_listed` points to.
    ShownRunPtr m_run;
    std::vector<const Incident*> m_listed;
    /// Empty for every kind.
    std::string m_kind;
    std::vector<std::string> m_kinds;
    QStringList m_kindNames;
    EdgeId m_edge;
    QVariantList m_figures;
    QString m_notes;
    RowList m_incidents;
    RowList m_edges;
    RowList m_vehicles;
    RowList m_strips;
    RowList m_incidentFacts;
    RowList m_vehicleFacts;
    RowList m_heatKey;
    RowList m_joltKey;
    RowList m_stateKey;
    SettingRows m_limits;
    SettingRows m_logSettings;
};

} // namespace kerbside::editor
