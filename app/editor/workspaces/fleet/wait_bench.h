// Colours the map by the wait that a passenger can expect, and offers the ranks that would cut it.
#pragma once

#include "app/editor/canvas/map_canvas.h"
#include "app/editor/drawing/drawing.h"
#include "app/editor/drawing/mesh.h"
#include "app/editor/models/row_list.h"
#include "app/editor/runs/live_fleet.h"
#include "app/editor/workspaces/fleet/study_bench.h"
#include "core/sizing/rank_advice.h"

namespace kerbside::editor {

class WaitBench : public kerbside::editor::StudyBench {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A workspace owns it")
    /// Its panel is on screen, and so its colours are on the map.
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY changed)
    /// "41 s", or "38 s, was 41 s" after a rank has been added. Empty while there is no map.
    Q_PROPERTY(QString mean READ mean NOTIFY changed)
    Q_PROPERTY(QStringList scaleEnds READ scaleEnds NOTIFY changed)
    Q_PROPERTY(kerbside::editor::Drawing* scale READ scale CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* ranks READ ranks CONSTANT)
    /// The row of `ranks` that `accept` would add, or -1.
    Q_PROPERTY(int chosen MEMBER m_chosen NOTIFY changed)

public:
    /// Its layer is drawn while `owner` is in front.
    WaitBench(Document& document, MapCanvas& canvas, const LiveFleet& fleet, const QObject* owner);

    /// Adds the chosen rank as one undo step, and maps the waits again on the same scale.
    Q_INVOKABLE void accept();

    QString mean() const;
    QStringList scaleEnds() const;
    Drawing* scale() { return &m_scale; }
    RowList* ranks() { return &m_ranks; }

private:
    struct Piece {
        Path path;
        double waitS = 0;
    };

    BackgroundJob::Work work() override;
    void catchUp() override;
    void clear() override;
    void outdated() override;
    void showMap(const WaitMap& map);
    void showRanks(const std::vector<RankAdvice>& ranks);
    void draw(const SceneSnapshot& scene, Mesh& mesh) const;

    const LiveFleet& m_fleet;
    bool m_shown = false;
    int m_chosen = -1;
    std::shared_ptr<Mailbox<WaitMap>> m_soFar;
    std::vector<Piece> m_pieces;
    double m_meanS = 0;
    double m_lowestS = 0;
    double m_highestS = 0;
    /// The mean before the rank that is being added, and then before the one that was.
    std::optional<double> m_acceptedAtS;
    std::optional<double> m_wasS;
    std::vector<RankAdvice> m_advice;
    RowList m_ranks;
    Drawing m_scale;
};

} // namespace kerbside::editor
