// The route probe's two ends and the route between them, which follows each bake.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/models/chart.h"
#include "app/editor/workspaces/map/probed_route.h"

namespace kerbside::editor {

class Mesh;
struct SceneSnapshot;

class RouteProbe : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(int ends READ ends NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString refusal READ refusal NOTIFY changed)
    Q_PROPERTY(bool blocked READ blocked NOTIFY changed)
    Q_PROPERTY(bool showsSatnav MEMBER m_showsSatnav NOTIFY changed)
    /// How far along the charts the cursor is, from 0 to 1, or less than 0.
    Q_PROPERTY(double cursor MEMBER m_cursor NOTIFY changed)
    Q_PROPERTY(QString heightNote READ heightNote NOTIFY changed)
    Q_PROPERTY(QString speedNote READ speedNote NOTIFY changed)
    Q_PROPERTY(kerbside::editor::RowList* figures READ figures CONSTANT)
    Q_PROPERTY(kerbside::editor::Chart* height READ height CONSTANT)
    Q_PROPERTY(kerbside::editor::Chart* speed READ speed CONSTANT)

public:
    void show(const TownPtr& town);
    /// A third end starts a new route.
    void add(const ProbeEnd& end);
    Q_INVOKABLE void reverse();
    Q_INVOKABLE void clear();
    /// Takes the map to the whole route, or to where it breaks.
    Q_INVOKABLE void frame();
    void draw(const SceneSnapshot& scene, Mesh& mesh) const;

    int ends() const { return static_cast<int>(m_ends.size()); }
    bool busy() const { return m_job.running(); }
    QString title() const;
    QString refusal() const;
    bool blocked() const { return m_route.blocked.has_value(); }
    QString heightNote() const;
    QString speedNote() const;
    RowList* figures() { return &m_figures; }
    Chart* height() { return &m_height; }
    Chart* speed() { return &m_speed; }

signals:
    void changed();
    /// The probe tool has been picked up or used, so its findings should be shown.
    void wanted();
    void framed(const kerbside::Box& area);

private:
    void probe();
    void adopt(const Bake& bake, const ProbedRoute& route);
    const Waypoint* underCursor() const;

    TownPtr m_town;
    std::vector<ProbeEnd> m_ends;
    ProbedRoute m_route;
    Path m_path;
    bool m_showsSatnav = false;
    double m_cursor = -1;
    RowList m_figures;
    Chart m_height;
    Chart m_speed;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
