// A run's congestion: its delay and queues by lane on the map, and its worst junctions as a list.
#pragma once

#include "app/editor/base/path.h"
#include "app/editor/canvas/map_canvas.h"
#include "app/editor/models/row_list.h"
#include "core/review/congestion.h"

namespace kerbside::editor {

class CongestionView : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A workspace owns it")
    /// Its panel is on screen, and so its lanes are on the map.
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY asked)
    /// The last minute and the queues as they are now, in place of the whole run and its longest queues.
    Q_PROPERTY(bool lately MEMBER m_lately NOTIFY asked)
    Q_PROPERTY(kerbside::editor::RowList* junctions READ junctions CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* legend READ legend CONSTANT)

public:
    /// Its layer is drawn while `owner` is in front.
    CongestionView(MapCanvas& canvas, const QObject* owner, bool lately);

    /// With a null bake there is nothing to show.
    void show(std::shared_ptr<const Bake> bake, const Congestion& congestion);

    bool shown() const { return m_shown; }
    RowList* junctions() { return &m_junctions; }
    RowList* legend() { return &m_legend; }

signals:
    void asked();
    void changed();

private:
    struct HeldLane {
        Path path;
        Box area;
        Colour colour;
        double queueM = 0;
    };

    void refresh();
    void draw(const SceneSnapshot& scene, Mesh& mesh) const;

    std::shared_ptr<const Bake> m_bake;
    Congestion m_congestion;
    bool m_shown = false;
    bool m_lately;
    std::vector<HeldLane> m_lanes;
    RowList m_junctions;
    RowList m_legend;
};

} // namespace kerbside::editor
