// Which layers the map shows, kept from one start to the next, and their legends.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/canvas/map_look.h"
#include "app/editor/document/document.h"
#include "app/editor/models/row_list.h"
#include "app/editor/scene/scene.h"

namespace kerbside::editor {

class Layers : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(bool lanes MEMBER m_lanes NOTIFY switched)
    Q_PROPERTY(bool waypoints MEMBER m_waypoints NOTIFY switched)
    Q_PROPERTY(bool turns MEMBER m_turns NOTIFY switched)
    Q_PROPERTY(bool verdicts MEMBER m_verdicts NOTIFY switched)
    Q_PROPERTY(bool underlay MEMBER m_underlay NOTIFY switched)
    Q_PROPERTY(bool buildings MEMBER m_buildings NOTIFY switched)
    Q_PROPERTY(bool water MEMBER m_water NOTIFY switched)
    Q_PROPERTY(bool greens MEMBER m_greens NOTIFY switched)
    Q_PROPERTY(bool railways MEMBER m_railways NOTIFY switched)
    Q_PROPERTY(bool paths MEMBER m_paths NOTIFY switched)
    Q_PROPERTY(bool barriers MEMBER m_barriers NOTIFY switched)
    Q_PROPERTY(bool controls MEMBER m_controls NOTIFY switched)
    Q_PROPERTY(bool buses MEMBER m_buses NOTIFY switched)
    /// A `RoadMeasure`, and so an index into `measureNames`.
    Q_PROPERTY(int measure MEMBER m_measure NOTIFY switched)
    Q_PROPERTY(QStringList measureNames READ measureNames CONSTANT)
    Q_PROPERTY(QString roadNote MEMBER m_roadNote NOTIFY lookChanged)
    Q_PROPERTY(kerbside::editor::RowList* roadLegend READ roadLegend CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* verdictLegend READ verdictLegend CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* laneLegend READ laneLegend CONSTANT)

public:
    /// Travel time is measured from the selection.
    Layers(const Document& document, Scene& scene);

    MapLook look() const;
    bool showsUnderlay() const { return m_underlay; }
    void showUnderlay();
    bool busy() const { return m_job.running(); }

    static QStringList measureNames();
    RowList* roadLegend() { return &m_roadLegend; }
    RowList* verdictLegend() { return &m_verdictLegend; }
    RowList* laneLegend() { return &m_laneLegend; }

signals:
    void switched();
    void lookChanged();

private:
    /// All that the roads' colours depend on.
    struct Colouring {
        int measure = -1;
        std::shared_ptr<const Routing> routing;
        std::shared_ptr<const Graph> graph;
        std::vector<LanePoint> departures;

        bool operator==(const Colouring&) const = default;
    };

    std::vector<std::pair<QString, bool*>> switches();
    void show(const TownPtr& town, const Subject& selected);
    void remember();
    void colour();
    /// `before` is the town that was counted last, if any.
    void countVerdicts(const Town* before);

    bool m_lanes = true;
    bool m_waypoints = true;
    bool m_turns = true;
    bool m_verdicts = false;
    bool m_underlay = true;
    bool m_buildings = true;
    bool m_water = true;
    bool m_greens = true;
    bool m_railways = true;
    bool m_paths = true;
    bool m_barriers = true;
    bool m_controls = true;
    bool m_buses = true;
    int m_measure = 0;
    TownPtr m_town;
    std::vector<LanePoint> m_departures;
    QString m_departureName;
    Colouring m_asked;
    std::shared_ptr<const RoadShades> m_shades;
    QString m_roadNote;
    RowList m_roadLegend;
    std::vector<std::size_t> m_verdictCounts;
    RowList m_verdictLegend;
    RowList m_laneLegend;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
