#include "core/project/edits.h"

#include "core/base/text.h"

#include <fmt/core.h>

#include <array>

namespace kerbside {
namespace {

std::string roadCalled(const std::string& name)
{
    return name.empty() ? "an unnamed road" : name;
}

std::string labelOf(const PlaceAnchor& place)
{
    return placeLabel({.id = place.id, .address = place.address, .name = place.name});
}

std::string wordsFor(const RoadEdit& edit)
{
    constexpr std::array<const char*, 4> flows{"made two-way", "made one-way", "made one-way", "closed"};
    const RoadChange& change = edit.change;
    std::vector<std::string> parts;
    if (change.flow) {
        parts.emplace_back(flows.at(static_cast<std::size_t>(*change.flow)));
    }
    if (change.roadClass) {
        parts.push_back(fmt::format("classed as {}", roadClassName(*change.roadClass)));
    }
    if (change.widthM) {
        parts.push_back(fmt::format("made {:g} m wide", *change.widthM));
    }
    if (change.speedMph) {
        parts.push_back(fmt::format("set to {:g} mph", *change.speedMph));
    }
    if (change.cornerSpeeds) {
        parts.emplace_back("given its own corner speeds");
    }
    if (change.eitherKerb) {
        parts.emplace_back(*change.eitherKerb ? "given stops on either side"
                                              : "given stops on one side only");
    }
    if (change.name) {
        parts.push_back(change.name->empty() ? "left with no name" : "renamed " + *change.name);
    }
    if (change.lanes) {
        const int lanes = change.lanes->front() + change.lanes->back();
        parts.push_back("given " + counted(static_cast<std::size_t>(lanes), "lane"));
    }
    if (change.heightsM) {
        parts.emplace_back("moved to another height");
    }
    return fmt::format("{}{} {}", edit.road.whole ? "" : "Part of ", roadCalled(edit.road.name),
                       joined(parts, ", "));
}

std::string wordsFor(const DrawnRoad& edit)
{
    const std::string name = edit.change.name.value_or("");
    if (!name.empty()) {
        return name + " drawn";
    }
    return edit.shape == RoadShape::Roundabout ? "A roundabout drawn" : "A road drawn";
}

std::string wordsFor(const Weld& /*edit*/)
{
    return "A loose end welded";
}

std::string wordsFor(const Separation& edit)
{
    return roadCalled(edit.road.name) + " separated from a crossing";
}

std::string wordsFor(const TurnEdit& edit)
{
    return fmt::format("Turn from {} into {} {}", roadCalled(edit.from.name), roadCalled(edit.to.name),
                       edit.allowed ? (edit.lanes.empty() ? "allowed" : "given its own lanes") : "banned");
}

std::string wordsFor(const PlaceEdit& edit)
{
    return labelOf(edit.place) + (edit.deleted ? " deleted" : " changed");
}

std::string wordsFor(const AddedPlace& edit)
{
    return (edit.name.empty() ? edit.address : edit.name) + " added";
}

std::string wordsFor(const StopEdit& edit)
{
    return fmt::format("Stop of {} {}", labelOf(edit.place),
                       edit.pin ? "pinned on " + roadCalled(edit.pin->spot.name) : "disabled");
}

std::string wordsFor(const NoStopping& edit)
{
    return "No stopping on " + roadCalled(edit.road.name);
}

std::string wordsFor(const StandEdit& edit)
{
    if (!edit.name.empty()) {
        return "Taxi rank " + edit.name;
    }
    return (edit.kind == StandKind::Rank ? "Taxi rank on " : "Start position on ") +
           roadCalled(edit.kerb.spot.name);
}

std::string wordsFor(const IgnoredProblem& edit)
{
    return fmt::format("Problem {} ignored", edit.code);
}

std::optional<Vec3> middleOf(const std::vector<Vec3>& line)
{
    if (line.empty()) {
        return std::nullopt;
    }
    return mix(line[(line.size() - 1) / 2], line[line.size() / 2], 0.5);
}

struct Position {
    using Result = std::optional<Vec3>;

    Result operator()(const RoadEdit& edit) const { return middleOf(edit.road.line); }
    Result operator()(const DrawnRoad& edit) const { return middleOf(edit.points); }
    Result operator()(const Weld& edit) const { return edit.end; }
    Result operator()(const Separation& edit) const { return edit.road.pos; }
    Result operator()(const TurnEdit& edit) const { return mix(edit.from.pos, edit.to.pos, 0.5); }
    Result operator()(const PlaceEdit& edit) const { return edit.change.pos.value_or(edit.place.pos); }
    Result operator()(const AddedPlace& edit) const { return edit.pos; }
    Result operator()(const StopEdit& edit) const { return edit.pin ? edit.pin->spot.pos : edit.place.pos; }
    Result operator()(const NoStopping& edit) const { return middleOf(edit.road.line); }
    Result operator()(const StandEdit& edit) const { return edit.kerb.spot.pos; }
    Result operator()(const IgnoredProblem& edit) const { return edit.pos; }
};

} // namespace

std::string describeEdit(const Edit& edit)
{
    return withCapital(std::visit([](const auto& what) { return wordsFor(what); }, edit.what));
}

std::optional<Vec3> positionOfEdit(const Edit& edit)
{
    return std::visit(Position(), edit.what);
}

Problem orphanedEdit(const Edit& edit, const std::string& why)
{
    return {.code = "orphaned-edit",
            .pos = positionOfEdit(edit),
            .message = fmt::format("The edit \"{}\" does nothing: {}.", describeEdit(edit), why),
            .fix = "It is kept in the project. Re-attach it or delete it.",
            .edit = edit.id};
}

} // namespace kerbside
