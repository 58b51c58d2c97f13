#include "app/editor/canvas/road_cursor.h"

#include "app/editor/base/wording.h"
#include "core/roads/road_space.h"

namespace kerbside::editor {

void RoadCursor::setBake(const std::shared_ptr<const Bake>& bake)
{
    const std::shared_ptr<const Bake> before = std::exchange(m_bake, bake);
    if (before && before->source == bake->source && before->settings.roads == bake->settings.roads) {
        return;
    }
    m_space.reset();
    m_job.start([this, bake](const Progress&) {
        return [this, space = std::make_shared<const RoadSpace>(bake->source, bake->settings)] {
            m_space = space;
        };
    });
}

QString RoadCursor::textAt(const View& view, Vec2 screen) const
{
    // A road that is a hairline at this zoom can still be pointed at.
    constexpr double reachPx = 3;
    const auto coord = m_space ? m_space->nearest(view.toWorld(screen), reachPx / view.pxPerM) : std::nullopt;
    if (!coord) {
        return {};
    }
    QStringList parts{capitalised(asText(roadInWords(m_space->level().roads[coord->road])))};
    if (coord->section) {
        parts.append(QObject::tr("section %1").arg(*coord->section));
    }
    const QString side = coord->offsetM < 0 ? QObject::tr("%1 m left") : QObject::tr("%1 m right");
    parts << QObject::tr("key %1").arg(numberText(coord->key, 2))
          << QObject::tr("%1 m").arg(numberText(coord->distanceM, 1))
          << side.arg(numberText(std::abs(coord->offsetM), 1));
    return parts.join(QStringLiteral(" · "));
}

} // namespace kerbside::editor
