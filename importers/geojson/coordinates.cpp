#include "importers/geojson/coordinates.h"

#include "core/base/input_error.h"
#include "core/base/units.h"
#include "importers/common/account.h"
#include "importers/common/limits.h"
#include "importers/common/projection.h"
#include "importers/common/words.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace kerbside::geojson {
namespace {

void forEachPosition(Feature& feature, const std::function<void(Vec3&)>& visit)
{
    const auto each = [&visit](Line& line) { std::ranges::for_each(line, visit); };
    each(feature.points);
    std::ranges::for_each(feature.lines, each);
    for (Polygon& polygon : feature.polygons) {
        each(polygon.outline);
        std::ranges::for_each(polygon.holes, each);
    }
}

/// The code in the old "crs" member, such as "27700" or "CRS84": at the end of its name, or on its own.
std::string systemCode(const Json& root)
{
    const auto system = root.find("crs");
    const auto properties =
        system && system->is(JsonKind::Object) ? system->find("properties") : std::nullopt;
    std::optional<Json> name = properties ? properties->find("name") : std::nullopt;
    name = properties && !name ? properties->find("code") : name;
    const std::string text = name ? name->text() : "";
    return text.substr(text.find_last_of(":/") + 1);
}

/// Web Mercator's metres are far from true, so they go back to degrees first.
void fromWebMercator(Vec3& pos)
{
    constexpr double radiusM = 6'378'137;
    pos = {toDegrees(pos.x / radiusM), toDegrees(std::atan(std::sinh(pos.y / radiusM))), pos.z};
}

/// The features that say where the town is: its lines or, failing those, its points, or else its polygons.
std::vector<Feature*> townFeatures(std::vector<Feature>& features)
{
    const auto rank = [](const Feature& feature) {
        return !feature.lines.empty() ? 2 : (!feature.points.empty() ? 1 : 0);
    };
    int best = 0;
    for (const Feature& feature : features) {
        best = std::max(best, rank(feature));
    }
    std::vector<Feature*> town;
    for (Feature& feature : features) {
        if (rank(feature) == best) {
            town.push_back(&feature);
        }
    }
    return town;
}

/// There are hundreds of geographic systems, but no town is as small in metres or feet as it is in degrees.
bool isInDegrees(std::vector<Feature>& features, const Context& context)
{
    // A few doors for a town that is in metres may well lie close together, near its origin.
    if (context.town() != nullptr && !context.town()->origin) {
        return false;
    }
    constexpr double widestDegrees = 5;
    Box box;
    for (Feature* feature : townFeatures(features)) {
        forEachPosition(*feature, [&box](const Vec3& pos) { box.include(pos.xy()); });
    }
    return !box.empty() && box.size().length() < widestDegrees && std::abs(box.centre().x) <= 180 &&
           std::abs(box.centre().y) <= 90;
}

void layFlat(std::vector<Feature>& features, const Context& context, Level& level, const Progress& progress)
{
    std::vector<Vec2> degrees;
    for (Feature* feature : townFeatures(features)) {
        forEachPosition(*feature, [&](const Vec3& pos) {
            requireDegrees(pos.xy(), level.source, feature->label);
            degrees.push_back(pos.xy());
        });
    }
    level.origin = context.origin().value_or(centreOf(degrees));
    const Projection projection(*level.origin);
    std::vector<Feature> kept;
    for (Feature& feature : features) {
        progress.throwIfCancelled();
        bool nearby = true;
        forEachPosition(feature, [&](Vec3& pos) {
            const std::optional<Vec2> local = feature.lines.empty()
                                                  ? projection.toLocalIfNear(pos.xy())
                                                  : projection.toLocal(pos.xy(), level.source);
            nearby = nearby && local;
            pos = atHeight(local.value_or(Vec2()), pos.z);
        });
        if (nearby) {
            kept.push_back(std::move(feature));
        } else {
            skip(level, "feature", "it reaches too far from the roads to be part of the town", feature.label);
        }
    }
    if (kept.empty() && !degrees.empty()) {
        // Throws: a whole file that is somewhere else has its axes swapped, or is not in degrees.
        std::ranges::for_each(degrees, [&](Vec2 point) { projection.toLocal(point, level.source); });
    }
    features = std::move(kept);
}

void reportProjected(const std::string& code, Level& level)
{
    const bool isWebMercator = isOneOf(code, {"3785", "102100", "102113"});
    report(level, isWebMercator ? Severity::Warning : Severity::Note, "projected",
           fmt::format("{} is in coordinate system {}, which is read as metres east and north", level.source,
                       code),
           isWebMercator
               ? "That is Web Mercator, which stretches distances. Change the file's crs to EPSG:3857."
               : "If it is in feet, set import.unitM to 0.3048. Check rules.driveOn too.");
}

} // namespace

Space toMetres(std::vector<Feature>& features, const Json& root, const Context& context, Level& level,
               const Progress& progress)
{
    const std::string code = systemCode(root);
    const auto stated = root.find("frame");
    std::optional<Frame> frame = chosenFrame(context.settings);
    if (context.settings.frame == ImportFrame::Auto) {
        frame = stated && stated->is(JsonKind::Text) ? frameNamed(stated->text()) : std::nullopt;
        if (isOneOf(code, {"3857", "900913"})) {
            for (Feature& feature : features) {
                forEachPosition(feature, fromWebMercator);
            }
        } else if (!frame &&
                   !isOneOf(code, {"", "CRS84", "CRS84h", "4326", "4979", "4258", "4269", "4283"}) &&
                   !isInDegrees(features, context)) {
            frame = Frame::Metres;
            reportProjected(code, level);
        }
    }
    if (!frame) {
        layFlat(features, context, level, progress);
        return Space(Frame::Metres);
    }
    const Space space(*frame, context.settings.unitM);
    level.frame = *frame;
    for (Feature& feature : features) {
        progress.throwIfCancelled();
        forEachPosition(feature, [&](Vec3& pos) {
            pos = space.toMetres(pos);
            if (!limits::withinReach(pos)) {
                throw InputError(level.source, feature.label, limits::beyondReach());
            }
        });
    }
    return space;
}

} // namespace kerbside::geojson
