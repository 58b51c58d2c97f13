#include "importers/logs/log_rows.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/runtime/network/lane_id.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"
#include "importers/logs/log_words.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace kerbside::logs {
namespace {

constexpr std::size_t mostVehicles = 200'000;
/// Milliseconds since 1970 fit, and every number that is smaller fits a float.
constexpr double largestNumber = 1e13;
constexpr double notGiven = std::numeric_limits<double>::quiet_NaN();

double speedScale(LogSpeedUnit unit, double unitM)
{
    const std::array<double, 4> scales{1, unitM, fromKph(1), fromMph(1)};
    return scales.at(static_cast<std::size_t>(unit));
}

} // namespace

LogSpace logSpaceOf(const Bake& bake)
{
    const LogSettings& settings = bake.settings.log;
    LogSpace space{.frame = bake.level->frame,
                   .degrees = settings.frame == ImportFrame::Degrees,
                   .compass = settings.yawUnit == LogYawUnit::Compass};
    if (settings.frame >= ImportFrame::Metres) {
        space.frame =
            static_cast<Frame>(static_cast<int>(settings.frame) - static_cast<int>(ImportFrame::Metres));
    }
    space.unitM = settings.unitM > 0 ? settings.unitM : metresPerUnit(space.frame);
    return space;
}

LogRows::LogRows(const Bake& bake, std::string file)
    : m_bake(bake), m_file(std::move(file)),
      m_numbers(bake.settings.log.timeUnit == LogTimeUnit::Milliseconds)
{
    m_contents.space = logSpaceOf(bake);
}

void LogRows::learnMarksFrom(const LogRows& trial)
{
    m_numbers = trial.m_numbers;
    m_numbers.startAgain();
}

void LogRows::refuse(const LogRow& row, Field field, std::string_view cause)
{
    if (!m_refusal) {
        const std::string_view cell = row.cells[field];
        m_refusal = fmt::format("{} is {}", excerpt(row.columns[field]->heading),
                                cell.empty() ? "empty" : fmt::format("{}, which {}", excerpt(cell), cause));
    }
}

std::optional<double> LogRows::number(const LogRow& row, Field field, double usualScale)
{
    const std::string_view cell = row.cells[field];
    if (cell.empty()) {
        return std::nullopt;
    }
    const std::optional<double> value = m_numbers.parse(cell, *row.columns[field], row.groupsThousands);
    if (value ? std::abs(*value) > largestNumber : saysNotFinite(cell)) {
        m_isFinite = false;
        return 0;
    }
    if (!value) {
        refuse(row, field, "is not a number");
        return 0;
    }
    const double scale = row.columns[field]->scale;
    return *value * (scale > 0 ? scale : usualScale);
}

double LogRows::time(const LogRow& row)
{
    const std::string_view cell = row.cells[Field::Time];
    // Unreal's dates may have no colon.
    if (cell.find(':') == std::string_view::npos && std::ranges::count(cell, '.') < 4) {
        const double scale = m_bake.settings.log.timeUnit == LogTimeUnit::Milliseconds ? 0.001 : 1;
        return number(row, Field::Time, scale).value_or(0);
    }
    const std::optional<double> seconds = m_clock.seconds(cell);
    if (!seconds || std::abs(*seconds) > largestNumber) {
        refuse(row, Field::Time, "is not a time such as 12.5, 08:00:12.5 or 2025-03-01T08:00:12.5Z");
    }
    return seconds.value_or(0);
}

/// SUMO's file does not say whether it is in degrees, unless in a comment.
void LogRows::chooseSumoSpace(const LogRow& row, std::uint64_t line)
{
    constexpr double nearDegrees = 1;
    LogSpace& space = m_contents.space;
    const std::optional<GeoOrigin>& origin = m_bake.level->origin;
    const Vec2 pos{m_numbers.parse(row.cells[Field::X], *row.columns[Field::X], false).value_or(0),
                   m_numbers.parse(row.cells[Field::Y], *row.columns[Field::Y], false).value_or(0)};
    if (m_bake.settings.log.frame == ImportFrame::Auto) {
        if (origin && distance(pos, {origin->longitude, origin->latitude}) > nearDegrees) {
            throw InputError(
                m_file, fmt::format("line {}", line),
                "the position is not a longitude and latitude near the level. SUMO's own frame and "
                "units have another origin, so run it with --fcd-output.geo");
        }
        space = {.degrees = origin.has_value()};
    }
    space.compass = true;
    space.aheadM = m_bake.settings.cab.lengthM / 2;
}

/// From "(1, 2, 3)", "X=1 Y=2 Z=3" and the like, in metres on the log's own axes.
std::optional<Vec3> LogRows::coordinates(const LogRow& row)
{
    const std::string text = spacedVector(row.cells[Field::Position]);
    std::vector<double> values;
    LogRow part = row;
    for (const std::string_view word : splitList(text, ' ')) {
        part.cells[Field::Position] = word.substr(word.find('=') + 1);
        values.push_back(
            number(part, Field::Position, m_contents.space.degrees ? 1 : m_contents.space.unitM).value_or(0));
    }
    if (values.size() != 3) {
        refuse(row, Field::Position, "is not three numbers");
        return std::nullopt;
    }
    return Vec3{values[0], values[1], values[2]};
}

Vec3 LogRows::position(const LogRow& row)
{
    LogSpace& space = m_contents.space;
    const bool named =
        row.columns[Field::Longitude] && row.columns[Field::Latitude] && !row.columns[Field::X];
    space.degrees = space.degrees || named;
    const bool yIsUp = !space.degrees && (space.frame == Frame::Godot || space.frame == Frame::Unity);
    const double unitM = space.degrees ? 1 : space.unitM;
    const auto axis = [&](Field field, bool isHeight) {
        const std::optional<double> value = number(row, field, unitM);
        if (!value && !isHeight && row.columns[field]) {
            refuse(row, field, {});
        } else if (!value && !isHeight && !m_refusal) {
            m_refusal = fmt::format("a position in the {} frame needs x and {}", frameName(space.frame),
                                    yIsUp ? "z" : "y");
        }
        return value.value_or(isHeight ? notGiven : 0);
    };
    const Vec3 own = row.columns[Field::Position] && !row.columns[Field::X] && !named
                         ? coordinates(row).value_or(Vec3{})
                         : Vec3{axis(named ? Field::Longitude : Field::X, false),
                                axis(named ? Field::Latitude : Field::Y, yIsUp), axis(Field::Z, !yIsUp)};
    if (!space.degrees) {
        // A missing height would spread to the other axes as they are turned.
        const bool hasHeight = !std::isnan(yIsUp ? own.y : own.z);
        const Vec3 ground = yIsUp ? Vec3{own.x, 0, own.z} : Vec3{own.x, own.y, 0};
        const Vec3 pos =
            toInternal(space.frame, (hasHeight ? own : ground) * (1 / metresPerUnit(space.frame)));
        return hasHeight ? pos : atHeight(pos.xy(), notGiven);
    }
    if (!m_bake.level->origin) {
        throw InputError(m_file, "", "the log is in longitude and latitude, but the level is not a map");
    }
    if (m_refusal || !m_isFinite) {
        return {};
    }
    if (!m_projection) {
        m_projection.emplace(*m_bake.level->origin);
    }
    if (std::abs(own.x) > 180 || std::abs(own.y) > 90) {
        m_refusal = "the position is not a longitude and latitude; see log.frame";
        return {};
    }
    return atHeight(m_projection->toLocal(own.xy(), m_file), own.z);
}

void LogRows::readMotion(const LogRow& row, Entry& entry)
{
    const LogSettings& settings = m_bake.settings.log;
    const LogSpace& space = m_contents.space;
    if (const auto yaw =
            number(row, Field::Yaw, settings.yawUnit == LogYawUnit::Radians ? toDegrees(1) : 1)) {
        const double heading =
            space.compass ? wrapAngle(fromDegrees(90 - *yaw)) : headingFromYaw(space.frame, *yaw);
        entry.heading = static_cast<float>(heading);
        if (space.aheadM != 0) {
            entry.pos = entry.pos - atHeight(direction(heading) * space.aheadM, 0);
        }
    }
    if (const auto speedMps = number(row, Field::Speed, speedScale(settings.speedUnit, space.unitM))) {
        entry.speedMps = static_cast<float>(*speedMps);
    }
    const double offsetM = number(row, Field::Offset).value_or(0);
    if (std::abs(offsetM) > limits::widthM) {
        refuse(row, Field::Offset, "is wider than any road; an offset is in metres");
    }
    entry.offsetM = static_cast<float>(offsetM);
}

void LogRows::readRide(const LogRow& row, Entry& entry, std::uint64_t line)
{
    // A game that has no edge for a vehicle writes -1.
    if (const std::string_view cell = row.cells[Field::Edge]; !cell.empty()) {
        const std::optional<double> index = parseNumber(cell);
        if (!index || *index != std::floor(*index)) {
            m_namedEdges.add(line);
        } else if (*index >= 0) {
            entry.edge = EdgeId(static_cast<std::size_t>(std::min(*index, 2e9)));
        }
    }
    // A lane or a type that the town does not have counts as not given.
    const std::optional<double> lane = parseNumber(row.cells[Field::Lane]);
    if (entry.edge && lane && *lane >= 0 && *lane < mostLanes) {
        entry.lane = static_cast<std::uint8_t>(*lane);
    }
    if (const std::string_view cell = row.cells[Field::Type]; !cell.empty() && cell != "cab") {
        const VehicleTypeId type = typeNamed(m_types, cell);
        entry.type = static_cast<std::uint8_t>(type ? type.index() : 0);
    }
    if (const std::string_view cell = row.cells[Field::State]; !cell.empty()) {
        entry.state = stateCalled(cell);
        if (!entry.state) {
            m_unknownStates.add(line);
        }
    }
    for (const auto& [field, money] :
         {std::pair(Field::Quote, &entry.quote), {Field::Charge, &entry.charge}}) {
        const std::optional<double> amount = number(row, field);
        if (amount && (*amount != std::floor(*amount) || std::abs(*amount) > 2e9)) {
            refuse(row, field, "is not a whole number of minor units, such as pence");
        } else if (amount) {
            *money = static_cast<std::int32_t>(*amount);
        }
    }
}

VehicleId LogRows::vehicleCalled(std::string_view name)
{
    if (const auto known = m_vehicles.find(name); known != m_vehicles.end()) {
        return known->second;
    }
    if (m_vehicles.size() == mostVehicles) {
        throw InputError(
            m_file, "", fmt::format("it names over the limit of {} vehicles; see log.columns", mostVehicles));
    }
    return m_vehicles.emplace(name, m_contents.names.add(std::string(name))).first->second;
}

void LogRows::keep(Entry entry, const LogRow& row)
{
    constexpr double restartS = 1;
    const Restart sign = std::exchange(m_restartSign, m_follows ? Restart::OwnVehicle : Restart::No);
    entry.vehicle = vehicleCalled(row.cells[Field::Vehicle]);
    const bool ownGoesBack = m_lastTs.contains(entry.vehicle) && entry.t < m_lastTs[entry.vehicle] - restartS;
    if ((sign != Restart::No && ownGoesBack) ||
        (sign == Restart::AnyVehicle && m_contents.rows > 0 && entry.t < m_lastT - restartS)) {
        m_contents = {.space = m_contents.space,
                      .restarts = m_contents.restarts + 1,
                      .graphHash = m_contents.graphHash};
        m_vehicles.clear();
        m_lastTs = {};
        entry.vehicle = vehicleCalled(row.cells[Field::Vehicle]);
    }
    m_lastT = entry.t;
    m_lastTs[m_lastTs.contains(entry.vehicle) ? entry.vehicle : m_lastTs.add(0)] = entry.t;
    ++m_contents.rows;
    ByField<std::uint64_t>& given = m_contents.given;
    given[Field::Z] += std::isnan(entry.pos.z) ? 0 : 1;
    given[Field::Yaw] += std::isnan(entry.heading) ? 0 : 1;
    given[Field::Speed] += std::isnan(entry.speedMps) ? 0 : 1;
    given[Field::Edge] += entry.edge ? 1 : 0;
    given[Field::State] += entry.state ? 1 : 0;
    given[Field::Offset] += row.cells[Field::Offset].empty() ? 0 : 1;
    m_contents.entries.add(entry);
}

std::optional<std::string> LogRows::add(const LogRow& row, std::uint64_t line)
{
    if (!row.isSample()) {
        return "the row has no time, or no position";
    }
    if (!row.columns[Field::Vehicle]) {
        return "no column names the vehicle; say which does with log.columns, such as Car=vehicle";
    }
    m_refusal.reset();
    m_isFinite = true;
    for (const Field field : {Field::Time, Field::Vehicle}) {
        if (row.cells[field].empty()) {
            refuse(row, field, {});
        }
    }
    if (m_isSumo && m_contents.rows == 0 && row.columns[Field::X] && row.columns[Field::Y]) {
        chooseSumoSpace(row, line);
    }
    Entry entry{.t = time(row), .pos = position(row)};
    readMotion(row, entry);
    readRide(row, entry, line);
    if (m_refusal) {
        return m_refusal;
    }
    if (m_contradictionLine == 0 && !m_numbers.contradiction().empty()) {
        m_contradictionLine = line;
    }
    if (m_isFinite &&
        limits::withinReach(atHeight(entry.pos.xy(), std::isnan(entry.pos.z) ? 0 : entry.pos.z))) {
        keep(entry, row);
    } else {
        m_notFinite.add(line);
    }
    return std::nullopt;
}

LogContents LogRows::take()
{
    if (m_contents.rows == 0) {
        throw InputError(m_file, m_notFinite.count > 0 ? fmt::format("line {}", m_notFinite.firstLine) : "",
                         m_notFinite.count > 0 ? limits::beyondReach() + ". Check the log's frame and units"
                                               : "the log has no samples");
    }
    if (m_contradictionLine > 0) {
        throw InputError(m_file, fmt::format("line {}", m_contradictionLine), m_numbers.contradiction());
    }
    addNotes();
    m_contents.entries.close();
    return {m_contents.format, m_contents.space,     std::exchange(m_contents.entries, EntryStore()),
            m_contents.rows,   m_contents.restarts,  m_contents.names,
            m_contents.given,  m_contents.graphHash, std::exchange(m_contents.notes, {})};
}

void LogRows::addNotes()
{
    if (m_isSumo) {
        m_contents.format = "SUMO FCD";
        m_contents.notes.insert(
            m_contents.notes.begin(),
            m_contents.given[Field::Yaw] == 0
                ? "SUMO gives the front bumper, and with no angle the positions could not be moved back from "
                  "it."
                : fmt::format("SUMO gives the front bumper, so each position was moved back by {} m, half "
                              "of cab.lengthM. Its waits at signals and stops may show as stalls.",
                              m_contents.space.aheadM));
    }
    if (std::string assumption = m_numbers.assumption(); !assumption.empty()) {
        m_contents.notes.push_back(std::move(assumption));
    }
    if (m_clock.passedMidnight()) {
        m_contents.notes.emplace_back(
            "The clock passes midnight, and the times after it count as the next day.");
    }
    const auto note = [this](const LeftOut& rows, std::string_view what) {
        if (rows.count > 0) {
            m_contents.notes.push_back(
                fmt::format("{}: {}, from line {}.", what, counted(rows.count, "row"), rows.firstLine));
        }
    };
    note(m_notFinite, "Left out for a number that is not finite, or is far too large");
    note(m_unknownStates, "The state is not idle, to-pickup, waiting, riding or arrived, and is ignored");
    note(m_namedEdges, "The edge is not an index into the exported graph, and is ignored");
    if (m_contents.restarts > 0) {
        m_contents.notes.push_back(
            fmt::format("The game was started {} times in this log. Only the last run is read.",
                        m_contents.restarts + 1));
    }
}

} // namespace kerbside::logs
