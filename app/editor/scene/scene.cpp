#include "app/editor/scene/scene.h"

#include "app/editor/base/wording.h"

namespace kerbside::editor {
namespace {

/// A town that has only been edited keeps the view. One of another size or place altogether does not.
bool needsNewView(const Town& before, const Town& after)
{
    const double movedM =
        distance(before.bounds.low, after.bounds.low) + distance(before.bounds.high, after.bounds.high);
    return before.bake->source != after.bake->source && movedM > after.bounds.size().length() / 2;
}

} // namespace

Scene::Scene(RunSource& source) : m_playhead(source)
{
    connect(&m_playhead, &Playhead::sourceChanged, this, &Scene::takeSource);
    connect(&m_playhead, &Playhead::townChanged, this, &Scene::takeTown);
    connect(&m_playhead, &Playhead::frameChanged, this, &Scene::follow);
    connect(&m_selection, &Selection::selectedChanged, this, &Scene::watchSelected);
    connect(&m_selection, &Selection::inspected, this, &Scene::inspected);
    connect(&m_camera, &Camera::steered, this, [this] { setFollowing(false); });
}

VehicleId Scene::vehicle() const
{
    const auto* id = std::get_if<VehicleId>(&m_selection.selected());
    return id != nullptr ? *id : VehicleId();
}

QString Scene::credit() const
{
    return town() ? asText(town()->level().credit) : QString();
}

void Scene::setFollowing(bool following)
{
    if (following != m_following) {
        m_following = following;
        emit followingChanged();
    }
    follow();
}

void Scene::setEditable(bool editable)
{
    if (editable == m_editable) {
        return;
    }
    // Nothing stays selected that a key could edit unseen.
    m_selection.select({});
    m_editable = editable;
    emit editableChanged();
}

void Scene::jumpTo(const Subject& subject, const Box& area)
{
    m_selection.inspect(subject);
    if (!area.empty()) {
        m_camera.show(area);
    }
    setFollowing(static_cast<bool>(vehicle()));
}

void Scene::takeSource()
{
    // A vehicle's id means nothing in another run.
    std::vector<Subject> kept = m_selection.all();
    std::erase_if(kept, [](const Subject& subject) { return std::holds_alternative<VehicleId>(subject); });
    m_selection.selectAll(kept);
    m_selection.hover({});
    m_playhead.watch({});
    takeTown();
}

void Scene::takeTown()
{
    const TownPtr before = town();
    const TownPtr after = m_playhead.source().town();
    if (!after || after == before) {
        return;
    }
    emit townArriving(after);
    m_selection.moveTo(after);
    m_camera.setTownBounds(after->bounds);
    if (!before || needsNewView(*before, *after)) {
        m_camera.fitAtOnce();
    }
    emit townChanged();
}

void Scene::watchSelected()
{
    if (std::exchange(m_watched, vehicle()) != vehicle()) {
        setFollowing(false);
        m_playhead.watch(m_watched);
    }
}

void Scene::follow()
{
    if (const Sample* followed = m_following ? frame().find(vehicle()) : nullptr) {
        m_camera.track(followed->pos.xy());
    }
}

} // namespace kerbside::editor
