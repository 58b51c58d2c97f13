#include "app/editor/workspaces/map/vehicle_table.h"

#include "app/editor/base/wording.h"
#include "app/editor/drawing/symbols.h"
#include "app/editor/panels/field_values.h"
#include "core/base/input_error.h"
#include "core/vehicles/services.h"

namespace kerbside::editor {
namespace {

WrittenType& typeInRow(std::vector<WrittenType>& types, int row)
{
    if (row < 1 || row > std::ssize(types)) {
        throw InputError("the cab is always there, and keeps its name");
    }
    return types[static_cast<std::size_t>(row - 1)];
}

/// How many stops the type fits. `before` may be null, and then `countBefore` is not read.
std::ptrdiff_t stopsFitted(const Bake& bake, const VehicleFit& fit, const Bake* before,
                           std::ptrdiff_t countBefore)
{
    const auto fits = [&](const Verdict& verdict) {
        return verdict.stop && fit.fits(*bake.graph, *verdict.stop, bake.settings.cab);
    };
    const auto& verdicts = bake.stops->verdicts;
    if (before == nullptr || before->services->fits != bake.services->fits ||
        before->chosenStops != bake.chosenStops) {
        return std::ranges::count_if(verdicts, fits);
    }
    // Counting a city's stops again would take a fifth of a frame.
    for (const PlaceId id : verdicts.unsharedWith(before->stops->verdicts)) {
        countBefore += (fits(verdicts[id]) ? 1 : 0) - (fits(before->stops->verdicts[id]) ? 1 : 0);
    }
    return countBefore;
}

QString fitText(const Bake& bake, const VehicleFit& fit, std::ptrdiff_t stops)
{
    if (fit.fitsEverywhere) {
        return VehicleTable::tr("Everywhere");
    }
    const auto percent = [](std::ptrdiff_t part, std::size_t whole) {
        return whole == 0 ? 100 : std::floor(100 * static_cast<double>(part) / static_cast<double>(whole));
    };
    return VehicleTable::tr("%1% of turns, %2% of stops")
        .arg(percent(std::ranges::count(fit.turns, true), fit.turns.size()))
        .arg(percent(stops, bake.stops->served));
}

} // namespace

VehicleTable::VehicleTable(Document& document, MapCanvas& canvas, const QObject* owner) : m_document(document)
{
    canvas.add(
        LayerDepth::Routes, [this](const SceneSnapshot& scene, Mesh& mesh) { draw(scene, mesh); }, owner);
    connect(this, &VehicleTable::markedChanged, &canvas, &MapCanvas::changed);
    connect(&document, &Document::townChanged, this, &VehicleTable::refresh);
}

QStringList VehicleTable::headings()
{
    QStringList labels;
    for (const VehicleMeasure& measure : vehicleMeasures) {
        labels.append(asText(measure.label));
    }
    return labels;
}

void VehicleTable::refresh()
{
    const Bake& bake = *m_document.town()->bake;
    std::vector<WrittenType> written = parseVehicleTypes(bake.settings.vehicles.types).value();
    WrittenType& cab = *written.insert(written.begin(), {"cab"});
    for (std::size_t column = 0; column < vehicleMeasures.size(); ++column) {
        if (const auto member = vehicleMeasures.at(column).member) {
            cab.values.at(column) = bake.settings.cab.*member;
        }
    }
    const TownPtr before = std::exchange(m_counted, m_document.town());
    m_stopsFitted.resize(written.size());
    QVariantList types;
    for (const WrittenType& type : written) {
        QStringList values;
        for (const std::optional<double>& value : type.values) {
            values.append(value ? figure(*value) : QString());
        }
        const VehicleFit& fit = (*bake.services->fits)[VehicleTypeId(static_cast<std::size_t>(types.size()))];
        std::ptrdiff_t& stops = m_stopsFitted[static_cast<std::size_t>(types.size())];
        stops = fit.fitsEverywhere ? 0 : stopsFitted(bake, fit, before ? before->bake.get() : nullptr, stops);
        types.append(QVariantMap{
            {"name", asText(type.name)}, {"values", values}, {"fits", fitText(bake, fit, stops)}});
    }
    if (std::exchange(m_types, types) != types) {
        emit changed();
    }
}

void VehicleTable::change(const QString& step, const Change& edit)
{
    m_refusal.clear();
    try {
        const Level& level = m_document.town()->level();
        Project changedProject = m_document.project();
        const std::vector<WrittenType> before =
            parseVehicleTypes(resolveSettings(level, changedProject).vehicles.types).value();
        std::vector<WrittenType> types = before;
        edit(changedProject, types);
        if (const std::string text = vehicleTypesText(types); text != vehicleTypesText(before)) {
            changedProject.settings["vehicles.types"] = text;
        }
        resolveSettings(level, changedProject);
        m_document.apply(
            step, [&changedProject](Project& project, const Bake& /*newest*/) { project = changedProject; });
    } catch (const InputError& error) {
        m_refusal = capitalised(QString::fromUtf8(error.what()));
    }
    emit refused();
}

void VehicleTable::setValue(int row, int column, const QString& text)
{
    const VehicleMeasure& measure = vehicleMeasures.at(static_cast<std::size_t>(column));
    change(tr("Change a vehicle type"), [&](Project& project, std::vector<WrittenType>& types) {
        const std::optional<double> value =
            text.trimmed().isEmpty() ? std::nullopt : std::optional(numberIn(text));
        if (value && (*value < measure.lowest || *value > measure.highest)) {
            throw InputError(tr("%1 must be from %2 to %3")
                                 .arg(asText(measure.label))
                                 .arg(measure.lowest)
                                 .arg(measure.highest)
                                 .toStdString());
        }
        const std::string key = "cab." + std::string(measure.key);
        if (row != 0) {
            typeInRow(types, row).values.at(static_cast<std::size_t>(column)) = value;
        } else if (measure.member == nullptr) {
            throw InputError("the cab keeps to the speed of its road");
        } else if (value) {
            project.settings[key] = figure(*value).toStdString();
        } else {
            project.settings.erase(key);
        }
    });
}

void VehicleTable::rename(int row, const QString& name)
{
    change(tr("Rename a vehicle type"), [&](Project& project, std::vector<WrittenType>& types) {
        const std::string wanted = name.simplified().toLower().replace(' ', '-').toStdString();
        const std::string old = std::exchange(typeInRow(types, row).name, wanted);
        const auto reread = parseVehicleTypes(vehicleTypesText(types));
        if (!reread || reread->size() != types.size() ||
            reread->at(static_cast<std::size_t>(row - 1)).name != wanted) {
            throw InputError("a type needs a name of its own, in letters, digits and hyphens");
        }
        for (BusRouteEdit& route : project.busRoutes) {
            route.type = route.type == old ? wanted : route.type;
        }
    });
}

void VehicleTable::add()
{
    change(tr("Add a vehicle type"), [](Project& /*project*/, std::vector<WrittenType>& types) {
        int number = 1;
        while (std::ranges::count(types, "type-" + std::to_string(number), &WrittenType::name) > 0) {
            ++number;
        }
        types.push_back({"type-" + std::to_string(number)});
    });
}

void VehicleTable::remove(int row)
{
    change(tr("Remove a vehicle type"), [row](Project& /*project*/, std::vector<WrittenType>& types) {
        types.erase(types.begin() + (&typeInRow(types, row) - types.data()));
    });
}

void VehicleTable::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    const Bake& bake = *scene.town->bake;
    const VehicleTypeId type(static_cast<std::size_t>(std::max(m_marked, 0)));
    if (!bake.services || !bake.services->fits->contains(type) ||
        (*bake.services->fits)[type].fitsEverywhere) {
        return;
    }
    const VehicleFit& fit = (*bake.services->fits)[type];
    const Graph& graph = *bake.graph;
    const Box area = scene.view.area(8);
    const auto mark = [&](const Lane& lane) {
        if (std::ranges::any_of(lane.waypoints, [&area](const Waypoint& point) {
                return area.overlaps(Box::around(point.pos.xy(), 0));
            })) {
            mesh.line(simplified(pathOf(lane), 0.3 / scene.view.pxPerM), {style::error, 0.2, 1.1},
                      Ends::Flat);
        }
    };
    for (const EdgeId id : graph.edges.ids()) {
        if (!fit.fits(id)) {
            mark(graph.edges[id].lane);
        }
    }
    for (const TurnId id : graph.turns.ids()) {
        if (const Turn& turn = graph.turns[id]; !fit.fits(id) && fit.fits(turn.from) && fit.fits(turn.to)) {
            mark(turn.lane);
        }
    }
    for (const Verdict& verdict : bake.stops->verdicts) {
        if (verdict.stop && fit.fits(verdict.stop->lanePoint.edge) &&
            !fit.fits(graph, *verdict.stop, bake.settings.cab) &&
            area.overlaps(Box::around(verdict.stop->kerb.xy(), 0))) {
            drawCross(mesh, verdict.stop->kerb.xy(), {style::error, 0.5, 3});
        }
    }
}

} // namespace kerbside::editor
