#include "app/editor/workspaces/fleet/wait_bench.h"

#include "app/editor/base/wording.h"
#include "app/editor/drawing/colour_scale.h"
#include "app/editor/drawing/symbols.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace kerbside::editor {
namespace {

QString secondsText(double seconds, int decimals)
{
    return numberText(seconds, decimals) + " s";
}

} // namespace

WaitBench::WaitBench(Document& document, MapCanvas& canvas, const LiveFleet& fleet, const QObject* owner)
    : StudyBench(document,
                 tr("Colours the streets by the wait for a cab, and tries ranks where they may cut it.")),
      m_fleet(fleet)
{
    m_scale.draw = drawColourScale;
    canvas.add(
        LayerDepth::Overlays, [this](const SceneSnapshot& scene, Mesh& mesh) { draw(scene, mesh); }, owner);
    connect(this, &StudyBench::changed, &canvas, &MapCanvas::changed);
    connect(&fleet, &LiveFleet::planChanged, this, [this] {
        if (town()) {
            discard(tr("The fleet has changed. Run it again."));
        }
    });
    connect(&m_ranks, &RowList::chosen, this, [this, &canvas](int row) {
        m_chosen = row;
        canvas.scene().camera()->show(m_ranks.row(row).area);
        emit changed();
    });
}

BackgroundJob::Work WaitBench::work()
{
    m_wasS = std::exchange(m_acceptedAtS, std::nullopt);
    m_soFar = std::make_shared<Mailbox<WaitMap>>();
    const auto cabs = static_cast<std::size_t>(m_fleet.cabs());
    return [this, town = town(), cabs, soFar = m_soFar](const Progress& progress) {
        const auto onMap = [&soFar](const WaitMap& map) { soFar->leave(map); };
        return [this, cabs, study = studyWaits(*town->bake, town->project, cabs, progress, onMap)] {
            showMap(study.map);
            showRanks(study.ranks);
            const bool usesRanks = this->town()->bake->settings.fleet.idling == Idling::Ranks;
            const QString noRanks = usesRanks ? tr("No new rank that was tried would cut it.")
                                              : tr("Idle cabs are set to cruise, so no rank would be used.");
            say(tr("For %1, in the busiest hour. %2")
                    .arg(asText(counted(cabs, "cab")), study.ranks.empty() ? noRanks : QString()));
        };
    };
}

void WaitBench::catchUp()
{
    if (const std::optional<WaitMap> map = m_soFar->take()) {
        showMap(*map);
    }
}

void WaitBench::clear()
{
    m_pieces.clear();
    showRanks({});
}

void WaitBench::outdated()
{
    m_acceptedAtS ? start() : StudyBench::outdated();
}

void WaitBench::accept()
{
    if (m_chosen < 0 || running()) {
        return;
    }
    const PlaceId place = m_advice.at(static_cast<std::size_t>(m_chosen)).place;
    const bool isAdded = document().apply(tr("Add a taxi rank"), [&](Project& project, const Bake& /*bake*/) {
        addAdvisedRank(project, *town()->bake, place);
    });
    m_acceptedAtS = isAdded ? std::optional(m_meanS) : std::nullopt;
    showRanks({});
    emit changed();
}

void WaitBench::showMap(const WaitMap& map)
{
    constexpr double toleranceM = 0.3;
    m_meanS = map.meanS;
    m_pieces.clear();
    for (const WaitMap::Piece& piece : map.pieces) {
        const Path lane = pathOf(town()->graph().edges[piece.edge].lane);
        m_pieces.push_back({simplified(partOf(lane, piece.fromM, piece.toM), toleranceM), piece.waitS});
    }
    // From afar a street's two lanes overlap, and the longer wait should show.
    std::ranges::sort(m_pieces, {}, &Piece::waitS);
    if (!m_wasS && !m_pieces.empty()) {
        // A few far corners must not take up the whole scale.
        constexpr double stepS = 5;
        m_lowestS = std::floor(m_pieces.front().waitS / stepS) * stepS;
        m_highestS = std::ceil(m_pieces[m_pieces.size() * 19 / 20].waitS / stepS) * stepS;
    }
}

void WaitBench::showRanks(const std::vector<RankAdvice>& ranks)
{
    m_advice = ranks;
    m_chosen = ranks.empty() ? -1 : 0;
    std::vector<Row> rows;
    for (const RankAdvice& rank : ranks) {
        const Stop& stop = town()->stops().verdicts[rank.place].stop.value();
        const Road& road = town()->level().roads[town()->graph().edges[stop.lanePoint.edge].road];
        rows.push_back({.title = tr("Outside %1").arg(asText(placeLabel(town()->level().places[rank.place]))),
                        .value = tr("%1 less").arg(secondsText(m_meanS - rank.meanWaitS, 1)),
                        .detail = tr("On %1. The mean wait becomes %2")
                                      .arg(asText(roadInWords(road)), secondsText(rank.meanWaitS, 1)),
                        .icon = "rank",
                        .colour = style::stop,
                        .area = Box::around(stop.pos.xy(), 150)});
    }
    m_ranks.show(Rows::of(rows));
}

QString WaitBench::mean() const
{
    if (m_pieces.empty()) {
        return {};
    }
    return m_wasS ? tr("%1, was %2").arg(secondsText(m_meanS, 1), secondsText(*m_wasS, 1))
                  : secondsText(m_meanS, 1);
}

QStringList WaitBench::scaleEnds() const
{
    return {secondsText(m_lowestS, 0), tr("%1 or more").arg(secondsText(m_highestS, 0))};
}

void WaitBench::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    if (!m_shown) {
        return;
    }
    constexpr double pieceReachM = 30;
    const Box area = scene.view.area().grown(pieceReachM);
    for (const Piece& piece : m_pieces) {
        if (area.overlaps(Box::around(piece.path.front().pos.xy(), 0))) {
            mesh.line(piece.path, {scaleColour(piece.waitS, m_lowestS, m_highestS), 0.6, 1.3});
        }
    }
    for (int row = 0; const RankAdvice& rank : m_advice) {
        const bool isChosen = row++ == m_chosen;
        drawPin(mesh, town()->stops().verdicts[rank.place].stop.value().pos.xy(),
                {isChosen ? scene.accent : style::white, 0, isChosen ? 8.0 : 5.0});
    }
}

} // namespace kerbside::editor
