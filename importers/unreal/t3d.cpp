#include "importers/unreal/t3d.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/account.h"
#include "importers/common/limits.h"
#include "importers/common/scene.h"
#include "importers/unreal/placement.h"
#include "importers/unreal/splines.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside::unreal {
namespace {

bool mentions(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

void appendTags(const Object& object, const std::string& key, std::vector<std::string>& tags)
{
    for (const auto& [index, tag] : object.elements(key)) {
        tags.push_back(tag.string());
    }
}

std::string labelOf(const Actor& actor)
{
    return actor["actorlabel"] ? actor["actorlabel"].string() : actor.name;
}

/// "SPLINE LOCATION:X=1 Y=2 Z=3" is where the landscape of copied splines stands.
Vec3 copiedLandscapeAt(const Value& line)
{
    const auto axis = [&line](std::string_view name) {
        const std::size_t at = line.text.find(name);
        const std::string_view rest = at == std::string_view::npos ? "" : line.text.substr(at + name.size());
        return Value{line.source, rest.substr(0, rest.find_first_of(" ,)"))}.number();
    };
    return {axis("X="), axis("Y="), axis("Z=")};
}

class SceneReader {
public:
    SceneReader(const Source& source, const Context& context)
        : m_space(Frame::Unreal, context.settings.unitM), m_vocabulary(m_space, context),
          m_actors(readActors(source))
    {
        m_level.source = source.name;
        m_level.frame = Frame::Unreal;
        for (const Actor& actor : m_actors) {
            m_actorNamed.emplace(actor.name, &actor);
        }
        for (const Actor& actor : m_actors) {
            addActor(actor);
        }
        addScene(std::move(m_objects), context.settings.paths, m_level);
    }

    Level take() { return std::move(m_level); }

private:
    /// An actor that a child-actor component spawned has no transform in the file, and stands at that
    /// component.
    std::optional<Placement> baseOf(const Actor& actor, std::size_t depth = 0) const
    {
        const std::size_t marker = actor.name.find("_GEN_VARIABLE_");
        const Object* root = actor.object(actor["rootcomponent"].objectName());
        if (marker == std::string::npos || !mentions(actor.name, "_CAT") ||
            (root && (*root)["relativelocation"])) {
            Placement world;
            world.rigid.origin = copiedLandscapeAt(actor.attribute("splinelocation"));
            return world;
        }
        const auto parent = m_actorNamed.find(actor.attribute("parentactor").objectName());
        const Object* owner =
            parent == m_actorNamed.end() ? nullptr : parent->second->object(actor.name.substr(0, marker));
        const auto base =
            owner && depth < limits::nesting ? baseOf(*parent->second, depth + 1) : std::nullopt;
        return base ? std::optional(placementOf(*parent->second, *owner, *base)) : std::nullopt;
    }

    void place(Road& road, const Transform& transform) const
    {
        for (RoadPoint& point : road.points) {
            point.pos = m_space.toMetres(transform.point(point.pos));
            for (std::optional<Vec3>* tangent : {&point.arrive, &point.leave}) {
                *tangent =
                    *tangent ? std::optional(m_space.toMetres(transform.vector(**tangent))) : std::nullopt;
            }
            if (point.widthM) {
                const double widthM = m_space.toMetres(*point.widthM * transform.y.length());
                point.widthM = limits::clampedWidth(widthM);
            }
        }
    }

    /// A segment's points are in the space of the splines component, whose scale cancels the landscape's.
    static Transform landscapeSpace(const Actor& actor, const Placement& base)
    {
        const auto splines =
            std::ranges::find(actor.objects, "LandscapeSplinesComponent", &Object::className);
        if (splines == actor.objects.end()) {
            return base.transform();
        }
        const Placement placement = placementOf(actor, *splines, base);
        return (*splines)["relativescale3d"] ? placement.transform() : placement.rigid;
    }

    void warnOfLostSpline(const Actor& actor, const Object& component, Vec3 pos)
    {
        const bool inBlueprint = mentions(component.attribute("archetype").text, "_GEN_VARIABLE");
        const bool binary = !component["spline"].text.empty();
        std::string cause = "still has the two points that a new spline starts with";
        std::string fix = "Shape it in the level, or delete it.";
        if (inBlueprint || binary) {
            cause = inBlueprint ? "lives only in its Blueprint, and cannot be recovered from T3D"
                                : "is stored only in binary form, and cannot be read from T3D";
            fix =
                "Export the level with kerbside_unreal.py, or move one of the spline's points in the level.";
        }
        report(
            m_level, Severity::Warning, "lost-spline",
            fmt::format("{}: the spline {} of {} {}", m_level.source, component.name, labelOf(actor), cause),
            fix, pos);
    }

    std::optional<Road> shapeOf(const Actor& actor, const Object& object, const Placement& base,
                                const Transform& landscape)
    {
        const std::string className = object.className();
        const auto world = [&] { return placementOf(actor, object, base).transform(); };
        if (className == "LandscapeSplineSegment") {
            auto road = landscapeSegment(actor, object);
            if (road) {
                place(*road, landscape);
            } else {
                skip(m_level, "landscape spline segment", "a control point is not in the file", object.name);
            }
            return road;
        }
        auto road = componentSpline(object);
        if (road) {
            place(*road, world());
            road->name = actor["actorlabel"].string();
        } else if (className.ends_with("SplineComponent") || object["splinecurves"]) {
            warnOfLostSpline(actor, object, m_space.toMetres(world().origin));
        } else if (className == "ZoneShapeComponent") {
            skip(m_level, "zone shape", "its lanes are defined in the project's settings, which T3D lacks",
                 labelOf(actor));
        }
        return road;
    }

    void addActor(const Actor& actor)
    {
        const std::optional<Placement> base = baseOf(actor);
        const Transform landscape = landscapeSpace(actor, base.value_or(Placement{}));
        const Object* root = actor.object(actor["rootcomponent"].objectName());
        std::vector<std::string> actorTags;
        appendTags(actor, "tags", actorTags);
        SceneObject whole{actor.name, labelOf(actor), {}, m_vocabulary.read(actorTags, labelOf(actor)), {}};
        if (base && (root || !actor.objects.empty())) {
            whole.pos = m_space.toMetres(
                placementOf(actor, root ? *root : actor.objects.front(), *base).rigid.origin);
        } else if (base && mentions(actor.name, "_GEN_VARIABLE_")) {
            whole.pos = m_space.toMetres(base->rigid.origin);
        }
        std::vector<SceneObject> splines;
        for (const Object& object : actor.objects) {
            std::vector<std::string> tags;
            appendTags(object, "componenttags", tags);
            SceneObject part{actor.name + "." + object.name, labelOf(actor), {}, m_vocabulary.read(tags), {}};
            part.spline = shapeOf(actor, object, base.value_or(Placement{}), landscape);
            if (base && !tags.empty()) {
                part.pos = m_space.toMetres(placementOf(actor, object, *base).rigid.origin);
            }
            if (part.spline && !base) {
                skip(m_level, "spline", "its actor was spawned by one that is not in the file", part.id);
            } else if (part.spline) {
                // A spline takes its actor's road tags, and leaves the actor's addresses to the actor.
                const Marks own = part.marks;
                tags.insert(tags.begin(), actorTags.begin(), actorTags.end());
                part.marks = m_vocabulary.read(tags, labelOf(actor));
                part.marks.takePlaceFrom(own);
                splines.push_back(std::move(part));
            } else if (!tags.empty()) {
                part.label = object.name;
                m_objects.push_back(std::move(part));
            }
        }
        if (splines.size() == 1) {
            splines.front().id = actor.name;
        } else if (splines.empty() && whole.marks.isRoad == true) {
            skip(m_level, "actor", "tagged as a road, but it has no spline", whole.label);
        }
        m_objects.push_back(std::move(whole));
        std::ranges::move(splines, std::back_inserter(m_objects));
    }

    Space m_space;
    Vocabulary m_vocabulary;
    std::vector<Actor> m_actors;
    std::map<std::string, const Actor*> m_actorNamed;
    std::vector<SceneObject> m_objects;
    Level m_level;
};

} // namespace

Level readLevel(const Source& source, const Context& context)
{
    return SceneReader(source, context).take();
}

} // namespace kerbside::unreal
